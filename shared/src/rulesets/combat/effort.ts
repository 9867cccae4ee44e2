import type { Effort } from '../../engine/beat.ts';

const skills: readonly (readonly [Effort, RegExp])[] = [
  ['fight', /fighting|shooting|throwing/i],
  ['stunt', /acrobatics|agility|boating|climb|driving|jump|pilot|rid(e|ing)|swim/i],
  ['fix', /computer|healing|lockpicking|mechanics|repair|treat/i],
  ['talk', /deception|gather|intimidation|persuasion|streetwise|taunt/i],
  ['sense', /investigation|knowledge|notice|perception|survival|tracking/i],
];

/** What sort of deed a skill is, for the stage's poses and the finale's medals. */
export function effortOf(skill: string): Effort | undefined {
  return skills.find(([, names]) => names.test(skill))?.[0];
}
