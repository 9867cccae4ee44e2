import { describe, expect, test } from 'vitest';
import { Play } from '../play.testkit.ts';

test.each([
  [4, false, { shaken: false, wounds: 0 }],
  [5, false, { shaken: true, wounds: 0 }],
  [5, true, { shaken: true, wounds: 1 }],
  [9, true, { shaken: true, wounds: 1 }],
  [17, false, { shaken: true, wounds: 3, fate: 'up' }],
])('%i against Toughness 5, when Shaken is %s', (damage, shaken, after) => {
  const play = new Play().hero('Ana', '', {}, shaken ? { shaken } : {});
  play.hurt('Ana', damage);
  expect(play.is('Ana')).toMatchObject(after);
});

test.each([
  [[11, 1], { fate: 'up', shaken: true, wounds: 3 }],
  [[7, 1], { fate: 'out' }],
  [[6, 1], { fate: 'bleeding' }],
  [[1, 1], { fate: 'dead' }],
])('a fourth wound, and Vigor of %j', (dice, after) => {
  const play = new Play().hero('Ana', 'Vigor d12');
  play.hurt('Ana', 24, dice);
  expect(play.is('Ana')).toMatchObject(after);
});

test.each([
  [11, 'out'],
  [7, 'bleeding'],
  [6, 'dead'],
])('the bleeding roll each round: %i leaves them %s', (face, fate) => {
  const play = new Play().hero('Ana', 'Vigor d12', {}, { wounds: 3, fate: 'bleeding' }).hero('Ben').fight(5);
  play.do('Ben', 'end-turn', {}, [1, face, 2]);
  expect(play.is('Ana').fate).toBe(fate);
});

test('Healing stops the bleeding, then mends, less the patient’s wounds; a Construct needs Repair', () => {
  const play = new Play()
    .hero('Ana', '', {}, { wounds: 3, fate: 'bleeding' })
    .hero('Ben', 'Healing d12')
    .hero('Tin', '', { edges: ['construct'] }, { wounds: 1 });
  play.do('Ben', 'heal', { target: 'Ana' }, [7, 1]);
  expect(play.is('Ana')).toMatchObject({ fate: 'out', wounds: 3 });
  play.do('Ben', 'heal', { target: 'Ana' }, [11, 1]);
  expect(play.is('Ana')).toMatchObject({ fate: 'up', wounds: 1 });
  play.do('Ben', 'heal', { target: 'Tin' }, [2, 1]);
  expect(play.roll.trait).toBe('repair');
});

test.each([
  [[], -2, 4],
  [['nerves-of-steel'], -1, 5],
  [['construct'], undefined, 6],
])('two wounds with %j are %s, at Pace %i', (edges, penalty, pace) => {
  const play = new Play().hero('Ana', '', { edges }, { wounds: 2 });
  play.do('Ana', 'trait-roll', { trait: 'spirit' }, [2, 2]);
  expect([play.modifiers.Wounds, play.values('Ana').pace]).toEqual([penalty, pace]);
});

test('a Berserk who is hurt and fails Smarts rages until they calm down', () => {
  const play = new Play()
    .hero('Ana', 'Fighting d6, Smarts d8', { edges: ['berserk'], weapons: ['blaster'] })
    .foe('Ox', '', { toughness: 50 });
  play.hurt('Ana', 9, [4, 1]);
  play.set('Ana', { shaken: false });
  expect(play.values('Ana')).toMatchObject({ parry: 3, toughness: 7, pace: 6 });
  expect(play.why(() => play.attack('Ana', 'Ox', []))).toContain('cannot shoot');
  play.attack('Ana', 'Ox', [2, 1, 3, 1], { weapon: null });
  expect([play.modifiers, play.latest('damage-rolled')[0]?.total]).toEqual([{ Berserk: 2 }, 5]);
  play.do('Ana', 'calm-down', {}, [5, 1]);
  expect(play.is('Ana').raging).toBe(true);
  play.do('Ana', 'calm-down', {}, [7, 1]);
  expect(play.is('Ana').raging).toBe(false);
});

test.each([
  [5, 2],
  [60, 10],
])('a fall of %i″ is %i dice, each +1', (inches, count) => {
  const play = new Play().foe('Ox', '', { toughness: 50, shields: [{ toughness: 30, hits: 1 }] });
  play.do(
    'Ox',
    'fall',
    { inches },
    Array.from({ length: count }, () => 2),
  );
  expect(play.latest('hit-landed')).toMatchObject([{ damage: 3 * count }]);
});

