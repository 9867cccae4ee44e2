import { describe, expect, test } from 'vitest';
import { force, jedi, Play } from '../play.testkit.ts';
import { powerIds, type PowerId } from '../lists/powers.ts';
import { dieOf } from '../planning/values.ts';

const caster = (status = {}) =>
  new Play()
    .hero('Ana', 'Force Use d12, Spirit d8, Smarts d12', force(...powerIds), status)
    .foe('Thug', 'Fighting d6, Guts d6');
const [success, raise, pure] = [
  [4, 1],
  [8, 1],
  [5, 1],
] as [number[], number[], number[]];
const at = { target: 'Thug' };

test.each<[PowerId, number, object, number[]]>([
  ['armor', 2, {}, []],
  ['bolt', 1, at, pure],
  ['boost-trait', 2, { trait: 'vigor' }, []],
  ['detect-conceal', 2, {}, []],
  ['fear', 2, at, pure],
  ['speed', 1, {}, []],
  ['telekinesis', 5, {}, []],
  ['force-leap', 2, {}, []],
])('%s costs %i even when it fails, with no backlash for a 1', (power, cost, more, after) => {
  const play = caster();
  play.cast('Ana', power, [1, 2, ...after], more);
  expect(play.is('Ana')).toMatchObject({ points: 10 - cost, effects: [], shaken: false });
});

test.each([
  [success, 1],
  [raise, 2],
])('the powers that last, on %j', (dice, level) => {
  const play = caster({ points: 20 });
  play.cast('Ana', 'armor', dice);
  play.cast('Ana', 'boost-trait', dice, { trait: 'vigor' });
  play.cast('Ana', 'speed', dice);
  expect(play.values('Ana')).toMatchObject({ toughness: 5 + 3 * level, pace: 12 });
  play.cast('Ana', 'telekinesis', dice);
  expect(play.is('Ana').effects.at(-1)?.amount).toBe(level === 2 ? 400 : 80);
  play.fight(30, 2).do('Ana', 'run', {}, [3]);
  play.do('Ana', 'trait-roll', { trait: 'spirit', action: true }, [2, 2]);
  expect(play.modifiers).toEqual(level === 2 ? {} : { Running: -2 });
});

test('Lower Trait is resisted, is dark, and stops at d4', () => {
  const play = caster();
  play.cast('Ana', 'lower-trait', [3, 11, 1, 2, 1], { ...at, trait: 'fighting' });
  expect(dieOf(play.game, play.is('Thug'), 'fighting')).toBe(4);
  expect(play.is('Ana')).toMatchObject({ taint: 1, points: 8 });
  expect(
    play.why(() => play.cast('Ana', 'lower-trait', [], { ...at, trait: 'vigor', distance: 13 })),
  ).toContain('reaches 12″');
});

test('three strong bolts cost 6, and each that hits is 3d6', () => {
  const play = caster().foe('Ox', '', { toughness: 50 });
  play.cast('Ana', 'bolt', [5, 4, 2, 1, ...[2, 2, 2], ...[1, 1, 1], ...pure], {
    target: 'Ox',
    bolts: 3,
    strong: true,
  });
  expect(play.latest('damage-rolled').map(({ total }) => total)).toEqual([6, 3]);
  expect(play.why(() => play.cast('Ana', 'telekinesis', []))).toBe(
    'That takes 5 power points, and Ana has 4.',
  );
});

test('Fear catches a 6″ circle: Extras flee, and Wild Cards are Shaken', () => {
  const play = caster()
    .foe('Boss', 'Guts d6', { wild: true })
    .foe('Far')
    .at({ Ana: [2, 5], Thug: [10, 5], Boss: [13, 5], Far: [10, 8.5] });
  play.cast('Ana', 'fear', [...raise, 5, 5, 2, ...pure], at);
  expect(['Thug', 'Boss', 'Far'].map((name) => [play.is(name).fate, play.is(name).shaken])).toEqual([
    ['fled', false],
    ['up', true],
    ['up', false],
  ]);
});

