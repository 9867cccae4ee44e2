import type { Overview } from '../../table/ruleset.ts';
import { activeFigures, commandersOf, fighters, phaseOf, type Game } from './game.ts';
import { things } from './look.ts';
import { waiting } from './prompts.ts';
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
  things,
  // People command sides, so it is figures that carry things. The fallen drop them.
  pockets: {
    carriers: (game) =>
      Object.values(game.figures).map(({ id, name, side, status }) => ({
        id,
        name,
        seats: commandersOf(game, side).map((commander) => commander.id),
        gone: status !== 'fighting' && status !== 'fled',
      })),
  },
  waiting,
  hasStoryteller: true,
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
