import type { Overview } from '../../table/ruleset.ts';
import { activeFigures, commandersOf, fighters, nameOf, phaseOf, type Game } from './game.ts';
import { chooser, questionOf } from './prompts.ts';
import { sideIds, sides } from './terms.ts';

export const overview: Overview<Game> = {
  cast: (game) =>
    Object.values(game.commanders).map(({ id, name, side }) => ({
      id,
      name,
      seat: id,
      kind: `${sides[side].one} commander`,
      retired: false,
    })),
  waiting({ game }) {
    const { prompt } = game;
    if (!prompt) return [];
    const owner = chooser(game, prompt);
    const [commander] = owner === 'referee' ? [] : commandersOf(game, owner);
    const status =
      owner === 'referee' ? 'The referee is deciding' : `${nameOf(game, prompt.step.figure)} is deciding`;
    const character = commander?.id ?? prompt.step.figure;
    return [
      {
        prompt: prompt.id,
        character,
        on: commander ? 'player' : 'mc',
        question: questionOf(game, prompt),
        status,
      },
    ];
  },
  goes: (game) => activeFigures(game).map(({ id }) => ({ who: id, round: game.battle.turn })),
  looseEnds({ game }) {
    const { mission, turn } = game.battle;
    if (!mission || phaseOf(game) !== 'fighting') return [];
    return [
      `It is turn ${turn} of ${mission.title}.`,
      ...sideIds.map(
        (side) =>
          `The ${sides[side].many} have ${fighters(game, side).length} left. ${mission.goals[side].text}`,
      ),
    ];
  },
};
