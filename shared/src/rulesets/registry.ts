import type { ById } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import { clipped, loosely, oneLine } from '../engine/words.ts';
import type { Staging } from '../story/stage/still.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { cloneWars } from './clone-wars/ruleset.ts';
import { staging as cloneWarsStaging } from './clone-wars/stage.ts';
import { saga } from './saga/ruleset.ts';
import { staging as sagaStaging } from './saga/stage.ts';
import { savage } from './savage/ruleset.ts';
import { staging as savageStaging } from './savage/stage.ts';
import { skirmish } from './skirmish/ruleset.ts';
import { staging as skirmishStaging } from './skirmish/stage.ts';
import { theChild } from './the-child/ruleset.ts';
import { staging as theChildStaging } from './the-child/stage.ts';

export const rulesets: readonly Ruleset[] = [cloneWars, theChild, skirmish, savage, saga];

/** What each game puts on the stage, by its id. */
export const stagings: ById<Staging> = {
  [cloneWars.id]: cloneWarsStaging,
  [theChild.id]: theChildStaging,
  [skirmish.id]: skirmishStaging,
  [savage.id]: savageStaging,
  [saga.id]: sagaStaging,
};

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
