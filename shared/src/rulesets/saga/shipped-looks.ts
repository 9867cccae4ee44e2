import { looksByName } from '../../table/looks/look-for.ts';

// prettier-ignore
export const shippedLook = looksByName({
  'Captain Sarn': { body: 'person', eyes: 'watchful', hair: 'long', hat: 'pirate', outfit: 'uniform', back: 'cloak', skin: 'bronze', hairColour: '#30242e', colour: 'navy' },
  'Tough': { body: 'stout', head: 'gamorrean', outfit: 'scrap', colour: 'brown' },
  'Lookout': { body: 'person', head: 'duros', hat: 'hood', outfit: 'poncho', colour: 'grey', trim: 'grey' },
  'Loader': { body: 'heavy-droid', size: 'big', head: 'lens', colour: 'gold', trim: 'black' },
});
