import { afterEach, expect, test, vi } from 'vitest';
import { Outbox, type Letter } from './outbox.ts';

function given(shelved = new Map<string, Letter>()) {
  const sent: { id: string; intent: any }[] = [];
  const refusals: string[] = [];
  const outbox = new Outbox(
    {
      all: () => [...shelved.values()].reverse(),
      put: (letter) => shelved.set(letter.id, letter),
      remove: (id) => shelved.delete(id),
    },
    { changed: () => undefined, refused: ({ code }) => refusals.push(code) },
  );
  const connect = () => outbox.connect((envelope) => sent.push(envelope));
  const answer = (code?: string) =>
    outbox.acknowledge({ id: sent.at(-1)!.id, ...(code && { error: { code, message: '' } }) });
  return { outbox, sent, shelved, refusals, connect, answer };
}

const say = (text: string) => ({ type: 'chat', text });

afterEach(() => void vi.useRealTimers());

test('what was tapped offline goes out in order after a reload, under the same ids', () => {
  const before = given();
  ['one', 'two', 'three'].forEach((text) => before.outbox.post(say(text)));
  const ids = [...before.shelved.keys()];
  const { sent, connect, answer, shelved } = given(before.shelved);
  connect();
  ids.forEach(() => answer());
  expect(sent).toEqual(['one', 'two', 'three'].map((text, index) => ({ id: ids[index], intent: say(text) })));
  expect(shelved.size).toBe(0);
});

test('an unanswered letter is sent again on each new link, and a late second answer does not skip the next', () => {
  const { outbox, sent, connect, answer, shelved } = given();
  connect();
  void outbox.post(say('one'));
  void outbox.post(say('two'));
  outbox.connect();
  connect();
  answer();
  outbox.acknowledge({ id: sent[0]!.id });
  expect(sent.map(({ intent }) => intent.text)).toEqual(['one', 'one', 'two']);
  expect(sent[0]!.id).toBe(sent[1]!.id);
  expect(shelved.size).toBe(1);
});

test('a double tap is one letter', async () => {
  const { outbox, sent, connect, answer } = given();
  connect();
  const taps = [1, 2].map(() => outbox.post({ type: 'roll', dice: '2d6' }));
  answer();
  expect(await Promise.all(taps)).toEqual([true, false]);
  expect(sent).toHaveLength(1);
});

test('the same words typed twice offline are both sent', () => {
  const { outbox, sent, connect, answer } = given();
  const words = ['yes', 'yes', 'no', 'no'];
  words.forEach((text) => outbox.post(say(text)));
  connect();
  words.forEach(() => answer());
  expect(sent.map(({ intent }) => intent.text)).toEqual(words);
});

test('a letter keeps what it replied to through a reload and says how long it waited, and an older one goes as it is', () => {
  const roll = { type: 'roll', dice: '2d6' };
  const shelved = new Map<string, Letter>([
    ['old', { id: 'old', intent: roll, at: 1 }],
    ['new', { id: 'new', intent: roll, at: Date.now() - 60_000, replyTo: { scene: 'hangar' } }],
  ]);
  const { sent, connect, answer } = given(shelved);
  connect();
  answer();
  expect(sent).toEqual([
    { id: 'old', intent: roll },
    { id: 'new', intent: roll, replyTo: { scene: 'hangar', waited: expect.closeTo(60_000, -4) } },
  ]);
});

test('“not now” is tried again, and “no” is told once', async () => {
  vi.useFakeTimers();
  const { outbox, sent, connect, answer, refusals, shelved } = given();
  connect();
  const done = outbox.post(say('one'));
  answer('not-saved');
  vi.runAllTimers();
  answer('muted');
  vi.runAllTimers();
  expect([await done, sent.length, refusals, shelved.size]).toEqual([false, 2, ['muted'], 0]);
});
