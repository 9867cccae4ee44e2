import { inFront, type Point } from '../../map/point.ts';
import { sheltersFrom } from '../../map/route.ts';
import { coverFrom, inSight } from '../../map/sight.ts';
import type { State } from '../../table/state.ts';
import { occupant, type Game } from './game.ts';
import { chancesOf, trialOf } from './passes.ts';
import { resultOf, type Plight } from './reactions.ts';
import type { Figure } from './schemas.ts';
import { isCovered } from './shot.ts';
import { reach, type Reaction, type Result } from './terms.ts';

// What a reaction will come to. The rules and the buttons that foretell them both read this.

/** What each number of passes means for this figure, here and now. */
export function readingOf(
  { game, table }: State<Game>,
  figure: Figure,
  test: Reaction,
  foe?: Figure,
  more: Plight = {},
): (passes: number) => Result {
  const plight = foe
    ? { inCover: isCovered(game, foe, figure), fromBehind: !inFront(figure, foe.at), ...more }
    : more;
  return (passes) => resultOf(table, test, figure.side, passes, plight);
}

/** Gives the chance of each result. */
export function outlookOf(
  view: State<Game>,
  figure: Figure,
  test: Reaction,
  foe?: Figure,
  more?: Plight,
): (result: Result) => number {
  const read = readingOf(view, figure, test, foe, more);
  const chances = chancesOf(trialOf(view.game, figure, test, foe));
  return (result) =>
    chances.reduce((total, chance, passes) => total + (read(passes) === result ? chance : 0), 0);
}

/** Where it ducks back to. That is its own place if it has cover there, and nowhere if it must lie flat. */
export function shelterOf(game: Game, figure: Figure, foe: Figure): Point | undefined {
  const shelters = (at: Point): boolean =>
    coverFrom(game, foe.at, at) !== undefined || !inSight(game, foe.at, at);
  if (shelters(figure.at)) return figure.at;
  return sheltersFrom(game, figure.at, foe.at, reach.duck).find(
    (at) => shelters(at) && !occupant(game, at, figure.id),
  );
}
