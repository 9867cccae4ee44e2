import { describe, expect, test } from 'vitest';
import { armours, describeWeapon, weapons } from '../lists/gear.ts';
import { force, Play } from '../play.testkit.ts';

const duel = (weapon: string, more = {}) =>
  new Play()
    .hero('Ana', 'Strength d12+8, Shooting d12, Fighting d12', { weapons: [weapon], ...more })
    .foe('Rock', '', { toughness: 99, armour: 20 });
const miss = [2, 1];

describe('gear', () => {
  test.each([
    ['combat-gloves', 'STR+1', 1, 0, 1, 0],
    ['vibrodagger', 'STR+1, AP 2', 1, 0, 1, 2],
    ['vibroblade', 'STR+3, AP 2', 3, 0, 3, 2],
    ['lightsaber', 'STR+10, AP 4, Jedi weapon', 1, 0, 10, 4],
    ['force-pike', 'STR+3, AP 2, Reach 1', 5, 0, 3, 2],
    ['blaster', '2d6+1, 12/24/48, AP 1', 2, 30, 3, 1],
    ['holdout-blaster', '2d6, 6/12/24', 1, 5, 2, 0],
    ['heavy-blaster', '2d10, 12/24/48, AP 2', 2, 15, 2, 2],
    ['blaster-rifle', '2d8+1, 24/48/96, AP 1', 8, 60, 3, 1],
    ['blaster-carbine', '2d8, 12/24/48, RoF 3, Auto, 3RB', 4, 60, 2, 0],
    ['blaster-cannon', '4d10+5, 24/48/96, AP 12, May not move, Heavy weapon', 50, 50, 9, 12],
    ['light-repeating-blaster', '2d8+1, 24/48/96, RoF 3, AP 1, Auto, Snapfire', 24, 50, 3, 1],
    ['heavy-repeating-blaster', '3d10+4, 24/48/96, RoF 3, AP 4, Auto, May not move', 60, 100, 7, 4],
    ['e-web-blaster', '3d12+4, 24/48/96, RoF 3, AP 5, Auto, May not move, Heavy weapon', 80, 100, 7, 5],
  ])('%s is %s', (id, described, weight, shots, least, ap) => {
    const weapon = weapons[id]!;
    expect([describeWeapon(weapon), weapon.weight, weapon.shots]).toEqual([described, weight, shots]);
    const play = duel(id).set('Rock', { distance: 1 });
    const ones = Array.from({ length: weapon.damage.dice || 2 }, () => 1);
    play.attack('Ana', 'Rock', [shots ? 5 : 4, 2, ...ones]);
    expect(play.latest('hit-landed')).toMatchObject([
      { damage: least + (shots ? 0 : 9), toughness: 119 - ap },
    ]);
    expect(play.is('Ana').ammo).toEqual([Math.max(0, shots - 1)]);
  });

  test('armour', () => {
    expect(
      Object.values(armours).map(({ protection, weight, limbs }) => [protection, weight, limbs]),
    ).toEqual([
      [2, 10, false],
      [2, 15, true],
      [3, 20, true],
      [4, 30, true],
    ]);
    const play = duel('holdout-blaster').hero('Ben');
    play.do('Ben', 'equip', { armour: 'helmet-and-flak-jacket' });
    play.attack('Ana', 'Ben', [7, 1, 1, 1]);
    expect(play.latest('hit-landed')).toMatchObject([{ toughness: 7 }]);
    play.attack('Ana', 'Ben', [7, 1, 1, 1], { called: 'limb' });
    expect(play.latest('hit-landed')).toMatchObject([{ toughness: 5 }]);
  });
});

test.each([
  ['blaster', { distance: 12 }, {}],
  ['blaster', { distance: 12.1 }, { 'Medium range': -2 }],
  ['blaster', { distance: 48 }, { 'Long range': -4 }],
  ['blaster', { cover: 'light' }, { 'Light cover': -1 }],
  ['blaster', { cover: 'heavy', called: 'tiny' }, { 'Heavy cover': -4, 'Called shot (tiny)': -6 }],
  ['blaster', { offHand: true }, { 'Off hand': -2 }],
  ['light-repeating-blaster', { moved: true }, { Snapfire: -2 }],
  ['lightsaber', {}, { 'Not a Jedi': -2 }],
  ['vibroblade', { gangUp: 3, modifier: -4 }, { 'Gang-up': 3, Situation: -4 }],
])('a %s with %j has %j', (weapon, more, modifiers) => {
  const play = duel(weapon).foe('Fencer', 'Fighting d12');
  play.attack('Ana', 'Fencer', miss, more);
  expect(play.modifiers).toEqual(modifiers);
  expect(play.roll.test.target).toBe(weapons[weapon]!.range ? 4 : 8);
});

