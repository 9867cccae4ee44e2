import { describe, expect, test } from 'vitest';
import { given, jedi, settings, threat, trooper } from './play.testkit.ts';
import { waiting } from './prompts.ts';

test.each([
  [6, ['miss']],
  [7, ['result', 'cost']],
  [9, ['result', 'cost']],
  [10, ['result']],
])('a total of %i asks for %j', (total, asked) => {
  const game = given(jedi('Ana'));
  game.roll('Ana', 'stunt', total);
  const seen = game.prompts('Ana');
  if (total > 6) {
    game.pick('Ana', 'seize');
    seen.push(...game.prompts('Ana'));
  }
  expect(seen).toEqual(asked);
});

test('forwards add up without a cap, and are spent together', () => {
  const game = given(trooper('Rex'));
  for (const addForward of [3, 3, -1]) game.correct('Rex', { addForward });
  expect(game.roll('Rex', 'fight', [6, 6]).total).toBe(19);
  expect(game.hero('Rex').forwards).toEqual([]);
});

test('an open choice stops that hero and nobody else, and a miss stops nobody', () => {
  const game = given(jedi('Ana'), trooper('Rex'));
  game.roll('Ana', 'stunt', 8);
  expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('cannot-move');
  game.pick('Ana', 'seize');
  expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('cannot-move');
  game.roll('Rex', 'fix', 3);
  game.roll('Rex', 'fix', 10);
  expect(game.prompts('Rex')).toEqual(['result']);
});

test('a doubled tap does not land on the next prompt', () => {
  const game = given(jedi('Ana'));
  game.roll('Ana', 'stunt', 8);
  const tap = game.answer('Ana', 'seize');
  game.as('Ana', tap);
  expect(game.refused('Ana', tap)).toBe('stale-prompt');
});

test('a Fight starts a battle, even on a miss, and other moves do not', () => {
  const game = given(jedi('Ana'));
  game.roll('Ana', 'stunt', 4);
  expect(game.state.game.battle).toBe(false);
  game.roll('Ana', 'fight', 4);
  expect(game.state.game.battle).toBe(true);
});

