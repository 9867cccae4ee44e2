import type { ById } from '../../engine/records.ts';
import type { Blade, Gun, Impact, Impacts } from './schemas.ts';

type Row = [Impact, Impact, Impact, Impact, Impact, Impact, Impact, Impact, Impact];

function against(...[none, sb, hb, ab, ref, dis, shim, exo, bta]: Row): Impacts {
  return { none, sb, hb, ab, ref, dis, shim, exo, bta };
}

export const gunImpacts = against(4, 4, 3, 'special', 'special', 'special', 4, 2, 1);

/** Detonators and flame are the same against every armour. */
export const blastImpact = 3;

function gun(id: string, name: string, range: number, targets: number): Gun {
  return { id, name, range, targets, impact: gunImpacts };
}

export const guns = {
  'imperial-blaster': gun('imperial-blaster', 'Imperial blaster', 24, 2),
  'imperial-rifle': gun('imperial-rifle', 'Imperial rifle', 48, 3),
  'rebel-blaster': gun('rebel-blaster', 'Rebel blaster', 18, 2),
  'rebel-rifle': gun('rebel-rifle', 'Rebel rifle', 36, 3),
  'laser-carbine': gun('laser-carbine', 'Laser carbine', 24, 2),
  'laser-pistol': gun('laser-pistol', 'Laser pistol', 12, 1),
  'rapid-fire-laser-pistol': gun('rapid-fire-laser-pistol', 'Rapid-fire laser pistol', 12, 2),
} satisfies ById<Gun>;

export const blades = {
  unarmed: {
    id: 'unarmed',
    name: 'Unarmed',
    lightsabre: false,
    impact: against(2, 1, 0, 0, 1, 2, 0, 'ne', 'ne'),
  },
  lightsabre: {
    id: 'lightsabre',
    name: 'Lightsabre',
    lightsabre: true,
    impact: against(6, 5, 4, 5, 5, 5, 5, 3, 2),
  },
  vibroblade: {
    id: 'vibroblade',
    name: 'Vibroblade',
    lightsabre: false,
    impact: against(4, 3, 1, 1, 3, 4, 1, 'ne', 'ne'),
  },
} satisfies ById<Blade>;