test.each([
  ['blaster', { distance: 49 }, 'Rock is 49″ away, and the Blaster reaches 48″.'],
  ['blaster', { mode: 'auto' }, 'The Blaster cannot be used that way.'],
  ['e-web-blaster', { moved: true }, 'The E-Web Blaster cannot fire after moving.'],
  ['blaster', { weapon: 3 }, 'Ana has no such weapon.'],
])('a %s with %j is refused', (weapon, more, why) => {
  const play = duel(weapon);
  expect(play.why(() => play.attack('Ana', 'Rock', [], more))).toBe(why);
});

test('full auto rolls a die for each point of RoF, lets the Wild Die replace one, and uses RoF² shots', () => {
  const play = duel('blaster-carbine');
  play.attack('Ana', 'Rock', [10, 2, 3, 6, 1, ...[1, 1, 1], ...[1, 1]], { mode: 'auto' });
  expect(play.roll).toMatchObject({ totals: [8, 5, 1], grades: [2, 1, 0] });
  expect(play.latest('damage-rolled').map(({ total }) => total)).toEqual([3, 2]);
  expect(play.is('Ana').ammo).toEqual([51]);
  play.set('Ana', { ammo: [8] });
  expect(play.why(() => play.attack('Ana', 'Rock', [], { mode: 'auto' }))).toContain('takes 9 shots');
  play.attack('Ana', 'Rock', [2, 1, 1, 1], { mode: 'burst' });
  expect(play.latest('damage-rolled')).toMatchObject([{ total: 4 }]);
  expect(play.is('Ana').ammo).toEqual([5]);
  play.do('Ana', 'reload', { weapon: 0 });
  expect(play.is('Ana').ammo).toEqual([60]);
});

test('each hit of a volley has its own soak, after the whole group has rolled', () => {
  const play = new Play().hero('Ana', '', {}, { bennies: 1 }).add('battle-droid-v1', { count: 3 });
  play.attack('Battle Droid v1 #1', 'Ana', [4, 2, 5, 5, 4], { together: true });
  expect(play.latest('trait-rolled').map(({ grades }) => grades[0])).toEqual([1, 0, 1]);
  play.choose('Ana', 'take', [3, 1]);
  expect(play.prompt('Ana')).toMatchObject({ kind: 'soak', wounds: 1 });
  play.choose('Ana', 'soak', [5, 1]);
  expect(play.is('Ana')).toMatchObject({ wounds: 1, shaken: false, bennies: 0 });
});

test('spare hits go to the next Extra', () => {
  const play = duel('blaster-carbine').add('battle-droid-v1', { count: 3 });
  play.attack('Ana', 'Battle Droid v1 #2', [7, 7, 2, 1, 5, 5, 5, 5], { mode: 'auto' });
  expect([1, 2, 3].map((each) => play.is(`Battle Droid v1 #${each}`).fate)).toEqual(['out', 'out', 'up']);
});

test('Strength damage keeps the better die and ignores wounds, and a head shot is lost on a Construct', () => {
  const play = new Play().hero('Ana', 'Fighting d12', { weapons: ['vibroblade'] }, { wounds: 2 });
  play.foe('Ox', '', { toughness: 50 }).foe('Bot', '', { toughness: 50, edges: ['construct'] });
  for (const [target, total] of [
    ['Ox', 15],
    ['Bot', 11],
  ] as const) {
    play.attack('Ana', target, [9, 1, 2, 6, 2], { called: 'head' });
    expect(play.latest('damage-rolled')).toMatchObject([{ total }]);
  }
});

