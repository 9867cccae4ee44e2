import { refuse } from '../../../engine/refusal.ts';
import { weaponFrom, type Content } from '../content.ts';
import { giftsOf } from '../lists/features.ts';
import { ratingsFrom } from './ratings.ts';
import type { Block } from './schemas.ts';
import type { Feature, Sheet, Weapon } from '../schemas.ts';

function built(name: string, to: string, value: number): Feature[] {
  return value === 0 ? [] : [{ id: 'own', name, kind: 'gift', text: '', bonuses: [{ to, value }] }];
}

export function mounted(weapon: Weapon, { vehicle, builtIn }: Pick<Block, 'vehicle' | 'builtIn'>): Weapon {
  return {
    ...weapon,
    weight: vehicle || builtIn ? 0 : weapon.weight,
    tags: vehicle && weapon.range > 0 ? [...new Set([...weapon.tags, 'heavy' as const])] : weapon.tags,
  };
}

export function sheetFrom(content: Content, block: Block): Sheet {
  const { look, wild, vehicle, heavyArmour, shields, pace, parry, toughness } = block;
  const {
    agility = 6,
    smarts = 6,
    spirit = 6,
    strength = 6,
    vigor = 6,
    ...skills
  } = ratingsFrom(block.traits);
  const missing = (): never => refuse('not-found', `${block.name} has something that is not at this table.`);
  const gifts = giftsOf(block.edges, content.features);
  if (gifts.length < block.edges.length) missing();
  const arms = [
    ...block.weapons.map((id) => content.weapons[id] ?? missing()),
    ...block.ownWeapons.map((own) => weaponFrom({ id: 'own', ...own })),
  ];
  const plating = { id: 'own', name: 'Armour', protection: block.armour, weight: 0, limbs: true };
  return {
    kind: block.name,
    look,
    wild,
    attributes: { agility, smarts, spirit, strength, vigor },
    skills,
    features: [...gifts, ...built('Size', 'size', block.size)],
    powers: [...new Set(block.powers)],
    weapons: arms.map((weapon) => mounted(weapon, block)),
    armour: block.armour > 0 ? plating : null,
    heavyArmour,
    shields,
    vehicle,
    printed: {
      ...(pace !== undefined && { pace }),
      ...(parry !== undefined && { parry }),
      ...(toughness !== undefined && { toughness }),
    },
  };
}
