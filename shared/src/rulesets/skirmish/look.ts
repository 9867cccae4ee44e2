import { armed } from '../../story/looks/arms.ts';
import { lookOf, type PartsLook } from '../../story/looks/look.ts';
import { unnumbered, type Thing } from '../../table/looks/state.ts';
import type { Game } from './game.ts';
import type { Figure } from './schemas.ts';

const body = 'person';

// prettier-ignore
const listed: ReadonlyMap<string, PartsLook> = new Map([
  ['Darth Vader', { body, size: 'big', hat: 'helmet', outfit: 'armour', back: 'cloak', skin: 'black', colour: '#55516e', trim: '#6b2440', glow: 'red' }],
  ['Greedo', { body, head: 'rodian', outfit: 'jacket', colour: 'orange' }],
  ['IG-88', { body: 'thin-droid', head: 'lens', size: 'big', colour: 'grey', glow: 'red', extras: ['bandolier'] }],
  ['Bossk', { body, head: 'trandoshan', outfit: 'flight-suit', colour: 'yellow' }],
  ['Dengar', { body: 'stout', head: 'rugged', eyes: 'cross', hat: 'hood', trim: 'cream', outfit: 'armour', colour: 'brown', extras: ['scar'] }],
  ['4-LOM', { body: 'thin-droid', head: 'jaws', colour: 'grey', trim: 'green' }],
  ['Boba Fett', { body, hat: 'helmet', outfit: 'armour', back: 'jetpack', colour: '#6f9c72', trim: 'red', extras: ['dents'] }],
  ['Luke Skywalker', { body, skin: 'pale', hairColour: '#e8b64a', colour: 'cream' }],
  ['Princess Leia', { body, skin: 'pale', hair: 'bun', hairColour: '#63361f', eyes: 'lashes', outfit: 'robe', colour: 'white' }],
  ['Han Solo', { body, eyes: 'watchful', outfit: 'jacket', colour: 'navy' }],
  ['Chewbacca', { body, size: 'big', head: 'wookiee', outfit: 'fur', extras: ['bandolier'] }],
  ['R2-D2', { body: 'barrel' }],
  ['C-3PO', { body: 'thin-droid', head: 'screen', colour: 'gold', trim: 'silver', extras: ['shine'] }],
  ['Obi-Wan Kenobi', { body, skin: 'pale', hair: 'cropped', hairColour: 'white', outfit: 'robe', colour: 'cream', back: 'cloak', trim: 'brown', extras: ['beard'] }],
  ['Stormtrooper', { body, hat: 'helmet', outfit: 'armour', skin: 'black', colour: 'white', trim: 'grey' }],
  ['Stormtrooper leader', { body, hat: 'helmet', outfit: 'armour', skin: 'black', colour: 'white', trim: 'orange' }],
  ['Mos Eisley thug', { body: 'stout', head: 'gamorrean', outfit: 'scrap', colour: 'brown' }],
  ['Rebel', { body, skin: 'bronze', hat: 'tin-hat', outfit: 'jacket', colour: '#6f8569', trim: 'cream' }],
  ['Rebel leader', { body, hair: 'braided', hat: 'officer', outfit: 'jacket', colour: '#6f8569', extras: ['badge'] }],
]);

export function figureLook({ name, look }: Pick<Figure, 'name' | 'look'>): PartsLook {
  return listed.get(unnumbered(name)) ?? lookOf(name, look);
}

export function things({ figures, hidden }: Game): Thing[] {
  return Object.values({ ...figures, ...hidden }).map((figure) => ({
    id: figure.id,
    name: figure.name,
    look: armed(figureLook(figure), [...figure.guns, figure.blade]),
  }));
}
