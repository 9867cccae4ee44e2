import type { ById, Id } from '../../engine/records.ts';
import { byId, itemsOf, packsAt, type TablePacks } from '../../table/packs.ts';
import type { Blade, Build, Gun } from './schemas.ts';
import type { Armour, Side, Skill } from './terms.ts';
import { blades, guns } from './weapons.ts';

/** A figure as the lists give it. Its weapons are still only names. */
export type Listed = Build & { readonly id: Id };

type GunId = keyof typeof guns;

function listing(side: Side) {
  return (
    id: Id,
    name: string,
    rep: number,
    armour: Armour,
    carries: GunId[],
    skills: Skill[],
    more: Partial<Build> = {},
  ): Listed => ({
    id,
    name,
    side,
    look: side === 'imperial' ? 'hunter' : 'hero',
    rep,
    armour,
    guns: carries,
    blade: 'unarmed',
    gear: [],
    skills,
    star: true,
    jedi: false,
    ...more,
  });
}

const [imperial, rebel] = [listing('imperial'), listing('rebel')];
const master: Skill[] = ['wary', 'resilient', 'nerves-of-steel', 'hard-as-nails', 'knifeman', 'born-leader'];
const jedi: Partial<Build> = { jedi: true, blade: 'lightsabre', look: 'jedi' };
const hopeless: Skill[] = ['crappy-shot', 'coward', 'wuss'];

export const named: ById<Listed> = byId([
  imperial('darth-vader', 'Darth Vader', 6, 'hb', [], ['terrifying', 'combat-artist', ...master], jedi),
  imperial('greedo', 'Greedo', 4, 'sb', ['laser-pistol'], hopeless, { star: false }),
  imperial(
    'ig-88',
    'IG-88',
    5,
    'hb',
    ['laser-pistol', 'imperial-rifle'],
    ['ambidextrous', 'nerves-of-steel'],
    {
      gear: ['detonators'],
      look: 'droid',
    },
  ),
  imperial('bossk', 'Bossk', 5, 'sb', ['laser-carbine'], ['psycho'], { look: 'beast' }),
  imperial('dengar', 'Dengar', 5, 'sb', ['laser-carbine'], ['nerves-of-steel', 'cold-as-ice']),
  imperial('four-lom', '4-LOM', 5, 'hb', ['laser-carbine'], ['fast', 'stealthy'], { look: 'droid' }),
  imperial(
    'boba-fett',
    'Boba Fett',
    5,
    'hb',
    ['laser-carbine', 'laser-pistol'],
    ['crackshot', 'brawler', 'combat-artist', 'resilient', 'nerves-of-steel', 'hard-as-nails', 'wary'],
    { blade: 'vibroblade', gear: ['flamethrower', 'jet-pack'] },
  ),
  rebel('luke-skywalker', 'Luke Skywalker', 4, 'sb', ['laser-carbine'], ['agile', 'resilient']),
  rebel('princess-leia', 'Princess Leia', 4, 'sb', ['laser-pistol'], ['born-leader', 'runt', 'stealthy']),
  rebel('han-solo', 'Han Solo', 5, 'sb', ['rapid-fire-laser-pistol'], ['crackshot', 'wary']),
  rebel('chewbacca', 'Chewbacca', 5, 'sb', ['laser-carbine'], ['brawler', 'combat-artist'], {
    look: 'beast',
  }),
  rebel('r2-d2', 'R2-D2', 4, 'hb', [], ['slow', 'cold-as-ice'], { look: 'droid' }),
  rebel('c-3po', 'C-3PO', 4, 'hb', [], ['slow'], { look: 'droid' }),
  rebel('obi-wan-kenobi', 'Obi-Wan Kenobi', 6, 'sb', [], master, jedi),
]);

export const troopIds = ['stormtrooper-leader', 'stormtrooper', 'thug', 'rebel-leader', 'rebel'] as const;
export type TroopId = (typeof troopIds)[number];

export interface Troop {
  /** `guns` are those to choose one from. */
  readonly build: Build;
  /** Rep for each face of a d6. */
  readonly reps: readonly number[];
  readonly leader?: TroopId;
}

function troop({ id: _, ...build }: Listed, reps: number[], leader?: TroopId): Troop {
  return { build: { ...build, star: false }, reps, ...(leader && { leader }) };
}

const stormtrooper = (name: string): Listed =>
  imperial('', name, 4, 'hb', ['laser-carbine', 'imperial-rifle'], ['crappy-shot'], {
    gear: ['detonators'],
    look: 'trooper',
  });
const soldier = (name: string): Listed =>
  rebel('', name, 4, 'sb', ['laser-carbine', 'laser-pistol', 'rebel-rifle'], [], { look: 'soldier' });

export const troops: Readonly<Record<TroopId, Troop>> = {
  'stormtrooper-leader': troop(stormtrooper('Stormtrooper leader'), [4, 4, 4, 4, 5, 5]),
  stormtrooper: troop(stormtrooper('Stormtrooper'), [3, 3, 4, 4, 4, 4], 'stormtrooper-leader'),
  thug: troop(imperial('', 'Mos Eisley thug', 3, 'sb', ['laser-pistol'], hopeless), [2, 3, 3, 3, 4, 4]),
  'rebel-leader': troop(soldier('Rebel leader'), [3, 3, 4, 4, 4, 5]),
  rebel: troop(soldier('Rebel'), [3, 3, 3, 3, 4, 4], 'rebel-leader'),
};

export interface Lists {
  readonly figures: ById<Listed>;
  readonly guns: ById<Gun>;
  readonly blades: ById<Blade>;
}

/** The game's own lists, with whatever the table's packs add. */
export function listsAt(table: TablePacks): Lists {
  const packs = packsAt(table);
  return {
    figures: { ...named, ...byId(itemsOf<Listed>(packs, 'figures')) },
    guns: { ...guns, ...byId(itemsOf<Gun>(packs, 'guns')) },
    blades: { ...blades, ...byId(itemsOf<Blade>(packs, 'blades')) },
  };
}
