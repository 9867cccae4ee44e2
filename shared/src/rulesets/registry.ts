import { refuse } from '../engine/refusal.ts';
import { clipped, loosely, oneLine } from '../engine/words.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { cloneWars } from './clone-wars/ruleset.ts';
import { saga } from './saga/ruleset.ts';
import { savage } from './savage/ruleset.ts';
import { skirmish } from './skirmish/ruleset.ts';
import { theChild } from './the-child/ruleset.ts';

export const rulesets: readonly Ruleset[] = [cloneWars, theChild, skirmish, savage, saga];

/** Takes an id as people type it, such as "Clone Wars". */
export function rulesetFor(name: string): Ruleset {
  const wanted = loosely(name).replace(/[ _]/g, '-');
  const known = rulesets.map(({ id }) => id).join(', ');
  return (
    rulesets.find(({ id }) => id === wanted) ??
    refuse(
      'unknown-ruleset',
      `There is no game called “${clipped(oneLine(name), 40)}”. The games are: ${known}.`,
    )
  );
}
