import { describe, expect, test } from 'vitest';
import { reckon } from './build.ts';
import { contentOf } from '../content.ts';
import { theForce } from '../lists/features.ts';
import type { Build } from '../intents.ts';
import { levelUpsAt } from './levels.ts';
import { force, Play } from '../play.testkit.ts';
import { readyHeroes } from '../lists/ready.ts';
import { bonusTo, derive } from './sheet.ts';
import { species } from '../lists/species.ts';
import { rankAt } from '../terms.ts';

const content = contentOf({ packs: {}, secretPacks: {} });

function build(
  more: Partial<Omit<Build, 'attributes'>> = {},
  dice: Partial<Build['attributes']> = {},
): Build {
  const attributes = { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4, ...dice } as const;
  return {
    name: 'Ana',
    species: 'cerean',
    attributes,
    skills: {},
    features: [],
    powers: [],
    weapons: [],
    armour: null,
    ...more,
  };
}

const kin: [string, Partial<Build['attributes']>, string[], object][] = [
  ['human', {}, [], { pace: 6, parry: 2, toughness: 4, charisma: 0 }],
  ['bothan', { agility: 6 }, ['Weak', 'Alertness'], {}],
  ['cerean', {}, ['Danger Sense'], {}],
  ['droid', {}, ['Construct'], {}],
  ['duros', {}, ['Ace'], {}],
  ['gamorrean', { strength: 6 }, ['Obese'], { toughness: 5, pace: 5 }],
  ['ithorian', { spirit: 6 }, ['Woodsman', 'Outsider'], { charisma: -2 }],
  ['kel-dor', {}, ['Alertness', 'Danger Sense', 'Breath Mask'], {}],
  ['mon-calamari', {}, ['Low Light Vision', 'Aquatic'], {}],
  ['quarren', {}, ['Hardy', 'Aquatic', 'Outsider'], { toughness: 5, armour: 0, charisma: -2 }],
  ['rodian', { agility: 6 }, ['Mean'], { charisma: -2 }],
  ['sullustan', { agility: 6 }, ['Weak', 'Low Light Vision'], {}],
  ['trandoshan', {}, ['Scales', 'Low Light Vision'], { toughness: 5, armour: 1 }],
  ['twilek', {}, ['Low Light Vision', 'Combat Reflexes', 'Suggestible'], {}],
  ['wookiee', { strength: 6 }, ['Berserk', 'Mean', 'Loyal'], { charisma: -2 }],
  ['zabrak', {}, ['Nerves of Steel'], {}],
];

test('there are sixteen species', () => {
  expect(Object.keys(species)).toEqual(kin.map(([id]) => id));
});

test.each(kin)('a %s has its gifts for nothing', (id, dice, gifts, values) => {
  const { sheet, problems, attributes, skills, hindrances } = reckon(content, build({ species: id }, dice));
  expect(problems).toEqual([]);
  expect([attributes.spent, skills.spent, hindrances.spent, hindrances.of]).toEqual([0, 0, 0, 0]);
  expect(sheet.features.map(({ name }) => name)).toEqual(gifts);
  expect(sheet.skills).toEqual(id === 'rodian' ? { tracking: 6 } : {});
  expect(derive(sheet)).toMatchObject(values);
});

test.each(readyHeroes)('the ready $role is legal, unburdened and spends every point', (hero) => {
  const { sheet, problems, attributes, skills, hindrances } = reckon(content, hero.build);
  expect(problems).toEqual([]);
  expect([attributes, skills, hindrances].filter(({ spent, of }) => spent < of)).toEqual([]);
  expect(derive(sheet).loadPenalty).toBe(0);
});

test('points are counted', () => {
  const skills = { fighting: 10, notice: 6 } as const;
  const counted = reckon(content, build({ species: 'bothan', skills }, { agility: 8, strength: 8 }));
  expect([counted.attributes.spent, counted.skills.spent]).toEqual([1 + 4, 5 + 3]);
  expect(reckon(content, build({ species: 'human', features: ['alertness'] })).problems).toEqual([]);
});

test('Jedi brings a vow and a Master, and no points for them', () => {
  const made = reckon(
    content,
    build({ species: 'human', features: [theForce, 'jedi', 'mean', 'loyal'], powers: ['armor', 'speed'] }),
  );
  expect(made.problems).toEqual([]);
  expect(made.sheet.features.map(({ id }) => id)).toEqual([
    theForce,
    'jedi',
    'vow',
    'connections',
    'mean',
    'loyal',
  ]);
  expect([made.hindrances.of, derive(made.sheet).points]).toEqual([2, 10]);
});

test('an edge of the player’s own has its modifiers', () => {
  const own = { name: 'Block', kind: 'edge' as const, text: '', bonuses: [{ to: 'parry', value: 1 }] };
  expect(bonusTo(reckon(content, build({ species: 'human', features: [own] })).sheet, 'parry')).toBe(1);
});

