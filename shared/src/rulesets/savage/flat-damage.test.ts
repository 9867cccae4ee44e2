import { expect, test } from 'vitest';
import { Play } from './play.testkit.ts';

test.each([
  ['4', [], { shaken: false, wounds: 0 }],
  [' 9 ', [], { shaken: true, wounds: 1 }],
  ['D6 + 6', [3], { shaken: true, wounds: 1 }],
])('the GM deals %j against Toughness 5', (damage, dice, after) => {
  const play = new Play().hero('Ana');
  play.do('Ana', 'damage', { damage }, dice, 'MC');
  expect(play.is('Ana')).toMatchObject(after);
});

test('a hard move hurts by a flat number too', () => {
  const play = new Play().hero('Ana');
  play.mc({ type: 'mc-move', move: 'hurt', hard: true, damage: '13' });
  expect(play.is('Ana')).toMatchObject({ wounds: 2 });
});

test.each(['100', '-3', 'lots'])('%j is refused with what would do', (damage) => {
  const play = new Play().hero('Ana');
  expect(() => play.do('Ana', 'damage', { damage }, [], 'MC')).toThrow(/or a number up to 99/);
});
