import type { Offer } from '../../engine/offer.ts';
import { standstill, type Seat, type State } from '../state.ts';
import { leaders } from './state.ts';

export function voteOffers({ table, story: { vote } }: State, seat: Seat): Offer[] {
  if (
    !vote ||
    vote.chosen !== undefined ||
    standstill(table) ||
    seat.role === 'watcher' ||
    (seat.bot && seat.role === 'player')
  )
    return [];
  return vote.options.flatMap(({ label }, option): Offer | [] => {
    if (seat.role === 'mc')
      return leaders(vote, table.seats).includes(option)
        ? { group: 'vote', label: `Close the vote: ${label}`, intent: { type: 'close-vote', option } }
        : [];
    return vote.ballots[seat.id] === option
      ? []
      : { group: 'vote', label: `Vote: ${label}`, intent: { type: 'vote', vote: vote.id, option } };
  });
}
