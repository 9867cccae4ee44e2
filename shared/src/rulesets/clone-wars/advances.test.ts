import { expect, test } from 'vitest';
import { droid, given, jedi, ship, threat, trooper, type Play } from './play.testkit.ts';

const over = (game: Play) => game.mc({ type: 'end-adventure' });

test('each playbook has its own advances', () => {
  const game = given(jedi('Ana'), trooper('Rex'), droid('Bolt'), over);
  const raises = ['raise:agility', 'raise:charisma', 'raise:fighting', 'raise:technical'];
  const learn = (...moves: string[]) => moves.map((move) => `learn:${move}`);
  expect(game.options('Ana')).toEqual([
    ...raises,
    ...learn('force-push', 'lightsaber-attack', 'mind-trick'),
    'bond:Rex',
    'bond:Bolt',
    'padawan',
    'farewell',
  ]);
  expect(game.options('Rex')).toEqual([
    ...raises,
    ...learn('assault-commander', 'heavy', 'just-a-scratch', 'one-amongst-millions'),
    'bond:Ana',
    'bond:Bolt',
    'farewell',
  ]);
  expect(game.options('Bolt')).toEqual([
    ...raises,
    ...learn('astromech', 'not-for-combat', 'protocol'),
    'bond:Ana',
    'bond:Rex',
    'farewell',
  ]);
});

test('a hero takes exactly one, and nobody rolls between adventures', () => {
  const game = given(jedi('Ana'), over);
  const second = game.answer('Ana', 'raise:agility');
  game.pick('Ana', 'learn:force-push');
  expect(game.refused('Ana', second)).toBe('stale-prompt');
  expect(game.refusal(() => over(game))).toBe('adventure-over');
  expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('cannot-move');
  game.mc({ type: 'start-adventure' });
  expect(game.modifiers('Ana', 'stunt')).toEqual(['+3 Force']);
});

test('an advance that was not taken waits, and comes before the next roll', () => {
  const game = given(droid('Bolt'), over);
  game.mc({ type: 'start-adventure' });
  expect(game.refusal(() => game.roll('Bolt', 'fix', []))).toBe('cannot-move');
  game.pick('Bolt', 'raise:technical');
  expect(game.roll('Bolt', 'fix', [1, 1]).total).toBe(5);
});

test('a new bond counts when reading that friend', () => {
  const game = given(jedi('Ana'), droid('Bolt'), over);
  game.pick('Ana', 'bond:Bolt');
  expect(game.hero('Ana').bonds).toHaveLength(4);
  expect(game.modifiers('Ana', 'read', { target: 'Bolt' })).toEqual(['+1 Bonds']);
});

test.each([
  ['Padawan', 'Knight'],
  ['Master', 'Master'],
])('a %s who gains a Padawan is a %s, with +1 Force while they are together', (was, is) => {
  const game = given(jedi('Ana', { look: ['Human', was] }), over);
  expect(game.refusal(() => game.pick('Ana', 'padawan'))).toBe('malformed');
  game.pick('Ana', 'padawan', [], { name: 'Pip', text: 'Small and loud' });
  expect(game.hero('Ana').look[1]).toBe(is);
  expect(game.modifiers('Ana', 'read')).toEqual(['+3 Force', '+1 Padawan']);
  expect(game.modifiers('Ana', 'fight')).toEqual(['+1 Fighting']);
  for (const padawan of ['away', 'in-trouble']) {
    game.correct('Ana', { padawan });
    expect(game.modifiers('Ana', 'read')).toEqual(['+3 Force']);
  }
});

test.each([
  ['Join the Dark Side', jedi('Ana'), [{ name: 'Ana', rank: 'major', nature: 'sith' }]],
  ['Redeployed', trooper('Ana'), []],
  ['New Model', droid('Ana'), []],
])('%s retires the hero, who stays readable with the bonds that name them', (how, hero, threats) => {
  const game = given(hero, droid('Bolt'), over);
  game.as('Bolt', { type: 'write-bond', hero: 'Bolt', index: 0, friend: 'Ana' });
  game.pick('Ana', 'farewell');
  game.mc({ type: 'start-adventure' });
  expect(game.hero('Ana').retired).toBe(how);
  expect(Object.values(game.state.game.threats)).toMatchObject(threats);
  expect(game.hero('Bolt').bonds[0]?.friend).toBe(game.id('Ana'));
  expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('retired');
  expect(game.paper.offers(game.seat('Ana')).map(({ group }) => group)).toContain('new-hero');
});

test('a new adventure resets forwards, escorts, the alarm, separation and unconsciousness, but no condition', () => {
  const game = given(
    jedi('Ana', { conditions: ['angry', 'tempted'] }),
    ship('Comet', ['Ana'], 'guns-jammed'),
  );
  game.correct('Ana', {
    addForward: 1,
    troopers: 3,
    starfighters: 2,
    separated: true,
    unconscious: true,
    items: ['Rope'],
  });
  game.mc({ type: 'set-alarm', raised: true });
  over(game);
  game.mc({ type: 'start-adventure' });
  expect(game.hero('Ana')).toMatchObject({
    forwards: [],
    troopers: 0,
    starfighters: 0,
    separated: false,
    unconscious: false,
    conditions: ['tempted', 'angry'],
    items: ['Rope'],
  });
  expect(game.state.game).toMatchObject({ adventure: 2, alarm: false });
  expect(game.ship('Comet')?.conditions).toEqual(['guns-jammed']);
});

test('the end closes open choices and the fighting, and sends lesser threats away', () => {
  const game = given(
    jedi('Ana'),
    threat('B1', 'minion'),
    threat('Tank', 'moderate'),
    threat('Vex', 'major'),
    threat('Elder', 'npc'),
  );
  game.roll('Ana', 'fight', 8);
  over(game);
  expect(game.prompts('Ana')).toEqual(['advance']);
  expect(game.state.game.battle).toBe(false);
  expect(Object.values(game.state.game.threats).map(({ name }) => name)).toEqual(['Vex', 'Elder']);
});
