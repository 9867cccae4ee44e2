import { describe, expect, test } from 'vitest';
import { droid, given, jedi, ship, trooper, type Play } from './play.testkit.ts';

test('a Jedi alone on foot may be Tempted; a trooper aboard has the ship and the squad to lose', () => {
  const alone = given(jedi('Ana'));
  alone.oweCost('Ana');
  const rest = ['alarm', 'unconscious', 'separated', 'other'];
  expect(alone.options('Ana')).toEqual(['angry', 'injured', 'unarmed', 'tempted', ...rest]);
  const aboard = given(trooper('Rex'), ship('Comet', ['Rex']));
  aboard.oweCost('Rex');
  expect(aboard.options('Rex')).toEqual([
    'angry',
    'injured',
    'unarmed',
    'guns-jammed',
    'hyperdrive-broken',
    'shields-down',
    'troopers:Rex',
    ...rest,
  ]);
});

test.each<[string, (game: Play) => unknown]>([
  ['angry', (game) => game.hero('Ana').conditions.includes('angry')],
  ['injured', (game) => game.hero('Ana').conditions.includes('injured')],
  ['unarmed', (game) => game.hero('Ana').conditions.includes('unarmed')],
  ['tempted', (game) => game.hero('Ana').conditions.includes('tempted')],
  ['guns-jammed', (game) => game.ship('Comet')?.conditions.includes('guns-jammed')],
  ['hyperdrive-broken', (game) => game.ship('Comet')?.conditions.includes('hyperdrive-broken')],
  ['alarm', (game) => game.state.game.alarm],
  ['separated', (game) => game.hero('Ana').separated],
])('%s lands, and is not offered while it holds', (cost, holds) => {
  const game = given(jedi('Ana'), ship('Comet', ['Ana']));
  game.oweCost('Ana');
  expect(holds(game)).toBe(false);
  game.pick('Ana', cost);
  expect(holds(game)).toBe(true);
  game.oweCost('Ana');
  expect(game.refusal(() => game.pick('Ana', cost))).toBe('bad-option');
});

test('the condition that this roll removed is not offered, but is on the next', () => {
  const game = given(jedi('Ana', { conditions: ['unarmed'] }));
  game.roll('Ana', 'stunt', 8);
  game.pick('Ana', 'weapon:Ana');
  expect(game.options('Ana')).not.toContain('unarmed');
  game.pick('Ana', 'alarm');
  game.oweCost('Ana');
  expect(game.options('Ana')).toContain('unarmed');
});

test('an unconscious hero makes no moves until the MC wakes them', () => {
  const game = given(droid('Bolt'));
  game.oweCost('Bolt');
  game.pick('Bolt', 'unconscious');
  expect(game.refusal(() => game.roll('Bolt', 'fix', []))).toBe('cannot-move');
  expect(game.refused('Bolt', { type: 'use-move', hero: 'Bolt', move: 'hidden-talents' })).toBe(
    'cannot-move',
  );
  game.correct('Bolt', { unconscious: false });
  expect(game.roll('Bolt', 'fix', [1, 1]).total).toBe(4);
});

describe('escorts', () => {
  test.each(['troopers', 'starfighters'] as const)('a companion’s %s can be lost, down to none', (kind) => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.correct('Rex', { [kind]: 4 });
    game.oweCost('Ana');
    game.pick('Ana', `${kind}:Rex`, [6]);
    expect(game.hero('Rex')[kind]).toBe(0);
    game.oweCost('Ana');
    expect(game.options('Ana')).not.toContain(`${kind}:Rex`);
  });

  test.each(['Ana', 'Rex'])('with %s separated, only Rex has Rex’s troopers', (who) => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.correct(who, { separated: true });
    game.oweCost('Ana');
    game.oweCost('Rex');
    expect(game.options('Ana')).not.toContain('troopers:Rex');
    expect(game.options('Rex')).toContain('troopers:Rex');
  });
});

describe('something else', () => {
  test('is paid once the MC says that the table agrees', () => {
    const game = given(jedi('Ana'));
    game.oweCost('Ana');
    game.pick('Ana', 'other', [], { text: 'My cloak burns' });
    expect(game.refusal(() => game.pick('Ana', 'agree'))).toBe('not-allowed');
    expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('cannot-move');
    game.mc(game.answer('Ana', 'agree'));
    expect(game.latest('cost-paid')).toMatchObject([{ cost: 'other', text: 'My cloak burns' }]);
    expect(game.prompts('Ana')).toEqual([]);
  });

  test('can be returned to the player, with the same choices', () => {
    const game = given(jedi('Ana', { conditions: ['unarmed'] }));
    game.roll('Ana', 'stunt', 8);
    game.pick('Ana', 'weapon:Ana');
    game.mc({ type: 'advise', prompt: game.prompt('Ana').id, struck: ['alarm'] });
    const choices = game.options('Ana');
    game.pick('Ana', 'other');
    game.mc(game.answer('Ana', 'cancel'));
    expect(game.options('Ana')).toEqual(choices);
  });
});

describe('strikes and suggestions', () => {
  const advice = (game: Play, struck: string[], suggested?: string) => ({
    type: 'advise',
    prompt: game.prompt('Ana').id,
    struck,
    suggested,
  });

  test('a struck result cannot be picked, and a suggested one is only marked', () => {
    const game = given(jedi('Ana'));
    game.roll('Ana', 'stunt', 10);
    game.mc(advice(game, ['edge'], 'sneak'));
    expect(game.refusal(() => game.pick('Ana', 'edge'))).toBe('bad-option');
    const marked = game.paper.offers(game.seat('Ana')).filter(({ suggested }) => suggested);
    expect(marked.map(({ intent }) => intent?.option)).toEqual(['sneak']);
    game.pick('Ana', 'seize');
    expect(game.latest('result-chosen')).toMatchObject([{ result: 'seize' }]);
  });

  test('the MC cannot strike everything, name what is not there, or suggest what is struck', () => {
    const game = given(jedi('Ana'));
    game.roll('Ana', 'stunt', 10);
    expect(game.refused('MC', advice(game, game.options('Ana')))).toBe('not-allowed');
    expect(game.refused('MC', advice(game, ['weapon']))).toBe('bad-option');
    expect(game.refused('MC', advice(game, ['edge'], 'edge'))).toBe('bad-option');
  });

  test('strikes cannot leave only Tempted, at once or later', () => {
    const game = given(jedi('Ana'));
    game.oweCost('Ana');
    const allBut = (...kept: string[]) => game.options('Ana').filter((id) => !kept.includes(id));
    expect(game.refused('MC', advice(game, allBut('tempted')))).toBe('not-allowed');
    game.mc(advice(game, allBut('tempted', 'alarm')));
    expect(game.options('Ana')).toEqual(['tempted', 'alarm']);
    game.mc({ type: 'set-alarm', raised: true });
    expect(game.options('Ana')).toContain('angry');
  });
});
