import { describe, expect, test } from 'vitest';
import { mcMoveIds } from './mc-moves.ts';
import { droid, given, jedi, ship, threat, trooper } from './play.testkit.ts';

test.each(mcMoveIds)('a soft %s is only a warning', (move) => {
  const game = given(jedi('Ana'));
  const before = game.state.game;
  game.hardMove(move, ['Ana'], { hard: false, cost: 'angry' });
  expect(game.state.game).toEqual(before);
  const lines = game.seenBy('Ana').feed.at(-1)?.lines;
  expect(lines).toHaveLength(1);
  expect(lines?.[0]?.takeover).toBeUndefined();
});

test.each([
  ['separate', { separated: true }],
  ['capture', { separated: true, conditions: ['unarmed'] }],
  ['trade-blows', { conditions: ['injured'] }],
  ['hurt', { conditions: ['injured'] }],
  ['take-their-things', { conditions: ['unarmed'] }],
  ['turn-their-gear', { conditions: ['unarmed'] }],
  ['put-in-a-spot', {}],
  ['trouble-far-off', {}],
  ['trouble-coming', {}],
  ['name-the-price', {}],
  ['opportunity', {}],
  ['turn-it-back', {}],
])('a hard %s takes over every screen and does %j to its target alone', (move, change) => {
  const game = given(jedi('Ana'), droid('Bolt'));
  const [ana, bolt] = [game.hero('Ana'), game.hero('Bolt')];
  game.hardMove(move, ['Ana'], { text: 'The floor gives way!' });
  expect([game.hero('Ana'), game.hero('Bolt')]).toEqual([{ ...ana, ...change }, bolt]);
  expect(game.seenBy('Bolt').feed.at(-1)?.lines[0]?.takeover?.body).toBe('The floor gives way!');
});

test('aboard, it is the ship’s gear that turns', () => {
  const game = given(jedi('Ana'), ship('Comet', ['Ana']));
  game.hardMove('turn-their-gear', ['Ana']);
  expect([game.ship('Comet')?.conditions, game.hero('Ana').conditions]).toEqual([['guns-jammed'], []]);
});

test('a move at the whole table makes everyone pay, except whoever sits out', () => {
  const game = given(jedi('Ana'), trooper('Rex'), droid('Bolt'));
  game.mc({ type: 'sit-out', character: 'Bolt', out: true });
  game.hardMove('make-them-pay', []);
  expect(['Ana', 'Rex', 'Bolt'].map((name) => game.prompts(name))).toEqual([['cost'], ['cost'], []]);
});

test('an imposed Cost must be named and must bite', () => {
  const game = given(jedi('Ana', { conditions: ['angry'] }), droid('Bolt'));
  const impose = (cost?: string) => game.refusal(() => game.hardMove('impose-cost', ['Ana'], { cost }));
  expect(impose()).toBe('malformed');
  for (const cost of ['angry', 'troopers', 'guns-jammed', 'lose-ship']) expect(impose(cost)).toBe('no-bite');
  game.hardMove('impose-cost', ['Ana', 'Bolt'], { cost: 'angry' });
  expect(game.latest('cost-paid')).toMatchObject([{ hero: game.id('Bolt'), imposed: true }]);
  expect(game.hero('Bolt').conditions).toEqual(['angry']);
});

test('clankers arrive by number or by dice, join their own group, and start a battle', () => {
  const game = given(jedi('Ana'));
  game.hardMove('clankers-arrive', [], {}, [2, 3]);
  expect([game.left('Battle Droids'), game.state.game.battle]).toEqual([5, true]);
  game.hardMove('clankers-arrive', [], { grow: { threat: 'Battle Droids', by: '1d6+2' } }, [4]);
  expect(game.left('Battle Droids')).toBe(11);
  game.hardMove('clankers-arrive', [], { foe: { name: 'battle  droids', rank: 'minion', count: 4 } });
  expect(game.left('Battle Droids')).toBe(15);
  const badDice = { foe: { name: 'Tank', rank: 'moderate', count: 'lots' } };
  expect(game.refusal(() => game.hardMove('clankers-arrive', [], badDice))).toBe('bad-dice');
});

