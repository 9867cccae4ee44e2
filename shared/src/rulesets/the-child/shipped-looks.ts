import { looksByName } from '../../table/looks/look-for.ts';

// prettier-ignore
export const shippedLook = looksByName({
  'Warden Brack': { body: 'person', head: 'rugged', eyes: 'sleepy', hair: 'cropped', hat: 'officer', outfit: 'long-coat', holds: 'lantern', extras: ['moustache'], hairColour: 'grey', colour: '#77866a', glow: 'yellow' },
  'Auntie Fen': { body: 'stout', eyes: 'lashes', hair: 'long', hat: 'scarf', outfit: 'apron', holds: 'spoon', skin: 'tan', hairColour: '#63361f', colour: '#62809f' },
  'King Colander': { body: 'child', size: 'huge', hat: 'saucepan', outfit: 'patchwork', back: 'cloak', holds: 'spoon', extras: ['freckles'], skin: 'pale', colour: '#c9973f' },
  'Moth': { body: 'child', size: 'small', hair: 'bunches', outfit: 'huge-coat', skin: 'brown', hairColour: '#33211c', colour: '#8b8375', trim: 'yellow' },
  'The Gardener': { body: 'thin-droid', size: 'big', head: 'lens', holds: 'flower', extras: ['rust'], colour: '#b4683c', trim: 'green', glow: 'yellow' },
  'The gate guard': { body: 'stout', skin: 'tan', hair: 'cropped', eyes: 'sleepy', hat: 'tin-hat', outfit: 'scrap', colour: '#77866a', trim: '#77866a', holds: 'spear' },
  'The cook': { body: 'stout', skin: 'brown', hair: 'cropped', hat: 'chef', outfit: 'apron', colour: '#a9503a', holds: 'spoon', extras: ['moustache'] },
  'A scrap trader': { body: 'person', head: 'rugged', hair: 'ponytail', hairColour: 'silver', eyes: 'goggles', outfit: 'patchwork', colour: '#7a5638', back: 'backpack', trim: '#4f7d74', holds: 'spanner' },
  'A big kid': { body: 'child', size: 'big', skin: 'pale', hair: 'cropped', hairColour: '#c4622d', eyes: 'cross', hat: 'cap', outfit: 'jacket', colour: '#54718f', extras: ['freckles'] },
  'A road raider': { body: 'person', skin: 'tan', hair: 'crest', eyes: 'cross', outfit: 'scrap', colour: 'black', holds: 'axe', extras: ['mask'] },
});
