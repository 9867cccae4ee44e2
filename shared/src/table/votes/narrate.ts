import type { Line } from '../../engine/line.ts';
import { sentence } from '../../engine/words.ts';
import type { StoryEvent } from '../events.ts';
import { seatName, teller, type State } from '../state.ts';
import type { VoteEvent } from './schemas.ts';

export function isVoteEvent(event: StoryEvent): event is VoteEvent {
  return event.type.startsWith('story.vote');
}

export function narrateVote(event: VoteEvent, { table, story: { vote } }: State): Line {
  const icon = 'branch';
  const words = (option: number): string => sentence(vote?.options[option]?.label ?? '');
  switch (event.type) {
    case 'story.vote-called':
      return { text: `The table votes. ${sentence(event.vote.question)}`, icon };
    case 'story.voted': {
      const verb = vote && event.seat in vote.ballots ? 'now votes' : 'votes';
      return { text: `${seatName(table, event.seat)} ${verb}: ${words(event.option)}`, icon };
    }
    case 'story.vote-closed': {
      const who = event.tied ? `It is a tie, so ${teller(table, 'the')} chooses` : 'The table chooses';
      return { text: `${who}: ${words(event.option)}`, icon, weight: 5 };
    }
    case 'story.vote-cancelled':
      return { text: 'The MC calls the vote off.', icon };
  }
}