test('Healing works as the skill', () => {
  const play = caster().hero('Ben', '', {}, { wounds: 3 });
  play.cast('Ana', 'healing', [11, 1], { target: 'Ben' });
  expect([play.is('Ben').wounds, play.is('Ana').points]).toEqual([1, 7]);
});

test.each([
  [4, 'distracts'],
  [7, 'plants a suggestion'],
  [11, 'raises an illusion'],
])('Affect Mind of %i against a Twi’lek’s 4 − 1 %s', (face, told) => {
  const play = caster().foe('Dancer', '', { edges: ['suggestible'] });
  play.cast('Ana', 'affect-mind', [4, face, 1], { target: 'Dancer' });
  expect(play.latest('power-worked')[0]?.told).toContain(told);
  expect(play.is('Ana').points).toBe(8);
});

test('detecting must beat a concealment', () => {
  const play = caster().foe('Spy', 'Force Use d8', force('detect-conceal'));
  play.cast('Spy', 'detect-conceal', [7], { target: 'Spy', conceal: true });
  play.cast('Ana', 'detect-conceal', [7, 1], { target: 'Spy' });
  expect(play.latest('power-worked')).toEqual([]);
  play.cast('Ana', 'detect-conceal', raise, { target: 'Spy' });
  expect(play.latest('power-worked')[0]?.told).toContain('Spy uses the Force');
});

test('Force Leap adds to a leap, and has one try at a fall', () => {
  const play = caster();
  play.cast('Ana', 'force-leap', raise);
  expect(play.latest('power-worked')[0]?.told).toContain('4″');
  play.do('Ana', 'fall', { inches: 4 }, [], 'MC');
  play.choose('Ana', 'leap', [...success, 4, 3]);
  expect([play.latest('damage-rolled')[0]?.total, play.is('Ana').points]).toEqual([4, 6]);
});

test('a power lasts 3 rounds, is kept up for a point and −1, and points return by the hour', () => {
  const play = new Play().hero('Ana', 'Force Use d12', force('armor', 'speed')).fight(0);
  play.cast('Ana', 'armor', success);
  for (let round = 1; round <= 3; round++) play.do('Ana', 'end-turn', {}, [1]);
  play.choose('Ana', 'keep-up');
  play.cast('Ana', 'speed', [2, 1]);
  expect(play.modifiers).toEqual({ 'Powers kept up': -1 });
  play.do('Ana', 'end-turn', {}, [1]);
  play.choose('Ana', 'let-go');
  expect(play.is('Ana')).toMatchObject({ effects: [], points: 6 });
  play.mc({ type: 'end-fight' });
  play.mc({ type: 'pass-time', hours: 3 });
  expect(play.is('Ana').points).toBe(9);
  play.mc({ type: 'pass-time', hours: 3 });
  expect(play.is('Ana').points).toBe(10);
});

describe('the dark side', () => {
  test('calling first adds Taint, and a dark power that is called is one Spirit roll', () => {
    const play = caster({ taint: 2 });
    play.cast('Ana', 'fear', [2, 1, 5, 2, 1], { ...at, call: true });
    expect(play.modifiers).toEqual({ 'The dark side': 2 });
    expect(play.is('Ana').taint).toBe(3);
  });

  test('it offers only what it can deliver, and only the hero’s own seat can take it', () => {
    const play = caster({ taint: 1 });
    play.cast('Ana', 'speed', [2, 1]);
    expect(play.game.prompts).toEqual({});
    expect(play.why(() => play.do('Ana', 'cast', { power: 'speed', call: true }, [], 'MC'))).toContain(
      'own player',
    );
    play.cast('Ana', 'speed', [3, 1]);
    expect(play.refused('MC', play.answer('Ana', 'give-in'))).toBe('not-allowed');
    play.choose('Ana', 'resist');
    play.cast('Ana', 'speed', [3, 1]);
    play.mc(play.answer('Ana', 'withdraw'));
    expect(play.is('Ana')).toMatchObject({ taint: 1, effects: [] });
  });

  test('an evil act, and the optional penalty', () => {
    const play = caster();
    play.do('Ana', 'evil-act', { modifier: -4 }, [7, 1], 'MC');
    play.mc({ type: 'set-rules', taintPenalty: true });
    play.cast('Ana', 'speed', [7, 1]);
    expect(play.modifiers).toEqual({ Taint: -1 });
  });
});

