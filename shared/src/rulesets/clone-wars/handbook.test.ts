import { expect, test } from 'vitest';
import { playbookMoves } from './effects.ts';
import { handbook } from './handbook.ts';
import { conditions, moves } from './terms.ts';

const points = handbook.flatMap((page) => page.points);

test('every move, condition and playbook move is explained, as the game’s own rule', () => {
  for (const { name } of [moves, conditions, playbookMoves].flatMap((terms) => Object.values(terms))) {
    expect(
      points.some(({ text, ruling }) => text.startsWith(name) && !ruling),
      name,
    ).toBe(true);
  }
});

test('each page has its own picture, and marks our rulings', () => {
  expect(handbook.map(({ icon }) => icon).join(' ')).toBe(
    'dice hero fight cost angry ship minion mc tempted talents finish',
  );
  for (const page of handbook)
    expect(
      page.points.some(({ ruling }) => ruling),
      page.title,
    ).toBe(true);
});

test('points are short, whole and said once', () => {
  expect(
    points.filter(({ text }) => text.length > 170 || !text.endsWith('.') || /undefined|\.\./.test(text)),
  ).toEqual([]);
  expect(new Set(points.map(({ text }) => text)).size).toBe(points.length);
});
