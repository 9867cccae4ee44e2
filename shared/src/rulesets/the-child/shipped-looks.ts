import { looksByName } from '../../table/looks/look-for.ts';

// prettier-ignore
export const shippedLook = looksByName({
  'Warden Brack': { body: 'person', head: 'rugged', eyes: 'sleepy', hair: 'cropped', hat: 'officer', outfit: 'long-coat', holds: 'lantern', extras: ['moustache'], hairColour: 'grey', colour: '#77866a', glow: 'yellow' },
  'Auntie Fen': { body: 'stout', eyes: 'lashes', hair: 'long', hat: 'scarf', outfit: 'apron', holds: 'spoon', skin: 'tan', hairColour: '#63361f', colour: '#62809f' },
  'King Colander': { body: 'child', size: 'huge', hat: 'saucepan', outfit: 'patchwork', back: 'cloak', holds: 'spoon', extras: ['freckles'], skin: 'pale', colour: '#c9973f' },
  'Moth': { body: 'child', size: 'small', hair: 'bunches', outfit: 'huge-coat', skin: 'brown', hairColour: '#33211c', colour: '#8b8375', trim: 'yellow' },
  'The Gardener': { body: 'thin-droid', size: 'big', head: 'lens', holds: 'flower', extras: ['rust'], colour: '#b4683c', trim: 'green', glow: 'yellow' },
});
