import { expect, test } from 'vitest';
import { typedBlock } from '../schemas.ts';
import { readStatBlock } from './read.ts';

const attacksOf = (text: string) =>
  readStatBlock(text).block.attacks.map(
    ({ name, kind, bonus, damage }) => `${name}|${kind}|${bonus}|${damage}`,
  );

test('a block laid out as in a book', () => {
  const text = `Harbour Warden CL 5
Medium Human soldier 3/scout 2
Force Points 4; Dark Side 1
Init +9; Senses low-light vision; Perception +8
Defenses Ref 18 (flat-footed 16), Fort 17, Will 14
hp 52; second wind +13/26; Threshold 22
Speed 6 squares
Melee vibro-ax +6 (2d10 + 4) or
Melee unarmed +6/+1 (1d4+4)
Ranged heavy blaster pistol +7* (3d8+2) or
Ranged frag grenade –1 (4d6+2, 2-square burst)
Base Atk +4; Grp +6
Abilities Str 14, Dex 15, Con 13, Int 10, Wis 12, Cha 8
Feats Point Blank Shot, Precise Shot
Skills Initiative +9, Knowledge (tactics) +7, Perception +8, Sabacc +3`;
  const { block, doubts } = readStatBlock(text);
  expect(block).toMatchObject({
    name: 'Harbour Warden',
    hp: 52,
    reflex: 18,
    fortitude: 17,
    will: 14,
    size: 5,
  });
  expect(block).toMatchObject({
    initiative: 9,
    constitution: 13,
    forcePoints: 4,
    hero: true,
    preciseShot: true,
    level: 5,
    wisdom: 12,
    darkSide: 1,
    feats: ['Point Blank Shot', 'Precise Shot'],
  });
  expect(attacksOf(text)).toEqual([
    'Vibro-ax|melee|6|2d10+4',
    'Unarmed|melee|6|1d4+4',
    'Heavy blaster pistol|pistol|7|3d8+2',
    'Frag grenade|rifle|-1|4d6+2',
  ]);
  expect(block.skills.map(({ name, bonus }) => `${name} ${bonus}`)).toEqual([
    'Perception 8',
    'Knowledge (tactics) 7',
    'Sabacc 3',
  ]);
  expect(typedBlock.parse(block)).toEqual(block);
  expect(doubts).toEqual(
    [
      'Senses low-light vision',
      '2-square burst',
      'Base Atk +4; Grp +6',
      'Abilities Str 14, Dex 15',
      'Int 10',
      'Cha 8',
    ].map((text) => `not used: “${text}”`),
  );
});

test('a block copied from a web page, with colons and bold marks', () => {
  const text = `**Patrol Skiff** (CL 4)\r\nHuge Air Vehicle\r\n**Initiative:** −2; Senses: Perception: +5\r
Reflex Defense: 14 (Flat-Footed: 12), Fortitude Defense: 20, Will Defense: 10\r\nHit\u00a0Points: 80\r
Speed: Fly 12 Squares\r\nRanged: Laser Cannon +3 (4d10x2)`;
  const { block } = readStatBlock(text);
  expect(block).toMatchObject({
    name: 'Patrol Skiff',
    initiative: -2,
    reflex: 14,
    hp: 80,
    size: 10,
    speed: 12,
  });
  expect(block).toMatchObject({ flyer: true, vehicle: true, hero: false });
  expect(attacksOf(text)).toEqual(['Laser Cannon|heavy|3|8d10']);
});

test.each([
  'Thug, 12 hp, ref 13 fort 11 will 10, init +1, pistol +3 3d6',
  'thug hp 12 ref 13 fort 11 will 10 init 1 pistol +3 (3D6)',
  'Thug 12 hp 13 ref 11 fort 10 will, init +1, pistol +3',
  'Name: Thug\nHP: 7/12\nReflex = 13\nFort. 11\nWill: 10\nInitiative: +1\nPistol: +3 to hit, 3d6',
])('notes jotted as %j', (text) => {
  const { block, doubts } = readStatBlock(text);
  expect(block).toMatchObject({ name: 'Thug', hp: 12, reflex: 13, fortitude: 11, will: 10, initiative: 1 });
  expect([attacksOf(text), doubts]).toEqual([['Pistol|pistol|3|3d6'], []]);
});

test('a block that lost its line breaks on the way', () => {
  const text = `Gunship CL 9 Init +1; ${'Languages Basic, '.repeat(40)}Ref 14, Fort 30, Will 9 hp 1,200 Speed 6 squares Melee ram +4 (4d6) Ranged laser cannon +5 (5d10)`;
  expect(readStatBlock(text).block).toMatchObject({ name: 'Gunship', hp: 1200, fortitude: 30 });
  expect(attacksOf(text)).toEqual(['Ram|melee|4|4d6', 'Laser cannon|heavy|5|5d10']);
});

test('what is missing or cannot be rolled is said, not guessed', () => {
  expect(readStatBlock('Will Tarn, hp 9, ref 12, bite +2 1d7').doubts).toEqual([
    'no Fortitude',
    'no Will',
    'no Initiative',
    'Bite has dice that cannot be rolled',
    'no attack',
    'not used: “bite +2 1d7”',
  ]);
  expect(readStatBlock('').doubts).toContain('no name');
});
