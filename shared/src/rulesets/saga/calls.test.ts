import { expect, test } from 'vitest';
import { Fight, fight, foe, hero } from './play.testkit.ts';

const call = { type: 'call-roll', skill: ' use the  FORCE', dc: 15, text: 'The door is humming' };
const told = (table: Fight) =>
  table
    .seenBy('MC')
    .feed.at(-1)
    ?.lines.map(({ text }) => text);

test('one call asks all who can roll, in one line, and each rolls or declines alone', () => {
  const skills = [{ name: 'Use the Force', bonus: 6 }];
  const table = new Fight([hero('Ana', { skills }), hero('Ben'), hero('Cy')]).set('Cy', { hp: 0 });
  expect(table.refused('MC', { ...call, heroes: ['Cy'] })).toBe('cannot-act');
  expect(table.refused('Ana', call)).toBe('not-allowed');
  table.mc(call);
  expect(told(table)).toEqual([
    'The MC asks Ana and Ben to roll Use the Force (DC 15): “The door is humming”',
  ]);
  table.tap('Ana', 'Roll Use the Force', [9]);
  expect(told(table)).toEqual([expect.stringMatching(/= 15\. Success!$/)]);
  table.answers('Ben', 'pass');
  expect([told(table), table.asked]).toEqual([['Ben does not roll Use the Force.'], []]);
});

test('in a fight it takes no action and holds up no turn, and a new call replaces the old', () => {
  const table = fight('short', hero('Ana'), hero('Ben'), foe('Thug'));
  table.mc({ ...call, heroes: ['Ben'] });
  table.mc({ ...call, heroes: ['Ben', 'Ben'], skill: 'Jump' });
  table.does('Ana', 'end-turn');
  expect([table.up, table.asked]).toEqual(['Ben', ['Ben']]);
  table.answers('Ben', 'roll', [3]);
  expect([table.latest('check-rolled')[0]?.skill, table.left.length]).toEqual(['Jump', 3]);
});

test.each([
  [7, [4], 0.475],
  [8, [2, 4], 0.5236],
  [15, [2, 4, 1], 0.5479],
])('at level %i a Force Point adds the best of %o, and an undo keeps every die', (level, dice, chance) => {
  const table = new Fight([hero('Ana', { level, forcePoints: 1 })]);
  table.mc(call);
  expect(table.button('Ana', 'Roll with a Force').odds?.success).toBeCloseTo(chance, 3);
  table.tap('Ana', 'Roll with a Force', [11, ...dice]);
  const [rolled] = table.latest('check-rolled');
  expect([rolled?.total, rolled?.against?.passed, table.the('Ana').forcePoints]).toEqual([15, true, 0]);
  table.mc({ type: 'undo' });
  table.tap('Ana', 'Roll with a Force');
  expect(table.latest('check-rolled')).toEqual([rolled]);
  table.mc(call);
  expect(table.refused('Ana', table.answer('Ana', 'force'))).toBe('bad-option');
});

test('a call lapses with its scene, and none is made while the next is read out', () => {
  const table = new Fight([hero('Ana')]);
  table.mc(call);
  table.mc({ type: 'together', intents: [{ type: 'set-scene', title: 'Here' }, call] });
  expect(table.asked).toEqual(['Ana']);
  table.mc({ type: 'set-scene', title: 'Later', text: 'Night falls.' });
  expect([table.asked, table.refused('MC', call)]).toEqual([[], 'cannot-act']);
});
