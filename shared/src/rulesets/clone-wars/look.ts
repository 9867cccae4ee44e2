import { pick, type Row } from '../../story/looks/rows.ts';
import type { Hint } from '../../story/looks/words.ts';
import { lookOf, type PartsLook } from '../../story/looks/look.ts';
import type { Thing } from '../../table/looks/state.ts';
import type { Game } from './game.ts';
import type { Threat } from './schemas.ts';
import { shippedLook } from './shipped-looks.ts';
import { treasure } from '../../story/looks/things.ts';
import { escortIds, type EscortKind } from './terms.ts';

// A player's own words are hashed into these rows, so adding to one or reordering it would change their hero.

const species: Row<Hint> = [
  ['human', { head: 'human' }],
  ['cerean', { head: 'cerean' }],
  ['kel', { head: 'kel-dor' }],
  ['calamari', { head: 'mon-calamari' }],
  ['rodian', { head: 'rodian' }],
  ['twi', { head: 'twilek' }],
];

// prettier-ignore
const playbooks: ReadonlyMap<string, readonly [PartsLook, ...Row<Hint>[]]> = new Map([
  ['jedi', [
    { body: 'person', outfit: 'robe', holds: 'lightsaber', trim: '#6b4029' },
    species,
    [['padawan', { colour: '#c79a5e', extras: ['braid'] }], ['knight', { colour: '#8a5230', extras: ['badge'] }], ['master', { colour: '#f2ecdf', extras: ['medal'] }]],
    [['blue', { glow: '#45b4ff' }], ['green', { glow: '#52ee7c' }], ['purple', { glow: '#c777ff' }], ['yellow|gold|orange', { glow: '#ffc933' }]],
    [['cloak', { back: 'cloak' }], ['shroud|hood|mask', { hat: 'shroud' }], ['armo', { extras: ['pauldrons'] }]],
  ]],
  ['trooper', [
    { body: 'person', skin: '#c98a5b', hair: 'flat', outfit: 'armour', extras: ['headset'] },
    [['twin|pistol', { holds: 'pistols' }], ['heavy|cannon', { holds: 'heavy-blaster' }], ['blaster|rifle', { holds: 'blaster' }]],
    [['shin', { colour: '#ffffff', extras: ['shine'] }], ['beaten|batter|dent', { colour: '#aeb5c6', extras: ['dents'] }], ['stain|mud|dirt', { colour: '#e3d5b0', extras: ['mud'] }]],
    [['red', { trim: 'red' }], ['blue', { trim: 'blue' }], ['gold|yellow', { trim: 'gold' }], ['green', { trim: 'green' }]],
    [['goatee|beard', { extras: ['goatee'] }], ['shave|bald', { hair: 'bald' }], ['scar', { extras: ['scar'] }], ['bracelet|finger', { extras: ['bracelet'] }]],
  ]],
  ['droid', [
    { body: 'roller' },
    [['shin|gold', { colour: '#ffcf4d', extras: ['shine'] }], ['patch', { colour: '#8fdad2', extras: ['patches'] }], ['dirt|rust|mud', { colour: '#c4b59b', extras: ['rust'] }]],
    [['wheel|track|roll', { body: 'roller' }], ['leg|walk', { body: 'little-droid' }]],
  ]],
]);

/** For a playbook from a pack, which has no rows of its own here. Its name and look give what hints there are. */
// prettier-ignore
function traveller(playbook: string, look: readonly string[]): PartsLook {
  const words = [playbook, ...look].join(' ');
  if (/wookie|ewok|\bfur/i.test(words)) {
    const skin = pick([['brown', '#9a6238'], ['black', '#54443f'], ['gold', '#c9923f'], ['grey|silver|white', '#aaa39c']], look.join(' '));
    return { body: /ewok/i.test(words) ? 'child' : 'person', head: 'shaggy', outfit: 'fur', skin, extras: ['bandolier'] };
  }
  const colour = pick([['red', '#c2456b'], ['green', '#2f9e86'], ['blue', '#4f7de0'], ['purple', '#9361d6']], words);
  const alien = species.slice(1).find(([keyword]) => new RegExp(`\\b${keyword}`, 'i').test(words))?.[1];
  const face = alien ?? { hair: 'bun', skin: pick([['brown', 'bronze'], ['pale', '#f3cdb0'], ['tan', 'tan']], look[0]) };
  const clothes: Hint = /flight/i.test(words) ? { outfit: 'flight-suit' } : { outfit: 'robe', back: 'collar' };
  return { body: 'person', ...face, ...clothes, colour, trim: 'gold', extras: ['medal'] };
}

/** A hero as their sheet describes them: `look` has one pick for each of the playbook's rows. */
export function heroLook({ playbook, look }: { playbook: string; look: readonly string[] }): PartsLook {
  const [base, ...rows] = playbooks.get(playbook) ?? [traveller(playbook, look)];
  const picks = [base, ...rows.map((row, index) => pick(row, look[index]))];
  return Object.assign({}, ...picks, { extras: picks.flatMap(({ extras }) => extras ?? []) });
}

export function threatLook({
  name,
  nature,
  flying,
}: Pick<Threat, 'name' | 'nature'> & { readonly flying?: boolean | undefined }): PartsLook {
  return shippedLook(name) ?? lookOf(name, flying ? `flying ${nature}` : nature);
}

const escortLooks: Readonly<Record<EscortKind, PartsLook>> = {
  troopers: {
    body: 'person',
    hat: 'helmet',
    outfit: 'armour',
    skin: 'black',
    colour: 'white',
    trim: 'blue',
    holds: 'blaster',
  },
  starfighters: { body: 'fighter', size: 'small', trim: 'red' },
};

function shipLook(name: string): PartsLook {
  return shippedLook(name) ?? lookOf(name, 'ship');
}

export function things({ heroes, threats, hidden, ships }: Game): Thing[] {
  return [
    ...Object.values(heroes).map((hero) => ({
      id: hero.id,
      name: hero.name,
      hero: true,
      look: heroLook(hero),
    })),
    ...Object.values(heroes).flatMap(({ id, padawan }) =>
      padawan ? { id: `${id}/padawan`, name: padawan.name, look: lookOf(padawan.name, 'padawan child') } : [],
    ),
    ...Object.values(heroes).flatMap((hero) =>
      escortIds
        .filter((kind) => hero[kind] > 0)
        .map((kind) => ({ id: `${hero.id}/${kind}`, name: kind, look: escortLooks[kind] })),
    ),
    ...Object.values({ ...threats, ...hidden }).map((one) => ({
      id: one.id,
      name: one.name,
      look: threatLook(one),
    })),
    ...Object.values(heroes).flatMap(({ items }) => items.map(treasure)),
    ...Object.values(ships).map(({ id, name }) => ({ id, name, look: shipLook(name) })),
  ];
}
