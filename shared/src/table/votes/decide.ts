import { refuse, refuseIf } from '../../engine/refusal.ts';
import { loosely } from '../../engine/words.ts';
import { find, requireChange, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import { sharePicture } from '../looks/set-look.ts';
import { standstill } from '../state.ts';
import type { VoteIntent } from './schemas.ts';
import { leaders, type Vote } from './state.ts';

function openVote({ state: { story } }: TableTransaction): Vote {
  return story.vote && story.vote.chosen === undefined ? story.vote : refuse('moved-on', 'No vote is open.');
}

function callVote(tx: TableTransaction, { question, options }: TableIntentOf<'call-vote'>): void {
  const { table, story } = tx.state;
  if (story.vote && story.vote.chosen === undefined)
    refuse('not-allowed', 'The table is voting already. Close that vote, or call it off.');
  if (new Set(options.map(({ label }) => loosely(label))).size < options.length)
    refuse('malformed', 'Two of the options have the same words. Give each its own.');
  for (const { mood } of options) {
    if (mood?.picture) find(table.pictures, mood.picture, 'picture');
    sharePicture(tx, mood);
  }
  tx.emit({ type: 'story.vote-called', vote: { id: tx.newId(), question, options } });
}

function cast(tx: TableTransaction, { vote: id, option }: TableIntentOf<'vote'>): void {
  if (tx.actor.role !== 'player') refuse('not-allowed', 'Only players vote. The MC settles a tie.');
  const vote = openVote(tx);
  if (vote.id !== id) refuse('moved-on', 'That vote is over.');
  if (!vote.options[option]) refuse('not-found', 'The vote has no such option.');
  requireChange(vote.ballots[tx.actor.id] !== option, 'That is your vote already.');
  tx.emit({ type: 'story.voted', seat: tx.actor.id, option });
}

function close(tx: TableTransaction, picked: number | undefined): void {
  const ahead = leaders(openVote(tx), tx.state.table.seats);
  const tied = ahead.length > 1;
  const option = picked ?? (tied ? undefined : ahead[0]);
  if (option === undefined) refuse('not-allowed', 'It is a tie, so say which option wins.');
  if (!ahead.includes(option)) refuse('moved-on', 'Another option has more votes now. Look again.');
  tx.emit({ type: 'story.vote-closed', option, tied });
}

export function decideForVotes(tx: TableTransaction, intent: VoteIntent): void {
  refuseIf('standstill', standstill(tx.state.table));
  switch (intent.type) {
    case 'call-vote':
      return callVote(tx, intent);
    case 'vote':
      return cast(tx, intent);
    case 'close-vote':
      return close(tx, intent.option);
    case 'cancel-vote':
      requireChange(tx.state.story.vote !== undefined, 'There is no vote to call off.');
      return tx.emit({ type: 'story.vote-cancelled' });
  }
}
