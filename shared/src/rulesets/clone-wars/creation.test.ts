import { describe, expect, test } from 'vitest';
import { readyHeroes } from './playbooks.ts';
import { droid, given, jedi, threat, trooper, watcher } from './play.testkit.ts';

const build = { type: 'create-hero', playbook: 'jedi', name: 'Kit', moves: ['mind-trick'] };

test('each playbook starts with its own scores, moves and three blank bonds', () => {
  const game = given(jedi('Ana'), trooper('Rex', { moves: ['heavy'] }), droid('Bolt'));
  const dealt = (name: string) => Object.values(game.hero(name).scores).sort((a, b) => b - a);
  expect(['Ana', 'Rex', 'Bolt'].map(dealt)).toEqual([
    [3, 1, 1, 0, -1],
    [2, 2, 1, -1],
    [2, 2, 1, -1],
  ]);
  expect(game.hero('Rex').moves).toEqual(['armoured', 'brothers-in-arms', 'heavy']);
  for (const name of ['Ana', 'Rex', 'Bolt']) {
    expect(game.hero(name).bonds.map(({ friend }) => friend)).toEqual([null, null, null]);
  }
});

test.each(readyHeroes)('the ready hero $name is legal', (ready) => {
  const game = given();
  game.mc({ type: 'create-hero', ...ready }, ready.playbook === 'trooper' ? [1, 1] : []);
  expect(game.hero(ready.name).look).toEqual(ready.look);
});

test('a player deals the scores their own way, and may use their own words for a look', () => {
  const scores = { agility: 3, charisma: 1, fighting: 1, technical: 0, force: -1 };
  const game = given(jedi('Ana', { scores, look: ['Wookiee', '', 'Pink lightsaber'] }));
  expect(game.hero('Ana')).toMatchObject({
    scores,
    look: ['Wookiee', 'Padawan', 'Pink lightsaber', 'Loose cloak'],
  });
});

test.each([
  ['bad-scores', { scores: { agility: 3, charisma: 1, fighting: 1, technical: 0, force: 3 } }],
  ['bad-scores', { scores: { agility: 2, charisma: 2, fighting: 1, technical: -1 } }],
  [
    'bad-scores',
    { playbook: 'trooper', moves: ['heavy'], scores: { agility: 2, charisma: 2, fighting: 1, force: -1 } },
  ],
  ['bad-moves', { moves: [] }],
  ['bad-moves', { moves: ['mind-trick', 'force-push'] }],
  ['bad-moves', { moves: ['heavy'] }],
  ['bad-moves', { playbook: 'trooper', moves: ['armoured'] }],
  ['bad-moves', { playbook: 'droid', moves: ['medical', 'medical'] }],
  ['bad-playbook', { playbook: 'sith' }],
  ['malformed', { name: '   ' }],
  ['malformed', { conditions: ['tempted'] }],
])('%s: %j', (code, change) => {
  expect(given(jedi('Ana')).refused('Ana', { ...build, ...change })).toBe(code);
});

test('one seat plays several heroes, and the MC can make one for a player but not a watcher', () => {
  const game = given(jedi('Ana'), watcher('Gran'));
  game.mc({ ...build, seat: 'Ana' });
  game.as('Ana', { type: 'move', hero: 'Kit', move: 'fix' }, [1, 1]);
  expect(game.prompts('Kit')).toEqual(['miss']);
  expect(game.refused('MC', { ...build, seat: 'Gran' })).toBe('not-allowed');
  expect(game.refused('Ana', { ...build, seat: 'MC' })).toBe('not-allowed');
});

test('a bond names another hero, and can be blanked again', () => {
  const game = given(jedi('Ana'), trooper('Rex'), threat('Elder', 'npc'));
  const bond = { type: 'write-bond', hero: 'Ana', index: 2, friend: 'Rex', reason: 'He snores' };
  game.as('Ana', bond);
  expect(game.hero('Ana').bonds[2]).toMatchObject({ friend: game.id('Rex'), reason: 'He snores' });
  expect(game.refused('Ana', { ...bond, friend: 'Ana' })).toBe('bad-target');
  expect(game.refused('Ana', { ...bond, friend: 'Elder' })).toBe('not-found');
  expect(game.refused('Ana', { ...bond, index: 3 })).toBe('not-found');
  game.as('Ana', { ...bond, friend: null });
  expect(game.modifiers('Ana', 'read', { target: 'Rex' })).toEqual(['+0 Bonds']);
});

describe('rebuilding', () => {
  const rebuild = { ...build, type: 'rebuild-hero', hero: 'Ana', name: 'Ana' };

  test('new moves keep the hero’s bonds, conditions and look', () => {
    const game = given(jedi('Ana', { conditions: ['angry'], look: ['Rodian', 'Master'] }), trooper('Rex'));
    game.as('Ana', { type: 'write-bond', hero: 'Ana', index: 0, friend: 'Rex' });
    const before = game.hero('Ana');
    game.as('Ana', rebuild);
    expect(game.hero('Ana')).toEqual({ ...before, moves: ['mind-trick'] });
  });

  test('only a Jedi stays Tempted, and a new playbook brings its own look', () => {
    const game = given(jedi('Ana', { conditions: ['tempted'] }));
    game.as('Ana', { ...rebuild, playbook: 'droid', moves: ['medical', 'protocol'] });
    expect(game.hero('Ana')).toMatchObject({ conditions: [], look: ['Shiny', 'Wheels'] });
  });

  test('there and back again does not roll for more troopers', () => {
    const game = given(trooper('Ana'));
    game.hardMove('impose-cost', ['Ana'], { cost: 'troopers' }, [5]);
    game.as('Ana', rebuild);
    expect(game.hero('Ana').troopers).toBe(0);
    game.as('Ana', { ...rebuild, playbook: 'trooper', moves: ['heavy'] });
    expect(game.hero('Ana').troopers).toBe(2);
  });

  test('it waits for an open choice and ends with the first adventure, but a name stays editable', () => {
    const game = given(jedi('Ana'));
    game.oweCost('Ana');
    expect(game.refused('Ana', rebuild)).toBe('cannot-move');
    game.mc({ type: 'end-adventure' });
    expect(game.refused('Ana', rebuild)).toBe('too-late');
    game.as('Ana', build);
    game.mc({ type: 'start-adventure' });
    expect(game.refused('Ana', rebuild)).toBe('too-late');
    game.as('Ana', { ...rebuild, hero: 'Kit', name: 'Kit', moves: ['force-push'] });
    expect(game.hero('Kit').moves).toEqual(['force-push']);
    game.as('Ana', { type: 'describe-hero', hero: 'Ana', name: 'Anara' });
    expect(game.hero('Ana').name).toBe('Anara');
  });
});
