import { listed } from '@cantina/shared/engine/words.ts';
import { activeFigures, nameOf, phaseOf, sideOf, type Game } from '@cantina/shared/rulesets/skirmish/game.ts';
import { endingText } from '@cantina/shared/rulesets/skirmish/narration/ending.ts';
import { chooser } from '@cantina/shared/rulesets/skirmish/prompts.ts';
import { sideIds, sides } from '@cantina/shared/rulesets/skirmish/terms.ts';
import type { Status, Viewpoint } from '../../table/screens.ts';
import { Allegiance } from './allegiance.ts';

export function statusOf(context: Viewpoint<Game>): Status {
  const { game } = context.view;
  const { battle, prompt } = game;
  const allegiance = new Allegiance(context);
  const phase = phaseOf(game);
  if (battle.ending) return { text: endingText(battle.ending), icon: 'finish' };
  if (context.live && context.viewer.role === 'player' && context.view.story.ask)
    return { text: 'Pick a battle', icon: 'map', yours: true };
  if (context.live && context.viewer.role === 'player' && !sideOf(game, context.viewer)) {
    return { text: 'Pick a side', icon: 'enemies', yours: true };
  }
  if (phase === 'choosing') {
    return {
      text: context.isMc ? 'Pick a battle' : 'The referee is picking a battle',
      icon: 'map',
      yours: context.isMc,
    };
  }
  if (allegiance.awaitsSide)
    return { text: 'Pick a side. The bot takes the other', icon: 'enemies', yours: true };
  if (phase === 'mustering') {
    const late = sideIds.filter((side) => !battle.ready.includes(side));
    if (late.some((side) => allegiance.runs(side)))
      return { text: 'Set up, then say that you are ready', icon: 'allies', yours: true };
    return { text: `The ${listed(late.map((side) => sides[side].many))} are setting up`, icon: 'clock' };
  }
  if (prompt) {
    const owner = chooser(game, prompt);
    const yours = owner === 'referee' ? context.isMc : allegiance.runs(owner);
    const who = owner === 'referee' ? 'The referee' : nameOf(game, prompt.step.figure);
    return yours
      ? { text: 'Your choice!', icon: 'spotlight', yours }
      : { text: `${who} is deciding`, icon: 'clock' };
  }
  const [active] = activeFigures(game);
  if (active && allegiance.runs(active.side))
    return { text: 'Your go! Move, then attack', icon: 'spotlight', yours: true };
  return { text: `It is the ${sides[battle.side ?? 'imperial'].many}’ go`, icon: 'clock' };
}
