import { expect, test } from 'vitest';
import { clipped, counted, listed, loosely, oneLine, sentence, signed, tidy } from './words.ts';

test.each([
  ['Windows and old Mac line ends', 'a\r\nb\rc\u2028d', 'a\nb\nc\nd'],
  ['a pasted BOM, tab and zero-width space', '\ufeff a\tb\u200b ', 'a b'],
  ['terminal controls', 'a\u001b[2J\u0007\u009bb', 'a[2Jb'],
  ['direction overrides', '\u202eAna\u2066', 'Ana'],
  ['half an emoji', 'a\ud83d', 'a'],
  ['an accent typed in two parts', 'Zoe\u0308', 'Zoë'],
])('tidy mends %s', (_, typed, clean) => {
  expect(tidy(typed)).toBe(clean);
});

test.each(['👩‍👩‍👧', 'می\u200cخواهم', 'אנה', '小明', 'Twi’lek', '<b>Rex</b>'])('%s is kept as typed', (text) => {
  expect(oneLine(text)).toBe(text);
});

test('one line has single plain spaces', () => {
  expect(oneLine(' Obi\u00a0 Wan\n\nKenobi\u3000')).toBe('Obi Wan Kenobi');
});

test('loose matching ignores case, accents, width and spacing', () => {
  expect(loosely('  PADMÉ   Ａmidala')).toBe('padme amidala');
});

test.each([
  'Run!',
  'Why?',
  'Well…',
  'He said “go.”',
  'He said ‘go.’',
  '行こう。',
  '行こう！',
  'لماذا؟',
  'चलो।',
])('%s is a sentence already', (text) => {
  expect(sentence(text)).toBe(text);
});

test('other words get a full stop', () => {
  expect(sentence('Run')).toBe('Run.');
});

test('clipping counts characters and never halves one', () => {
  expect([clipped('🚀🚀🚀', 3), clipped('🚀🚀🚀🚀', 3)]).toEqual(['🚀🚀🚀', '🚀🚀…']);
});

test('numbers and lists read as they are said', () => {
  expect([-1, 0, 2].map(signed)).toEqual(['−1', '+0', '+2']);
  expect([0, 1, 2].map((count) => counted(count, 'die', 'dice'))).toEqual(['0 dice', '1 die', '2 dice']);
  expect([[], ['A'], ['A', 'B'], ['A', 'B', 'C']].map(listed)).toEqual(['', 'A', 'A and B', 'A, B and C']);
});