describe('ask first', () => {
  const asking = (more = {}) => {
    const game = given(jedi('Ana'), threat('Tank', 'moderate'), settings({ askFirst: true, ...more }));
    game.correct('Ana', { addForward: 1 });
    game.as('Ana', { type: 'move', hero: 'Ana', move: 'fight', target: 'Tank' });
    return game;
  };

  test('the move waits until the MC allows it', () => {
    const game = asking();
    expect(game.refusal(() => game.pick('Ana', 'allow'))).toBe('not-allowed');
    expect(game.refusal(() => game.pick('Ana', 'just-works'))).toBe('not-allowed');
    expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('cannot-move');
    game.mc(game.answer('Ana', 'allow'), [4, 4]);
    expect(game.latest('move-rolled')).toMatchObject([
      { total: 10, roll: { attempt: { target: game.id('Tank') } } },
    ]);
  });

  test('“it just works” needs no dice, no forward and no Cost', () => {
    const game = asking();
    game.mc(game.answer('Ana', 'just-works'));
    game.pick('Ana', 'destroy:Tank');
    expect(game.prompts('Ana')).toEqual([]);
    expect(game.hero('Ana').forwards).toHaveLength(1);
  });

  test('the MC can change the move, which the player then rolls without asking', () => {
    const game = asking();
    game.mc(game.answer('Ana', 'change:stunt'));
    expect(game.refusal(() => game.roll('Ana', 'fight', []))).toBe('cannot-move');
    game.roll('Ana', 'stunt', 10);
    expect(game.prompts('Ana')).toEqual(['result']);
  });

  test('a request whose target has gone cannot be rolled, but can be dropped', () => {
    const game = asking();
    game.mc({ type: 'remove-threat', threat: 'Tank' });
    expect(game.refused('MC', game.answer('Ana', 'allow'))).toBe('bad-target');
    game.pick('Ana', 'cancel');
    expect(game.prompts('Ana')).toEqual([]);
  });

  test('with real dice, the player throws them after the MC allows it', () => {
    const game = asking({ realDice: true });
    const thrown = { type: 'move', hero: 'Ana', move: 'fight', faces: [1, 2] };
    game.mc(game.answer('Ana', 'allow'));
    game.as('Ana', thrown);
    expect(game.latest('move-rolled')).toMatchObject([{ total: 5, realDice: true }]);
    expect(game.refused('Ana', thrown)).toBe('ask-first');
  });

  test('the MC is told the aim and the sum, and real dice keep both', () => {
    const game = given(
      jedi('Ana'),
      trooper('Ben'),
      threat('Tank', 'moderate'),
      settings({ askFirst: true, realDice: true }),
    );
    const offered = (who: string, label: string) =>
      game.paper.offers(game.seat(who)).find((each) => each.label === label);
    for (const index of [0, 1])
      game.as('Ana', { type: 'write-bond', hero: 'Ana', index, friend: game.id('Ben') });
    game.as('Ana', { type: 'move', hero: 'Ana', move: 'read', target: 'Ben' });
    expect(waiting(game.seenBy('MC').view)).toMatchObject([
      { question: 'Ana wants to Read a Person, aimed at Ben' },
    ]);
    expect(offered('MC', 'Roll it')?.detail).toBe('Two dice +2 Bonds');
    game.mc(game.answer('Ana', 'allow'));
    game.as('Ana', { ...offered('Ana', 'Read a Person')!.intent!, faces: [4, 4] });
    expect(game.latest('move-rolled')).toMatchObject([
      { total: 10, roll: { attempt: { target: game.id('Ben') } } },
    ]);
  });

  test('an allowed roll whose target has gone can still be thrown', () => {
    const game = asking({ realDice: true });
    game.mc(game.answer('Ana', 'allow'));
    game.mc({ type: 'remove-threat', threat: 'Tank' });
    const fight = game.paper
      .offers(game.seat('Ana'))
      .find(({ icon, group }) => group === 'move' && icon === 'fight');
    game.as('Ana', { ...fight!.intent!, faces: [1, 2] });
    expect(game.latest('move-rolled')).toMatchObject([{ roll: { attempt: { target: null } } }]);
  });
});

test('a called roll can be replaced, declined, or lapse when the hero is knocked out', () => {
  const game = given(jedi('Ana'));
  const call = (move: string) => game.mc({ type: 'call-roll', hero: 'Ana', move });
  call('fix');
  call('stunt');
  expect(game.prompts('Ana')).toEqual(['call']);
  expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('cannot-move');
  game.pick('Ana', 'cancel');
  expect(game.prompts('Ana')).toEqual([]);
  call('fix');
  game.correct('Ana', { unconscious: true });
  expect(game.prompts('Ana')).toEqual([]);
  expect(game.refusal(() => call('fix'))).toBe('cannot-move');
});

test('a Stunt that is undone keeps its dice, and real ones cannot replace them', () => {
  const game = given(jedi('Ana'));
  const stunt = { type: 'move', hero: 'Ana', move: 'stunt' };
  game.mc({ type: 'settings', realDice: true });
  game.as('Ana', stunt, [1, 3]);
  game.mc({ type: 'undo' });
  expect(game.refused('Ana', { ...stunt, faces: [6, 6] })).toBe('not-allowed');
  game.as('Ana', stunt);
  expect(game.latest('move-rolled')).toMatchObject([{ faces: [1, 3] }]);
});

test('real dice need the setting and two true faces, and are marked in the log', () => {
  const game = given(jedi('Ana'));
  const thrown = (...faces: number[]) => ({ type: 'move', hero: 'Ana', move: 'stunt', faces });
  expect(game.refused('Ana', thrown(6, 6))).toBe('no-real-dice');
  game.mc({ type: 'settings', realDice: true });
  for (const faces of [[0, 3], [7, 1], [1.5, 2], [3], [1, 2, 3]]) {
    expect(game.refused('Ana', thrown(...faces))).toBe('malformed');
  }
  expect(game.roll('Ana', 'stunt', [1, 1]).realDice).toBe(false);
  game.as('Ana', thrown(5, 4));
  expect(game.latest('move-rolled')).toMatchObject([{ faces: [5, 4], total: 10, realDice: true }]);
});