describe('shields and vehicles', () => {
  const heavy = { heavy: true };
  const fighter = () =>
    new Play()
      .add('patrol-fighter', { side: 'heroes' })
      .set('Patrol Fighter', { name: 'Kite', shields: [0] });

  test('Heavy Armor, on a hull or a shield, ignores light weapons', () => {
    const play = fighter().foe('Dome', '', { shields: [{ toughness: 5, hits: 1, heavy: true }] });
    play.hurt('Kite', 60);
    expect(play.latest('hit-landed')).toMatchObject([{ result: 'armoured' }]);
    play.hurt('Dome', 60);
    expect(play.is('Dome')).toMatchObject({ shields: [1], fate: 'up' });
  });

  test('each arc counts alone, AP does nothing to it, and the map says which is hit', () => {
    const shields = (['front', 'rear'] as const).map((arc) => ({ arc, toughness: 10, hits: 2 }));
    const play = new Play()
      .hero('Ana', 'Shooting d8', { weapons: ['heavy-blaster'] })
      .foe('Barge', '', { vehicle: true, shields });
    play.attack('Ana', 'Barge', [4, 1, 5, 4], { arc: 'rear' });
    play.attack('Ana', 'Barge', [4, 1, 5, 5], { arc: 'rear' });
    expect(play.is('Barge').shields).toEqual([2, 1]);
    play.at({ Ana: [2, 5], Barge: [8, 5] }).attack('Ana', 'Barge', [4, 1, 5, 5], { arc: 'rear' });
    expect(play.is('Barge').shields).toEqual([1, 1]);
  });

  test('a called shot destroys a generator, which cannot be mended in the fight', () => {
    const play = new Play()
      .hero('Ana', 'Shooting d12', { weapons: ['heavy-blaster'] })
      .add('droideka')
      .fight(30, 2);
    play.attack('Ana', 'Droideka', [8, 1, 8, 7], { called: 'generator' });
    expect(play.is('Droideka')).toMatchObject({ generator: false, shields: [0], fate: 'up' });
    play.do('Ana', 'end-turn');
    expect(play.why(() => play.do('Droideka', 'repair-shield', { target: 'Droideka' }))).toContain(
      'cannot be mended',
    );
  });

  test.each([
    [[1, 1], 'scratch', {}],
    [[1, 2], 'engine', {}],
    [[2, 2], 'drive', {}],
    [[2, 3], 'controls', {}],
    [[3, 3], 'hull', {}],
    [[4, 4], 'hull', {}],
    [[4, 5], 'crew', {}],
    [[5, 5], 'generator', { generator: false }],
    [[5, 6], 'weapon', { broken: [0] }],
    [[6, 6], 'wrecked', { fate: 'wrecked' }],
  ])('a critical of %j is the %s', (dice, critical, after) => {
    const play = fighter().hero('Ana');
    play.do('Ana', 'board', { vehicle: play.id('Kite') });
    play.hurt('Kite', 20, dice, heavy);
    expect(play.is('Kite')).toMatchObject({ wounds: 1, shaken: false, criticals: [critical], ...after });
    expect(play.is('Ana').wounds).toBe(Number(critical === 'crew'));
    expect(play.values('Kite').pace).toBe(critical === 'engine' || critical === 'drive' ? 20 : 40);
  });

  test('with the setting off a 10 is the crew, and four wounds wreck', () => {
    const play = fighter();
    play.mc({ type: 'set-rules', generatorCriticals: false });
    play.hurt('Kite', 32, [5, 5, 3, 3, 3, 3], heavy);
    expect(play.is('Kite')).toMatchObject({ criticals: ['crew', 'hull', 'hull'], fate: 'wrecked' });
  });

  test('an Ace soaks for their vehicle at −2, and fires its guns as heavy weapons', () => {
    const play = fighter()
      .hero('Ana', 'Piloting d8, Shooting d8', { edges: ['ace'] }, { bennies: 1 })
      .foe('Tank', '', { heavyArmour: true });
    play.do('Ana', 'board', { vehicle: play.id('Kite') });
    play.hurt('Kite', 20, [], heavy);
    play.choose('Ana', 'soak', [4, 1]);
    expect([play.modifiers, play.is('Kite').wounds]).toEqual([{ Ace: 2, 'Soaking for a vehicle': -2 }, 0]);
    play.attack('Ana', 'Tank', [4, 1, 3, 3, 3, 3], { mounted: true });
    expect(play.is('Tank').fate).toBe('out');
  });
});

test('outside a fight, the bleeding roll when Healing fails or time passes', () => {
  const play = new Play()
    .hero('Ana', 'Vigor d12', {}, { wounds: 3, fate: 'bleeding' })
    .hero('Ben', 'Force Use d6', { edges: ['arcane-background-the-force'], powers: ['healing'] });
  play.do('Ben', 'heal', { target: 'Ana' }, [2, 1, 7, 1]);
  play.cast('Ben', 'healing', [2, 1, 7, 1], { target: 'Ana' });
  expect(play.is('Ana').fate).toBe('bleeding');
  play.mc({ type: 'pass-time' }, [11, 1]);
  expect([play.is('Ana').fate, play.latest('time-passed')]).toEqual(['out', []]);
});
