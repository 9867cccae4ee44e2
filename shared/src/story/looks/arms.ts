import type { Choice, PartsLook } from './look.ts';

const arms: readonly (readonly [RegExp, Choice<'holds'>])[] = [
  [/sab(er|re)/i, 'lightsaber'],
  [/heavy.blaster|cannon|repeating/i, 'heavy-blaster'],
  [/blaster|pistol|rifle|carbine|gun|caster/i, 'blaster'],
  [/axe/i, 'axe'],
  [/pike|spear|staff/i, 'spear'],
  [/blade|sword|cutlass|dagger|knife/i, 'sword'],
];

/** Puts in its hand the first of these weapons that can be drawn. */
export function armed(look: PartsLook, weapons: readonly { readonly name: string }[]): PartsLook {
  const [holds] = weapons.flatMap(({ name }) => arms.find(([words]) => words.test(name))?.[1] ?? []);
  return holds ? { ...look, holds } : look;
}
