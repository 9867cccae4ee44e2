import { expect, test } from 'vitest';
import { given, jedi } from '../../rulesets/clone-wars/play.testkit.ts';
import { tally } from './state.ts';

const call = { type: 'call-vote', options: [{ label: 'The lake' }, { label: 'The mountain' }] };

function voting() {
  const game = given(jedi('Ana'), jedi('Ben'), jedi('Cy'));
  game.join('Gran', 'watcher');
  game.mc(call);
  const { id } = game.state.story.vote!;
  const vote = (who: string, option: number) => game.as(who, { type: 'vote', vote: id, option });
  const counts = () => {
    const { story, table } = game.seenBy('Gran').view;
    return story.vote && tally(story.vote, table.seats).map(({ length }) => length);
  };
  return { game, vote, counts, said: () => game.seenBy('Gran').feed.at(-1)?.lines[0]?.text };
}

test('each player’s seat has one vote, which it may change, and the most votes win', () => {
  const { game, vote, counts, said } = voting();
  vote('Ana', 0);
  vote('Ben', 0);
  vote('Cy', 1);
  vote('Ana', 1);
  expect([counts(), said()]).toEqual([[1, 2], 'Ana now votes: The mountain.']);
  const refusals = [() => vote('Ana', 1), () => vote('Ana', 2), () => vote('Gran', 0), () => vote('MC', 0)];
  expect(refusals.map((action) => game.refusal(action))).toEqual([
    'no-change',
    'not-found',
    'not-allowed',
    'not-allowed',
  ]);
  expect(game.refused('MC', { type: 'close-vote', option: 0 })).toBe('moved-on');
  game.mc({ type: 'close-vote' });
  expect(said()).toBe('The table chooses: The mountain.');
  expect(game.refusal(() => vote('Ben', 1))).toBe('moved-on');
});

test('a tie is the MC’s to settle, and someone who has left no longer counts', () => {
  const { game, vote, said } = voting();
  vote('Ana', 0);
  vote('Ben', 1);
  vote('Cy', 1);
  game.mc({ type: 'remove-seat', seat: 'Cy' });
  expect(game.refused('MC', { type: 'close-vote' })).toBe('not-allowed');
  game.mc({ type: 'close-vote', option: 0 });
  expect(said()).toBe('It is a tie, so the MC chooses: The lake.');
});

test('a new scene ends the vote, and undo opens it again with its ballots', () => {
  const { game, vote, counts } = voting();
  vote('Ana', 1);
  game.mc({ type: 'set-scene', title: 'Elsewhere' });
  expect(counts()).toBeUndefined();
  game.mc({ type: 'undo' });
  expect(counts()).toEqual([0, 1]);
  game.mc({ type: 'undo' });
  expect(counts()).toEqual([0, 0]);
});

test('a late ballot does not land in the next vote, and a pause holds ballots up', () => {
  const { game, vote } = voting();
  expect(game.refused('MC', call)).toBe('not-allowed');
  game.as('Ana', { type: 'pause' });
  expect(game.refusal(() => vote('Ana', 0))).toBe('standstill');
  game.mc({ type: 'resume' });
  game.mc({ type: 'cancel-vote' });
  expect(game.refused('MC', { ...call, options: [{ label: 'Lake' }, { label: ' LAKE' }] })).toBe('malformed');
  game.mc(call);
  expect(game.refusal(() => vote('Ana', 0))).toBe('moved-on');
});