describe('Lightsaber Defense', () => {
  const gunman = { weapons: ['blaster'], wild: true };

  test('the improved edge covers allies within 2″, and two defences do not add', () => {
    const improved = { ...jedi, edges: [...jedi.edges!, 'improved-lightsaber-defense'] };
    const play = new Play()
      .hero('Ana', 'Fighting d12', improved)
      .hero('Ben', 'Fighting d12', jedi)
      .hero('Cy')
      .foe('Gun', 'Shooting d6', gunman);
    play.at({ Ana: [5, 5], Ben: [5, 7], Cy: [5, 8], Gun: [12, 5] });
    play.do('Ana', 'defend', {}, raise);
    play.do('Ben', 'defend', {}, success);
    const penalty = (target: string) => (
      play.attack('Gun', target, [2, 1]),
      play.modifiers['Lightsaber Defense']
    );
    expect([penalty('Ben'), penalty('Cy')]).toEqual([-4, undefined]);
  });

  test('a Wild Card’s shot rebounds only on snake eyes, and an area weapon is not turned', () => {
    const grenade = { name: 'Grenade', damage: '3d6', range: 12, tags: ['area' as const] };
    const play = new Play()
      .hero('Ana', 'Fighting d12', jedi)
      .foe('Gun', 'Shooting d6', { ...gunman, ownWeapons: [grenade] });
    play.do('Ana', 'defend', {}, success);
    play.attack('Gun', 'Ana', [1, 2]);
    play.attack('Gun', 'Ana', [1, 1], { weapon: 1 });
    expect(play.modifiers).toEqual({});
    play.attack('Gun', 'Ana', [1, 1, 2, 2]);
    expect(play.is('Gun').shaken).toBe(true);
  });

  test('from Hold it is offered as a reaction, and it lasts until the next turn', () => {
    const play = new Play().hero('Ana', 'Fighting d12', jedi).foe('Gun', 'Shooting d6', gunman).fight(30, 2);
    play.do('Ana', 'hold');
    play.attack('Gun', 'Ana', []);
    play.choose('Ana', 'defend', [...success, 5, 2]);
    expect(play.latest('trait-rolled')[1]).toMatchObject({ totals: [3], grades: [0] });
    play.do('Gun', 'end-turn', {}, play.draws([3, 31]));
    expect(play.is('Ana').defence).toBe(2);
    play.do('Gun', 'end-turn');
    expect(play.is('Ana').defence).toBe(0);
  });
});

test('correcting Taint gives a fallen hero back', () => {
  const play = new Play().hero('Ana', '', force('armor'), { taint: 4 }).set('Ana', { wounds: 1 });
  expect(play.is('Ana')).toMatchObject({ fallen: true, side: 'foes' });
  expect(play.set('Ana', { taint: 0 }).is('Ana')).toMatchObject({ fallen: false, side: 'heroes' });
});

test('a new scene ends a three-round power, unless a fight is counting its rounds', () => {
  const play = new Play().hero('Ana', 'Force Use d8', force('armor'));
  const afterScene = (title: string): number => {
    play.cast('Ana', 'armor', [5, 1]);
    play.mc({ type: 'set-scene', title, text: '' });
    return play.values('Ana').armour;
  };
  expect(afterScene('The dock')).toBe(0);
  play.fight(5);
  expect(afterScene('The roof')).toBe(2);
});
