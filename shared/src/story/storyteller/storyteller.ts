import type { Random } from '../../engine/dice.ts';
import type { Intent } from '../../engine/entry.ts';
import { cancelledIn, type FeedItem } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import { presentSeats, standstill, type Seat, type State } from '../../table/state.ts';
import type { Card } from '../book/card.ts';

/** All that the storyteller goes by. It keeps nothing between one turn and the next. */
export interface Situation<Game = unknown> {
  /** The MC's. */
  readonly view: State<Game>;
  readonly random: Random;
  /** Seats that have not been heard from for a while. */
  readonly away: readonly Id[];
  /** Nobody has done anything for minutes. */
  readonly stalled: boolean;
  /** The latest of the MC's feed. It is needed only while an oops is up. */
  readonly feed: readonly FeedItem[];
  cards(): readonly Card[];
}

/** A game's storyteller: the intents that it sends next, as one entry, or none while it waits. */
export type Storyteller<Game = unknown> = { turn(situation: Situation<Game>): Intent[] };

/** The people whom the table waits for. It never goes on without all of them. */
export function peopleHere({ view, away }: Situation, among: (seat: Seat) => boolean = () => true): Seat[] {
  const people = presentSeats(view.table).filter(
    (seat) => seat.role === 'player' && !seat.bot && among(seat),
  );
  const here = people.filter(({ id, steppedOut }) => !steppedOut && !away.includes(id));
  return here.length > 0 ? here : people;
}

/** Everything waits for an oops. It is honoured once the others agree, and dropped if one says no or nobody answers. */
function answerOops(situation: Situation, asker: Seat): Intent[] {
  const others = peopleHere(situation).filter(({ signal }) => signal !== 'oops');
  const cancelled = cancelledIn(situation.feed);
  const own = situation.feed.findLast(({ id, actor }) => actor === asker.id && !cancelled.has(id));
  if (!own || situation.stalled || others.some(({ agrees }) => agrees === false))
    return [{ type: 'signal', signal: null, seat: asker.id }];
  return others.every(({ agrees }) => agrees) ? [{ type: 'undo', entry: own.id }] : [];
}

export function nextTurn<Game>(storyteller: Storyteller<Game>, situation: Situation<Game>): Intent[] {
  const { table } = situation.view;
  if (standstill(table)) return [];
  const asker = presentSeats(table).find(({ signal }) => signal === 'oops');
  return asker ? answerOops(situation, asker) : storyteller.turn(situation);
}
