import type { Id } from '../../engine/records.ts';
import type { Overview } from '../ruleset.ts';

import { formerMc, isMcTitle, type State, type Table } from '../state.ts';

/** What a seat is called where no person is named. It goes by the order of joining. */
export function aliasOf({ seats }: Table, seat: Id): string {
  const place = Object.keys(seats).indexOf(seat);
  return place < 0 ? 'A former player' : place === 0 ? 'MC' : `Player ${place}`;
}

export interface Person {
  /** Present and former. */
  readonly names: readonly string[];
  /** What a sentence says in their place: their hero's name, if they have one. */
  readonly standIn: string;
}

/** In a game where people command sides, the cast are the people themselves. */
export function heroesIn(overview: Overview, { game }: State): ReturnType<Overview['cast']> {
  return overview.cast(game).filter(({ id, seat }) => id !== seat);
}

export function standInFor(overview: Overview, state: State, seat: Id): string {
  if (state.table.seats[seat]?.role === 'mc') return 'The MC';
  const own = heroesIn(overview, state).filter((hero) => hero.seat === seat);
  return (own.find(({ retired }) => !retired) ?? own.at(-1))?.name ?? aliasOf(state.table, seat);
}

export function peopleIn(overview: Overview, state: State): Person[] {
  const { seats, formerNames } = state.table;
  const isOwn = (name: string): boolean =>
    !isMcTitle(name) && name !== formerMc && !/^Player \d+$/.test(name);
  return Object.keys({ ...seats, ...formerNames })
    .filter((id) => !seats[id]?.bot)
    .map((id) => ({
      names: [seats[id]?.name ?? [], formerNames[id] ?? []].flat().filter(isOwn),
      standIn: standInFor(overview, state, id),
    }))
    .filter(({ names }) => names.length > 0);
}
