import { armed } from '../../story/looks/arms.ts';
import { lookOf, type PartsLook } from '../../story/looks/look.ts';
import { alienHeads } from '../../table/looks/parts.ts';
import type { Thing } from '../../table/looks/state.ts';
import type { Game } from './game.ts';

interface Named {
  readonly name: string;
}

interface Gear {
  readonly look: string;
  readonly weapons: readonly Named[];
}

// prettier-ignore
const bestiary: ReadonlyMap<string, PartsLook> = new Map([
  ['Battle Droid v2', { body: 'heavy-droid' }],
  ['Cargo Skiff', { body: 'boat', size: 'big', colour: 'grey', trim: 'orange', extras: ['rust'] }],
  ['Patrol Fighter', { body: 'fighter', colour: 'grey', trim: 'red', glow: 'red' }],
  ['Toll Captain', { body: 'stout', skin: 'bronze', eyes: 'patch', hat: 'officer', outfit: 'long-coat', colour: 'navy', extras: ['moustache'] }],
  ['Dark Adept', { body: 'person', head: 'shadow', outfit: 'robe', colour: '#3d3252', back: 'cloak', trim: '#6b2440', glow: 'red' }],
]);

/** A hero has the face of their species. One from a pack has no drawing, and gets a pilot's helmet. */
export function heroLook(
  name: string,
  { look, weapons, armour }: Gear & { readonly armour: Named | null },
): PartsLook {
  const head = alienHeads.find((each) => each === look);
  if (head === 'wookiee') return armed(lookOf('Wookiee'), weapons);
  const jedi = weapons.some((weapon) => /sab(er|re)/i.test(weapon.name));
  const outfit = armour ? (/flight/i.test(armour.name) ? 'flight-suit' : 'armour') : jedi ? 'robe' : 'jacket';
  const { colour = 'sand', trim = 'red' } = lookOf(name, 'human');
  const face: Partial<PartsLook> = head
    ? { head }
    : look === 'human'
      ? {}
      : { hat: 'helmet', colour: 'white' };
  return armed(
    { body: 'person', outfit, colour: outfit === 'robe' ? 'sand' : colour, trim, ...face },
    weapons,
  );
}

/** `look` is the sort of foe on its stat block. Every new one starts as a trooper, so that says nothing. */
export function foeLook(
  name: string,
  { look, weapons, vehicle }: Gear & { readonly vehicle?: unknown },
): PartsLook {
  const nature = look !== 'trooper' ? look : vehicle ? 'speeder' : '';
  return armed(bestiary.get(name) ?? lookOf(name, nature), weapons);
}

export function things({ figures, hidden }: Game): Thing[] {
  return [
    ...Object.values(figures).flatMap(({ id, name, unit, unitName, seat, sheet }): Thing[] => {
      // A hero whom the GM has taken over keeps the face of their species.
      const built = sheet.look === 'human' || alienHeads.some((head) => head === sheet.look);
      const look =
        built || (seat !== null && !sheet.vehicle && sheet.wild)
          ? heroLook(name, sheet)
          : foeLook(unitName, sheet);
      const one = { id, name, hero: seat !== null, look };
      return unit === id ? [one] : [one, { id: unit, name: unitName, look }];
    }),
    ...Object.values(hidden).map(({ id, name, sheet }) => ({ id, name, look: foeLook(name, sheet) })),
  ];
}
