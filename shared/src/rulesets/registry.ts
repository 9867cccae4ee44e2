import type { ById } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import { clipped, loosely, oneLine } from '../engine/words.ts';
import type { StageSetup } from '../story/stage/still.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { cloneWars } from './clone-wars/ruleset.ts';
import { stageSetup as cloneWarsStage } from './clone-wars/stage.ts';
import { saga } from './saga/ruleset.ts';
import { stageSetup as sagaStage } from './saga/stage.ts';
import { savage } from './savage/ruleset.ts';
import { stageSetup as savageStage } from './savage/stage.ts';
import { skirmish } from './skirmish/ruleset.ts';
import { stageSetup as skirmishStage } from './skirmish/stage.ts';
import { theChild } from './the-child/ruleset.ts';
import { stageSetup as theChildStage } from './the-child/stage.ts';

export const rulesets: readonly Ruleset[] = [cloneWars, theChild, skirmish, savage, saga];

/** What each game puts on the stage, by its id. */
export const stageSetups: ById<StageSetup> = {
  [cloneWars.id]: cloneWarsStage,
  [theChild.id]: theChildStage,
  [skirmish.id]: skirmishStage,
  [savage.id]: savageStage,
  [saga.id]: sagaStage,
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