test.each([
  ['dim', [], -1],
  ['dark', [], -2],
  ['dark', ['low-light-vision'], 0],
  ['black', ['low-light-vision'], -4],
])('%s light, with %j, is %i', (light, edges, penalty) => {
  const play = duel('blaster', { edges });
  play.mc({ type: 'set-rules', light });
  play.attack('Ana', 'Rock', miss);
  expect(play.roll.totals).toEqual([2 + penalty]);
});

test('the map gives range, cover, sight, reach and gang-up, and Pace limits a walk', () => {
  const play = duel('blaster', { weapons: ['blaster', 'force-pike', 'vibroblade'] })
    .hero('Ben')
    .at({ Ana: [2, 5], Rock: [20, 5], Ben: [20, 6] });
  const box = (x: number) => [
    { x, y: 3 },
    { x: x + 0.5, y: 3 },
    { x: x + 0.5, y: 7 },
    { x, y: 7 },
  ];
  play.mc({ type: 'draw-terrain', name: 'Crates', outline: box(18.5), cover: true });
  play.attack('Ana', 'Rock', miss, { distance: 1 });
  expect(play.modifiers).toEqual({ 'Medium range': -2, 'Medium cover': -2 });
  play.mc({ type: 'draw-terrain', name: 'a wall', outline: box(10), blocksSight: true });
  expect(play.why(() => play.attack('Ana', 'Rock', []))).toBe('Rock is out of sight, behind a wall.');

  play.at({ Ana: [28, 5] }).fight(30, 2, 1);
  expect(play.why(() => play.do('Ana', 'walk', { to: { x: 21, y: 5 } }))).toBe(
    'That is 7″, and Ana has 6″ left.',
  );
  play.do('Ana', 'walk', { to: { x: 22, y: 5 } });
  expect(play.why(() => play.attack('Ana', 'Rock', [], { weapon: 2 }))).toContain('Move next to them');
  play.attack('Ana', 'Rock', [1, 1], { weapon: 1 });
  expect(play.modifiers).toEqual({ 'Gang-up': 1 });
});

test('a free roll after an undo does not use up the dice of a miss', () => {
  const play = new Play().hero('Ana', 'Shooting d8', { weapons: ['blaster'] }).foe('Thug');
  play.attack('Ana', 'Thug', [2, 1]);
  play.mc({ type: 'undo' });
  play.do('Ana', 'trait-roll', { trait: 'notice' }, [3, 3]);
  play.do('Ana', 'trait-roll', { trait: 'shooting' }, [3, 3]);
  play.attack('Ana', 'Thug', []);
  expect(play.roll.thrown).toEqual({ dice: [[2]], wild: [1] });
  play.attack('Ana', 'Thug', [3, 2]);
});

test('only the GM can lessen the range or the cover, or add to a melee on the map', () => {
  const play = new Play()
    .hero('Ana', '', { ...force('bolt'), weapons: ['blaster'] })
    .foe('Thug', '', {}, { distance: 40 });
  play.do('Thug', 'take-cover', { cover: 'heavy' });
  for (const stated of [{ distance: 1 }, { cover: 'medium' }]) {
    expect(play.why(() => play.attack('Ana', 'Thug', [], stated))).toContain('Only the GM');
    expect(play.why(() => play.cast('Ana', 'bolt', [], { target: 'Thug', ...stated }))).toContain(
      'Only the GM',
    );
  }
  play.do('Ana', 'attack', { target: 'Thug', distance: 1, cover: 'none' }, [2, 1], 'MC');
  expect(play.modifiers).toEqual({ Unskilled: -2 });
  play.at({ Ana: [5, 5], Thug: [6, 5] });
  expect(play.why(() => play.attack('Ana', 'Thug', [], { weapon: null, gangUp: 4 }))).toContain(
    'Only the GM',
  );
});

test('a player takes cover on their own turn, and never heavy cover', () => {
  const play = new Play().hero('Ana').hero('Ben').fight(30, 2);
  expect(play.why(() => play.do('Ben', 'take-cover', { cover: 'medium' }))).toBe('It is not Ben’s turn.');
  expect(play.why(() => play.do('Ana', 'take-cover', { cover: 'heavy' }))).toContain('Only the GM');
  play.do('Ana', 'take-cover', { cover: 'medium' });
  expect(play.is('Ana').cover).toBe('medium');
});
