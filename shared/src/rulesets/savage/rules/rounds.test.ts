import { expect, test } from 'vitest';
import { cardName } from '../cards.ts';
import { joker, Play } from '../play.testkit.ts';

const pair = (edges: string[] = [], status = {}) =>
  new Play()
    .hero(
      'Ana',
      'Shooting d8, Notice d8, Taunt d12, Spirit d10',
      { edges, weapons: ['blaster', 'blaster'] },
      status,
    )
    .foe('Thug');
const miss = [1, 2];

test('aces go first, and ties go spades, hearts, diamonds, clubs', () => {
  const play = new Play().foe('A').foe('B').foe('C').foe('D').foe('E').fight(45, 47, 48, 44, 46);
  expect(play.game.order?.slots.map(({ rank }) => cardName(rank))).toEqual([
    'ace of clubs',
    ...['spades', 'hearts', 'diamonds', 'clubs'].map((suit) => `king of ${suit}`),
  ]);
  expect(play.turn).toBe('C');
});

test('actions are declared, each extra one is −2 to all, and turns are kept to', () => {
  const play = pair().fight(30, 2);
  expect(play.why(() => play.attack('Thug', 'Ana', [], { weapon: null }))).toBe('It is not Thug’s turn.');
  play.attack('Ana', 'Thug', miss, { actions: 2 });
  expect(play.why(() => play.attack('Ana', 'Thug', [], { offHand: true }))).toContain('twice');
  expect(play.why(() => play.do('Ana', 'run'))).toContain('Run before');
  play.attack('Ana', 'Thug', miss, { weapon: 1, offHand: true });
  expect(play.modifiers).toEqual({ '2 actions': -2, 'Off hand': -2 });
  expect(play.why(() => play.do('Ana', 'reload', { weapon: 0 }))).toContain('2 actions, as declared');
});

test('Two-Fisted and Ambidextrous make a second attack free', () => {
  const play = pair(['two-fisted', 'ambidextrous']).fight(30, 2);
  play.attack('Ana', 'Thug', miss);
  play.attack('Ana', 'Thug', miss, { weapon: 1, offHand: true });
  expect(play.modifiers).toEqual({});
});

test('aiming takes the turn and is +2 once, and the Obese run with a d4', () => {
  const play = pair(['obese']).fight(30, 2);
  play.do('Ana', 'aim');
  play.do('Ana', 'end-turn');
  play.do('Thug', 'end-turn', {}, play.draws([31, 3]));
  play.attack('Ana', 'Thug', [1, 1]);
  expect([play.modifiers, play.is('Ana').aimed]).toEqual([{ Aim: 2 }, false]);
  play.mc({ type: 'undo' });
  play.do('Ana', 'run', {}, [4]);
  expect(play.latest('figure-ran')).toMatchObject([{ sides: 4 }]);
});

test.each([
  [[], 3, 'Ana is Shaken, and can only move.'],
  [[], 4, 'Ana has no action left this turn.'],
  [['combat-reflexes'], 2, 'Ana has no action left this turn.'],
  [['construct'], 6, null],
])('Shaken, with %j and Spirit of %i', (edges, face, why) => {
  const play = pair(edges, { shaken: true });
  expect(play.values('Ana').pace).toBe(3);
  play.mc({ type: 'start-fight' }, [30, 2, face, 1]);
  if (why) expect(play.why(() => play.attack('Ana', 'Thug', []))).toBe(why);
  else expect(play.attack('Ana', 'Thug', miss).events).not.toEqual([]);
});

test('a benny ends Shaken, once', () => {
  const play = pair([], { shaken: true, bennies: 2 });
  play.do('Ana', 'shake-off');
  expect(play.why(() => play.do('Ana', 'shake-off'))).toBe('Ana is not Shaken.');
  expect(play.is('Ana').bennies).toBe(1);
});

test.each([
  [30, [3, 5, 1], 'Ana'],
  [30, [5, 5, 1], 'Thug'],
  [joker, [], 'Ana'],
])('holding card %i and stepping in on %j, the turn is %s’s', (card, dice, turn) => {
  const play = pair().hero('Ben').fight(card, 20, 10);
  play.do('Ana', 'hold');
  play.do('Ana', 'step-in', {}, dice);
  expect(play.turn).toBe(turn);
  play.do(turn, 'end-turn');
  expect(play.turn).toBe(turn === 'Ana' ? 'Thug' : 'Ana');
});

test('Danger Sense starts an ambush on Hold, with the foes', () => {
  const play = pair(['danger-sense']).hero('Ben');
  play.mc({ type: 'start-fight', ambush: true }, [6, 1, 9]);
  expect(play.game.order?.slots.map(({ stands }) => stands)).toEqual(['holding', 'holding', 'begun']);
});

test('a test of will gives +2 to the next action on them, and a raise shakes', () => {
  const play = pair();
  play.do('Ana', 'test-will', { target: 'Thug', skill: 'taunt' }, [3, 7, 1]);
  expect([play.roll.trait, play.is('Thug').shaken]).toEqual(['smarts', true]);
  play.attack('Ana', 'Thug', [1, 1]);
  expect([play.modifiers, play.is('Ana').edgeOver]).toEqual([{ 'Test of will': 2 }, null]);
});

test.each([
  ['alertness', 'notice', undefined],
  ['ace', 'boating', undefined],
  ['woodsman', 'stealth', 'wild'],
  ['bounty-hunter', 'common-knowledge', 'quarry'],
  ['bounty-hunter', 'streetwise', 'quarry'],
  ['slicer', 'knowledge:Law', 'computer'],
  ['slicer', 'repair', 'computer'],
])('%s is +2 to %s (%s)', (edge, trait, when) => {
  const play = pair([edge]);
  const bonuses = (more = {}) => (
    play.do('Ana', 'trait-roll', { trait, ...more }, miss),
    Object.values(play.modifiers).filter((value) => value > 0)
  );
  expect(bonuses()).toEqual(when ? [] : [2]);
  if (when) expect(bonuses({ when: [when] })).toEqual([2]);
});

test('a v1 droid stops without its link, and a Droideka takes an action to roll', () => {
  const play = pair()
    .add('battle-droid-v1')
    .add('droideka')
    .set('Battle Droid v1', { linked: false })
    .fight(1, 2, 30, 29);
  expect(play.why(() => play.attack('Battle Droid v1', 'Ana', []))).toContain('lost its link');
  play.do('Battle Droid v1', 'end-turn');
  play.do('Droideka', 'change-form');
  expect(play.values('Droideka').pace).toBe(12);
  expect(play.why(() => play.attack('Droideka', 'Ana', []))).toContain('1 action');
});
