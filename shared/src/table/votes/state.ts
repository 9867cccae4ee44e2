import type { ById, Id } from '../../engine/records.ts';
import type { CalledVote, VoteEvent } from './schemas.ts';

/** It lasts until the next scene. */
export interface Vote extends CalledVote {
  /** Each seat's option. */
  readonly ballots: ById<number>;
  /** Once it has closed. */
  readonly chosen?: number;
}

type Seats = ById<{ readonly role: string; readonly removed: boolean }>;

export function evolveVote(vote: Vote | undefined, event: VoteEvent): Vote | undefined {
  if (event.type === 'story.vote-called') return { ...event.vote, ballots: {} };
  if (event.type === 'story.vote-cancelled') return undefined;
  if (!vote?.options[event.option]) throw new Error('it names an option that is not being voted on');
  return event.type === 'story.voted'
    ? { ...vote, ballots: { ...vote.ballots, [event.seat]: event.option } }
    : { ...vote, chosen: event.option };
}

/** The seats behind each option. Someone who has since left, or become the MC, no longer counts. */
export function tally({ options, ballots }: Vote, seats: Seats): Id[][] {
  const voters = Object.keys(ballots).filter((id) => seats[id]?.role === 'player' && !seats[id].removed);
  return options.map((_, option) => voters.filter((id) => ballots[id] === option));
}

/** The options with the most votes. */
export function leaders(vote: Vote, seats: Seats): number[] {
  const counts = tally(vote, seats).map(({ length }) => length);
  return counts.flatMap((count, option) => (count === Math.max(...counts) ? option : []));
}