test('a miss is answered by a move at that hero, or by the MC saying it aloud', () => {
  const game = given(jedi('Ana'), trooper('Rex'));
  game.roll('Ana', 'fix', 4);
  game.roll('Rex', 'fix', 4);
  game.hardMove('hurt', ['Ana']);
  expect([game.prompts('Ana'), game.prompts('Rex')]).toEqual([[], ['miss']]);
  expect(game.refusal(() => game.pick('Rex', 'aloud'))).toBe('not-allowed');
  game.mc(game.answer('Rex', 'aloud'));
  expect(game.prompts('Rex')).toEqual([]);
});

test.each(['fight', 'stunt', 'fix', 'negotiate', 'read'] as const)(
  'a missed %s suggests moves that fire in one tap',
  (move) => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.roll('Ana', move, 6);
    const ideas = game.paper.offers(game.seat('MC')).filter(({ group }) => group === 'miss');
    expect(ideas.length).toBeGreaterThanOrEqual(3);
    game.mc(ideas[0]!.intent!);
    expect(game.prompts('Ana')).toEqual([]);
    expect(game.refused('MC', ideas[1]!.intent!)).toBe('stale-prompt');
  },
);

describe('a hidden threat', () => {
  const ambush = threat('Ambush', 'minion', { count: 5, hidden: true });

  test('leaves no trace for a player, from first to last', () => {
    const game = given(jedi('Ana'));
    const before = game.seenBy('Ana');
    game.mc({ type: 'add-threat', name: 'Ambush', rank: 'minion', count: '1d6', hidden: true }, [3]);
    game.mc({ type: 'correct-threat', threat: 'Ambush', count: 9 });
    expect(game.seenBy('MC').view.game.hidden[game.id('Ambush')]?.count).toBe(9);
    expect(game.seenBy('Ana')).toEqual(before);
    game.mc({ type: 'remove-threat', threat: 'Ambush' });
    expect(game.state.game.hidden).toEqual({});
    expect(game.seenBy('Ana')).toEqual(before);
  });

  test('is ignored by the rules', () => {
    const game = given(jedi('Ana', { moves: ['lightsaber-attack'] }), threat('Tank', 'moderate'), ambush);
    expect(game.refusal(() => game.roll('Ana', 'fight', [], { target: 'Ambush' }))).toBe('bad-target');
    const reward = { kind: 'destroy', threat: 'Ambush' };
    expect(game.refused('MC', { type: 'tempt', hero: 'Ana', text: 'Now!', reward })).toBe('bad-reward');
    game.roll('Ana', 'fight', 10);
    expect(game.options('Ana')).toEqual(['destroy:Tank']);
    game.pick('Ana', 'destroy:Tank');
    expect(game.latest('threat-hit')).toHaveLength(1);
  });

  test('arrives for everyone when it is revealed', () => {
    const game = given(jedi('Ana'), ambush);
    game.mc({ type: 'reveal-threat', threat: 'Ambush' });
    expect(game.seenBy('Ana').view.game).toMatchObject({
      battle: true,
      threats: { [game.id('Ambush')]: { count: 5 } },
    });
    expect(game.refused('MC', { type: 'reveal-threat', threat: 'Ambush' })).toBe('not-found');
  });
});

test('intents sent together are one entry, or nothing at all', () => {
  const game = given(jedi('Ana'), threat('B1', 'minion', { count: 6 }));
  const intents = [
    { type: 'remove-threat', threat: 'B1' },
    { type: 'set-scene', title: 'Elsewhere' },
  ];
  expect(game.refused('Ana', { type: 'together', intents })).toBe('not-allowed');
  expect(game.refused('MC', { type: 'together', intents: [...intents, intents[0]] })).toBe('not-found');
  expect(game.refused('MC', { type: 'together', intents: [{ type: 'undo' }] })).toBe('not-allowed');
  game.mc({ type: 'together', intents });
  expect([game.left('B1'), game.state.story.scene?.title]).toEqual([0, 'Elsewhere']);
  game.mc({ type: 'undo' });
  expect([game.left('B1'), game.state.story.scene]).toEqual([6, null]);
});

test('a newcomer boards the ship only if all their friends are on it', () => {
  const game = given(jedi('Ana'), ship('Comet', ['Ana']), droid('Bolt'));
  expect(game.hero('Bolt').ship).toBe(game.id('Comet'));
  game.mc({ type: 'board', hero: 'Ana', ship: null });
  jedi('Late')(game);
  expect(game.hero('Late').ship).toBeNull();
});
