import { expect, test } from 'vitest';
import { z } from 'zod';
import * as field from './fields.ts';

const readName = (typed: string) => field.read(field.name, typed, 'name');

test('a name is tidied before it is measured, in characters', () => {
  expect(readName(`\ufeff  ${'🚀'.repeat(40)}\r\n`)).toBe('🚀'.repeat(40));
  expect(readName('e\u0301'.repeat(40))).toBe('é'.repeat(40));
  expect(() => readName('a'.repeat(41))).toThrow('The name is too long: use at most 40 characters.');
});

test.each(['', ' \n\t', '\u200b\ufeff', '\u00a0\u3000'])('the name %j is empty', (typed) => {
  expect(() => readName(typed)).toThrow('The name cannot be empty.');
});

test('a passage keeps its paragraphs, and a line does not', () => {
  expect(field.passage.parse('One.\r\n\r\nTwo.\r\n')).toBe('One.\n\nTwo.');
  expect(field.line.parse('One.\r\n\r\nTwo.\r\n')).toBe('One. Two.');
});

test('recorded text reads back untouched', () => {
  expect(field.text.parse(' Zoe\u0308\r\n')).toBe(' Zoe\u0308\r\n');
});

test('an id forgives case and padding', () => {
  expect(field.id.parse(' Force-Push\n')).toBe('force-push');
});

test.each(['', '1st', 'two words', '__proto__', 'Constructor', 'a'.repeat(81)])('%j is no id', (typed) => {
  expect(() => field.read(field.id, typed, 'hero')).toThrow('The hero is not a valid id.');
});

const order = field.intent('order', {
  size: z.int().min(1).max(6),
  side: z.enum(['light', 'dark']).optional(),
  crew: z.array(field.name).max(2).optional(),
});

test.each([
  [{ size: undefined }, 'The size is missing.'],
  [{ size: '3' }, 'The size must be of type number.'],
  [{ size: 1.5 }, 'The size must be a whole number.'],
  [{ size: 0 }, 'The size must be at least 1.'],
  [{ size: 7 }, 'The size can be at most 6.'],
  [{ side: 'grey' }, 'The side must be one of: light, dark.'],
  [{ crew: ['A', 'B', 'C'] }, 'The crew can hold at most 2.'],
  [{ crew: ['A', ' '] }, 'The crew.1 cannot be empty.'],
  [{ 'col\u001bour': 1 }, 'The action has a field that does not belong: colour.'],
])('%j is refused with the field and the cause', (change, message) => {
  const read = () => field.read(order, { type: 'order', size: 1, ...change }, 'action');
  expect(read).toThrow(expect.objectContaining({ code: 'malformed', message }));
});
