import { expect, test } from 'vitest';
import { cancelledIn, linesInEffect, type FeedItem } from './line.ts';

/** Capitals are play, small letters are chat, and `u>A` restores the game as of A. */
function feed(story: string): FeedItem[] {
  return story.split(' ').map((word) => {
    const [id = '', restores] = word.split('>');
    return {
      id,
      at: 0,
      lines: [],
      ...(restores && { restores }),
      ...(/[A-Z]/.test(id) && { undoable: true }),
    };
  });
}

test.each([
  ['A B C', ''],
  ['A B c D u>A', 'BD'],
  ['A B u>A C', 'B'],
  ['A B u>A r>B', ''],
  ['A B C u>B v>A r>u', 'C'],
  ['A B u>A C r>B', 'C'],
  ['A B u>A C v>u', 'BC'],
  ['C D u>A E', 'CD'],
])('in “%s”, “%s” is cancelled', (story, cancelled) => {
  expect([...cancelledIn(feed(story))].sort().join('')).toBe(cancelled);
});

test('a cancelled item keeps only its firm lines', () => {
  const items: FeedItem[] = [
    { id: 'a', at: 0, undoable: true, lines: [{ text: 'Kept' }] },
    { id: 'b', at: 0, undoable: true, lines: [{ text: 'Gone' }, { text: 'Firm', firm: true }] },
    { id: 'u', at: 0, restores: 'a', lines: [] },
  ];
  expect(linesInEffect(items).map(({ text }) => text)).toEqual(['Kept', 'Firm']);
});
