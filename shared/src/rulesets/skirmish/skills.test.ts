import { describe, expect, test } from 'vitest';
import { at, Field, given, imperial, rebel, terrain } from './play.testkit.ts';
import type { Build } from './schemas.ts';
import { skillIds, type Skill } from './terms.ts';

/** Each scene is played with the skill and without it, and gives what the skill should change. */
type Scene = readonly [play: (skills: Skill[]) => unknown, withIt: unknown, without: unknown];

const duel = (ann: Partial<Build>, bob: Partial<Build> = {}, ...more: object[]) =>
  given(imperial('Ann', 5, ann), rebel('Bob', 11, bob), ...more);
const total = (field: Field) => field.latest('shot-rolled').map(({ total }) => total);
const harm = (field: Field) => field.latest('damage-rolled').map(({ harm }) => harm);
const low = terrain('cover', [9.5, 8, 1, 4]);

/** Ann charges Bob, who stands and fights. Gives each one's melee test. */
function melee(ann: Partial<Build>, dice: number[], bob: Partial<Build> = {}) {
  const field = duel({ star: true, ...ann }, { guns: [], ...bob });
  return field.do('charge', 'Ann', { target: 'Bob' }, dice).tests.filter(({ test }) => test === 'melee');
}

const scenes: Record<Skill, Scene> = {
  agile: [
    (skills) =>
      duel({ skills })
        .do('fast-move', 'Ann', {}, [1, 1])
        .shoot('Ann', ['Bob'], skills[0] ? [4, 6] : [4, 6, 6]).misses,
    [null],
    ['fired on the run'],
  ],
  ambidextrous: [
    (skills) => {
      const volleys = [0, 1].map((gun) => ({ gun, targets: ['Bob'] }));
      return total(
        duel({ skills, guns: ['laser-pistol', 'laser-pistol'] }).do('shoot', 'Ann', { volleys }, [6, 6, 2]),
      );
    },
    [10, 10],
    [9, 9],
  ],
  'born-leader': [
    (skills) => {
      const field = duel({}, { skills }, rebel('Cal', 11, { y: 12 }));
      field.shoot('Ann', ['Bob', 'Cal'], [2, 2, 6, 6, ...(skills[0] ? [] : [6, 6])]);
      return [field.tests.length, field.get('Cal').status];
    },
    [1, 'fled'],
    [2, 'fled'],
  ],
  brawler: [
    (skills) => melee({ skills }, skills[0] ? [1, 6, 1, 1, 1, 1, 1] : [1, 6, 1, 1, 1, 1])[0],
    expect.objectContaining({ faces: [1, 1, 1], passes: 2 }),
    expect.objectContaining({ faces: [1, 1] }),
  ],
  'cold-as-ice': [
    (skills) => duel({}, { skills, guns: [] }).shoot('Ann', ['Bob'], [2, 1, 1]).tests[0]?.result,
    'fire',
    'duck-back',
  ],
  'combat-artist': [
    (skills) => melee({ skills }, [1, 6, 6, 6, 1, 6, ...(skills[0] ? [] : [6])])[0]?.passes,
    1,
    0,
  ],
  coward: [
    (skills) => duel({}, { skills, guns: [] }).shoot('Ann', ['Bob'], [2, 1, 1]).get('Bob').hunkered,
    true,
    false,
  ],
  crackshot: [
    (skills) => total(duel({ skills }).shoot('Ann', ['Bob', 'Bob'], [6, 6, 2])),
    [11, 10],
    [10, 10],
  ],
  'crappy-shot': [(skills) => total(duel({ skills }).shoot('Ann', ['Bob'], [6, 2])), [9], [10]],
  fast: [(skills) => duel({ skills }).do('fast-move', 'Ann', {}, [1, 6]).get('Ann').go?.left, 14, 12],
  'hard-as-nails': [
    (skills) => harm(duel({}, { skills }).shoot('Ann', ['Bob', 'Bob'], skills[0] ? [6, 6, 1, 1] : [6, 6, 1])),
    ['knocked-down', 'dead'],
    ['dead'],
  ],
  knifeman: [
    (skills) =>
      melee({ skills, blade: 'lightsabre' }, skills[0] ? [1, 6, 1, 1, 1, 1, 1, 6] : [1, 6, 1, 1, 1, 1])[0]
        ?.passes,
    3,
    2,
  ],
  'nerves-of-steel': [
    (skills) =>
      duel({ skills }, { skills: ['terrifying'] }).shoot('Ann', ['Bob'], skills[0] ? [4, 6] : [4, 6, 6])
        .misses,
    [null],
    ['terrifying'],
  ],
  psycho: [
    (skills) => {
      const field = new Field(
        imperial('Ann', 5, { skills }),
        rebel('Bob', 35, { guns: [], skills: ['terrifying'] }),
      );
      field.start('imperial', skills[0] ? [1, 1, 6, 6, 2] : []);
      return [field.get('Ann').at.x, field.get('Bob').status];
    },
    [21, 'out'],
    [5, 'fighting'],
  ],
  resilient: [
    (skills) => harm(duel({}, { skills }).shoot('Ann', ['Bob', 'Bob'], skills[0] ? [6, 6, 2, 2] : [6, 6, 2])),
    ['knocked-down', 'out'],
    ['out'],
  ],
  runt: [(skills) => melee({ skills }, [1, 6, 1, 1, 1, 1])[0]?.rep, 3, 4],
  slow: [(skills) => duel({ skills }).get('Ann').go?.left, 6, 8],
  stealthy: [
    (skills) => {
      const field = duel({}, { skills }, low).do('place', 'Ann', { at: at(0, 10) });
      const dice = () =>
        field.paper
          .offers(field.seats.imperial)
          .find(({ group }) => group === 'shoot')
          ?.detail?.match(/\d di/)?.[0];
      const near = dice();
      field.do('place', 'Ann', { at: at(0, 16) }).act(terrain('cover', [10, 9, 2, 2]));
      return [near, dice()];
    },
    ['1 di', undefined],
    ['2 di', '2 di'],
  ],
  terrifying: [
    (skills) => {
      const field = duel({ skills, star: true }, { guns: [] });
      field.do('charge', 'Ann', { target: 'Bob' }, skills[0] ? [1, 1, 6, 1] : [1, 6, 1, 6, 1, 6]);
      return field.tests.filter(({ name }) => name === 'Bob').map(({ faces }) => faces.length);
    },
    [1, 1],
    [2, 2],
  ],
  wary: [
    (skills) => {
      const field = duel({}, { skills, guns: ['laser-pistol'] }).do('place', 'Bob', { at: at(20) });
      return field.do('move', 'Ann', { path: [at(10)] }, skills[0] ? [6, 6, 6] : [6, 6]).tests[0]?.faces
        .length;
    },
    3,
    2,
  ],
  wuss: [
    (skills) => {
      const dice = skills[0] ? [6] : [6, 6];
      const count = (field: Field) => field.tests[0]?.faces.length;
      return [
        count(duel({ skills }).do('charge', 'Ann', { target: 'Bob' }, dice)),
        count(duel({ star: true }, { skills }).do('charge', 'Ann', { target: 'Bob' }, dice)),
        count(duel({ skills }).do('correct-figure', 'Ann', { hunkered: true }).do('rally', 'Ann', {}, dice)),
      ];
    },
    [1, 1, 1],
    [2, 2, 2],
  ],
};

test.each(skillIds)('%s', (skill) => {
  const [play, withIt, without] = scenes[skill];
  expect(play([skill])).toEqual(withIt);
  expect(play([])).toEqual(without);
});

describe('a Psycho', () => {
  test('is Hard as Nails, and is its commander’s to play when nobody is Terrifying', () => {
    const field = duel({ skills: ['psycho'] }, { skills: ['psycho'] }).shoot('Ann', ['Bob'], [6, 1]);
    expect(harm(field)).toEqual(['knocked-down']);
  });
});