test.each<[Build, string]>([
  [
    build({}, { agility: 12, vigor: 8 }),
    'It takes 2 hindrance points to pay for 1 extra attribute point, and your hindrances give 0.',
  ],
  [build({ skills: { fighting: 12, shooting: 10 } }), '1 extra skill point'],
  [build({ features: ['alertness'] }), 'pay for 1 edge'],
  [build({ features: ['mean', 'loyal', 'obese'] }), 'two minor hindrances'],
  [
    build({ features: ['vow', { name: 'Wanted', kind: 'major', text: '', bonuses: [] }] }),
    'one major hindrance',
  ],
  [build({ species: 'wookiee', features: ['mean'] }, { strength: 6 }), 'Mean is on the sheet twice.'],
  [build({ species: 'wookiee' }), 'Strength starts at d6 for a Wookiee.'],
  [build({ species: 'human', features: ['jedi'] }), 'Jedi needs Arcane Background (The Force).'],
  [build({ species: 'human', features: ['lightsaber-defense'] }), 'Lightsaber Defense needs Jedi.'],
  [
    build({ species: 'human', features: ['improved-lightsaber-defense'] }),
    'needs Seasoned rank and Lightsaber Defense.',
  ],
  [
    build({ species: 'human', features: ['bounty-hunter'] }),
    'needs Seasoned rank, Smarts d6 and Tracking d8.',
  ],
  [build({ species: 'human', features: ['slicer'] }), 'needs Smarts d8 and Knowledge (Computers) d8.'],
  [build({ species: 'human', features: [theForce], powers: ['armor', 'bolt'] }), 'Bolt needs Seasoned rank.'],
  [build({ species: 'human', features: [theForce], powers: ['armor'] }), 'Pick exactly 2 powers.'],
  [build({ skills: { 'force-use': 4 } }), 'Force Use needs Arcane Background'],
  [build({ features: ['construct'] }), 'comes only with a species'],
  [build({ species: 'ewok' }), 'That species is not at this table.'],
  [build({ weapons: ['bowcaster'] }), 'is not at this table'],
])('an illegal build is refused, and told why (%#)', (illegal, why) => {
  const play = new Play();
  play.join('Ana');
  expect(play.why(() => play.as('Ana', { type: 'create-hero', ...illegal }))).toContain(why);
});

describe('levelling up', () => {
  const take = (play: Play, advance: object) => play.do('Ana', 'advance', { advance });

  test.each([
    [4, 0, 'novice'],
    [20, 4, 'seasoned'],
    [40, 8, 'veteran'],
    [79, 15, 'heroic'],
    [89, 16, 'legendary'],
    [110, 19, 'legendary'],
  ])('%i XP is %i level-ups, and %s', (xp, levelUps, rank) => {
    expect([levelUpsAt(xp), rankAt(xp)]).toEqual([levelUps, rank]);
  });

  test('one buys one skill, two below their attributes, or a new one', () => {
    const play = new Play().hero('Ana', 'Fighting d6, Notice d4, Guts d4', {}, { xp: 15 });
    expect(play.why(() => take(play, { kind: 'skills', skills: ['fighting', 'guts'] }))).toContain(
      'each below',
    );
    for (const skills of [['fighting'], ['notice', 'guts'], ['taunt']])
      take(play, { kind: 'skills', skills });
    expect(play.is('Ana').sheet.skills).toEqual({ fighting: 8, notice: 6, guts: 6, taunt: 4 });
    expect(play.why(() => take(play, { kind: 'skills', skills: ['taunt'] }))).toContain('no level-up');
  });

  test('an attribute rises once a rank, and a Weak hero’s Strength costs two', () => {
    const play = new Play().hero('Ana', '', { edges: ['weak'] }, { xp: 20 });
    take(play, { kind: 'attribute', attribute: 'strength' });
    expect(play.is('Ana').levelUps).toBe(2);
    expect(play.why(() => take(play, { kind: 'attribute', attribute: 'vigor' }))).toContain('once a rank');
    take(play, { kind: 'edge', edge: 'alertness' });
    take(play, { kind: 'attribute', attribute: 'vigor' });
    expect(play.values('Ana').toughness).toBe(6);
  });

  test('Power Points, New Power and losing Taint', () => {
    const play = new Play().hero('Ana', '', force('armor'), { xp: 20, taint: 2 });
    const bolt = { kind: 'edge', edge: 'new-power', powers: ['bolt'] };
    take(play, { kind: 'edge', edge: 'power-points' });
    expect(play.why(() => take(play, { kind: 'edge', edge: 'power-points' }))).toContain('once a rank');
    expect(play.why(() => take(play, bolt))).toBe('Bolt needs Seasoned rank.');
    take(play, { kind: 'atone' });
    take(play, { kind: 'edge', edge: 'new-power', powers: ['speed'] });
    take(play, bolt);
    expect(play.is('Ana')).toMatchObject({
      points: 15,
      taint: 1,
      sheet: { powers: ['armor', 'speed', 'bolt'] },
    });
  });
});

test('Power Points taken at creation is the one for Novice', () => {
  const play = new Play().hero('Ana', '', { edges: [theForce, 'power-points'] }, { xp: 5 });
  const advance = { kind: 'edge', edge: 'power-points' };
  expect(play.why(() => play.do('Ana', 'advance', { advance }))).toContain('once a rank');
});

test.each([
  ['vow', 'jedi'],
  ['jedi', 'vow'],
])('a Jedi cannot also pick Vow: %s, then %s', (...picks) => {
  const { problems } = reckon(content, build({ features: [theForce, ...picks] }));
  expect(problems).toContain('Vow is on the sheet twice.');
});
