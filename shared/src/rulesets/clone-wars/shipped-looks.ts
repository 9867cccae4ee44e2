import { looksByName } from '../../table/looks/look-for.ts';

// prettier-ignore
export const shippedLook = looksByName({
  'Pib the waiter': { body: 'child', size: 'small', head: 'cub', outfit: 'jacket', extras: ['bow-tie'], colour: 'black' },
  'Mumbo the bridge': { body: 'lizard', size: 'huge', head: 'reptile', eyes: 'sleepy', skin: 'teal', trim: 'pink' },
  'Granny Ombo': { body: 'stout', eyes: 'glasses', hair: 'bun', outfit: 'apron', holds: 'spoon', extras: ['wrinkles'], skin: 'bronze', hairColour: 'white', colour: 'purple' },
  'Baron Snood': { body: 'heavy-droid', size: 'big', head: 'human', eyes: 'cross', hair: 'cropped', hat: 'top-hat', holds: 'spoon', extras: ['moustache'], skin: 'pale', colour: 'silver', trim: 'purple' },
  'Butler Droids': { body: 'thin-droid', head: 'lens', holds: 'spoon', extras: ['bow-tie'], colour: 'white', trim: 'black' },
  'The Gravy Boat': { body: 'boat', size: 'big', colour: 'white', trim: 'gold' },
  'Chief Nuts': { body: 'stout', eyes: 'goggles', hair: 'curly', outfit: 'overalls', holds: 'spanner', skin: 'brown', colour: 'orange' },
  'Nibbler Droids': { body: 'crawler', size: 'small' },
  'Vulture Droids': { body: 'raider', colour: 'sand', trim: 'navy' },
  'Grandfather Glow': { body: 'whale', size: 'huge', extras: ['moustache'], skin: 'gold', hairColour: 'white', glow: 'pink' },
  'The baby whale': { body: 'whale', size: 'small', skin: 'pink' },
  'Drill Droid': { body: 'crawler', size: 'big', head: 'lens', extras: ['drill'], colour: 'gold', trim: 'black' },
  'Admiral Sprocket': { body: 'saucer', size: 'big', head: 'jaws', hat: 'officer', skin: 'gold', colour: 'navy', trim: 'gold', glow: 'red' },
  'Tooth Droids': { body: 'floater', head: 'jaws', colour: 'white', trim: 'pink' },
  'The Flying Teapot': { body: 'teapot', size: 'big', extras: ['mud'] },
  'The Other Teapot': { body: 'teapot', size: 'big', extras: ['shine'], colour: 'white', trim: 'blue' },
  'Oops-3': { body: 'roller', hat: 'bow', extras: ['dents'], colour: 'pink', trim: 'purple' },
  'Bow-tie Droids': { body: 'thin-droid', extras: ['bow-tie'], colour: 'silver' },
  'Parrot Droids': { body: 'floater', head: 'bird', skin: 'silver', colour: 'green', trim: 'rainbow' },
  'Lost heroes': { body: 'person', head: 'duros', eyes: 'sleepy', outfit: 'poncho', back: 'backpack', holds: 'lantern', colour: 'sand', glow: 'yellow' },
  'Statue Droids': { body: 'heavy-droid', head: 'long', holds: 'spear', colour: 'gold', trim: 'white' },
  'Darth Velvet': { body: 'person', eyes: 'cross', hair: 'towering', outfit: 'gown', back: 'collar', holds: 'lightsaber', skin: 'pale', hairColour: 'black', colour: 'black', trim: 'purple', glow: 'red' },
  'Cloak Droids': { body: 'little-droid', size: 'small', back: 'cloak', colour: 'silver', trim: 'purple' },
  'Judge Droids': { body: 'barrel', head: 'long', hair: 'curly', holds: 'shield', hairColour: 'white', colour: 'silver', trim: 'black' },
});
