import { expect, test } from 'vitest';
import type { Intent } from '../../engine/entry.ts';
import { cloneWars } from './ruleset.ts';
import { droid, given, ship, threat, trooper, watcher } from './play.testkit.ts';

const table = () =>
  given(
    droid('Bolt'),
    trooper('Rex'),
    watcher('Gran'),
    ship('Comet', ['Bolt']),
    threat('B1', 'minion'),
    threat('Vex', 'major', { hidden: true }),
  );

const mcOnly: Intent[] = [
  { type: 'call-roll', hero: 'Bolt', move: 'fix' },
  { type: 'advise', prompt: 'any', struck: [] },
  { type: 'mc-move', move: 'hurt' },
  { type: 'tempt', hero: 'Rex', text: 'Go on.' },
  { type: 'add-threat', name: 'Tank', rank: 'moderate' },
  { type: 'reveal-threat', threat: 'Vex' },
  { type: 'remove-threat', threat: 'B1' },
  { type: 'correct-threat', threat: 'B1', count: 0 },
  { type: 'add-ship', name: 'Dart' },
  { type: 'correct-ship', ship: 'Comet', name: 'Dart' },
  { type: 'remove-ship', ship: 'Comet' },
  { type: 'correct-hero', hero: 'Bolt', addForward: 3 },
  { type: 'set-battle', on: true },
  { type: 'set-alarm', raised: true },
  { type: 'take-break' },
  { type: 'heal' },
  { type: 'end-adventure' },
  { type: 'start-adventure' },
];

const build = { playbook: 'jedi', name: 'Kit', moves: ['mind-trick'] };
const forBolt: Intent[] = [
  { type: 'create-hero', seat: 'Bolt', ...build },
  { type: 'rebuild-hero', hero: 'Bolt', ...build },
  { type: 'describe-hero', hero: 'Bolt', name: 'Nut' },
  { type: 'write-bond', hero: 'Bolt', index: 0, friend: 'Rex' },
  { type: 'move', hero: 'Bolt', move: 'fix' },
  { type: 'use-move', hero: 'Bolt', move: 'hidden-talents' },
  { type: 'board', hero: 'Bolt', ship: null },
  { type: 'jump', ship: 'Comet' },
];

test('every intent is covered here', () => {
  const covered = [...mcOnly, ...forBolt].map(({ type }) => type);
  expect([...covered, 'answer'].sort()).toEqual(cloneWars.intentTypes.toSorted());
});

test.each(mcOnly)('$type is the MC’s alone', (intent) => {
  const game = table();
  for (const who of ['Bolt', 'Gran']) expect(game.refused(who, intent)).toBe('not-allowed');
});

test.each(forBolt)('$type is for the hero’s player and the MC', (intent) => {
  for (const who of ['Rex', 'Gran']) expect(table().refused(who, intent)).toBe('not-allowed');
  for (const who of ['Bolt', 'MC']) {
    const game = table();
    expect(game.as(who, intent, intent.type === 'move' ? [1, 1] : []).actor).toBe(game.seat(who));
  }
});

test('a choice follows the hero to their new player', () => {
  const game = table();
  game.roll('Bolt', 'fix', 10);
  const answer = game.answer('Bolt', 'learn');
  expect(game.refused('Rex', answer)).toBe('not-allowed');
  expect(game.refusal(() => game.correct('Bolt', { seat: 'Gran' }))).toBe('not-allowed');
  game.correct('Bolt', { seat: 'Rex' });
  expect(game.refused('Bolt', answer)).toBe('not-allowed');
  game.as('Rex', answer);
  expect(game.prompts('Bolt')).toEqual([]);
});

test.each([
  ['unknown-intent', { type: 'win' }],
  ['malformed', { type: 'move', hero: 'Bolt', move: 'dance' }],
  ['malformed', { type: 'move', hero: 'Bolt', move: 'fix', total: 12 }],
  ['not-found', { type: 'move', hero: 'nobody', move: 'fix' }],
  ['no-change', { type: 'correct-hero', hero: 'Bolt' }],
  // These two fail after part of their work is done.
  ['bad-scores', { type: 'correct-hero', hero: 'Bolt', scores: { agility: 3, force: 1 } }],
  ['not-found', { type: 'add-ship', name: 'Dart', crew: ['Rex', 'nobody'] }],
])('%s leaves the log and the state unchanged: %j', (code, intent) => {
  expect(table().refused('MC', intent)).toBe(code);
});
