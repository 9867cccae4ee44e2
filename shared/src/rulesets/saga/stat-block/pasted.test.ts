import { describe, expect, test } from 'vitest';
import { typedBlock } from '../schemas.ts';
import { readStatBlock } from './read.ts';

const smuggler = `Spice Barge Captain CL 7
Medium Duros scoundrel 5/scout 2
Force 3; Dark Side 4
Init –1; Senses Perception +10
Defenses Ref 21 (flat-footed 18), Fort 19, Will 17
hp 61; Threshold 24
Speed 7 squares
Melee stun baton +6 (1d6+3) or
Melee electro-whip +5/+0 (2d4 + 3)
Ranged sporting blaster pistol +9 (3d4+3) and
light repeating carbine +8 (3d8–1)
Skills Gather Information +11, Knowledge (galactic lore) +9, Use the Force +6, Card Tricks +4, Treat Injury +7`;

const captain = {
  name: 'Spice Barge Captain',
  about: 'Duros scoundrel 5/scout 2',
  look: 'scoundrel',
  ...{ hp: 61, reflex: 21, fortitude: 19, will: 17, size: 5, initiative: -1, speed: 7, constitution: 10 },
  ...{ level: 7, forcePoints: 3, darkSide: 4, hero: true, flyer: false, vehicle: false, preciseShot: false },
  attacks: [
    { name: 'Stun baton', kind: 'melee', bonus: 6, damage: '1d6+3' },
    { name: 'Electro-whip', kind: 'melee', bonus: 5, damage: '2d4+3' },
    { name: 'Sporting blaster pistol', kind: 'pistol', bonus: 9, damage: '3d4+3' },
    { name: 'Light repeating carbine', kind: 'rifle', bonus: 8, damage: '3d8-1' },
  ],
  skills: [
    { name: 'Perception', bonus: 10 },
    { name: 'Gather Information', bonus: 11 },
    { name: 'Knowledge (galactic lore)', bonus: 9 },
    { name: 'Use the Force', bonus: 6 },
    { name: 'Card Tricks', bonus: 4 },
    { name: 'Treat Injury', bonus: 7 },
  ],
};

const burrower = `Part 2: Creatures of the Dunes
Dune Burrower CL 6
A hungry one will 3 days running follow a caravan. It regains 5 hp at dawn.
Huge beast 8
Init +3; Senses Perception +12
Defenses Ref 13, Fort 19, Will 9
hp 88; Threshold 29
Speed 40 feet
Melee 2 tusks +13 each (2d6+11) and tail slam +11 (1d8+11)
When it charges it gets +2 (1d6) and can jump 4 squares.`;

const wrapped = (text: string, width: number) =>
  text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
const widths = Array.from({ length: 70 }, (_, more) => 12 + more);
const lower = (value: unknown) => JSON.parse(JSON.stringify(value).toLowerCase());
const words = (text: string) => text.toLowerCase().match(/[a-z]+/g) ?? [];

describe('a block reads the same, with no doubt', () => {
  test.each([
    ['as it is', smuggler],
    ['with CRLF and a byte order mark', `\ufeff${smuggler.replaceAll('\n', '\r\n')}\r\n`],
    ['with blank lines and indents', smuggler.replaceAll('\n', ' \n\n\t ')],
    ['with no-break and thin spaces', smuggler.replaceAll(' +', '\u2009+').replaceAll(' ', '\u00a0')],
    ['with other dashes', smuggler.replaceAll('-', '\u2011').replaceAll('–', '−')],
    ['with bullets', smuggler.replace(/^/gm, '- ')],
    [
      'with ligatures and soft hyphens',
      smuggler.replace('flat', 'ﬂat').replace('Threshold', 'Thres\u00adhold'),
    ],
    ['with split words', smuggler.replace('Perception', 'Percep-\ntion').replace('o-whip', 'o-\nwhip')],
    ['on one line', smuggler.replaceAll('\n', ' ')],
  ])('%s', (_, text) => {
    expect(readStatBlock(text)).toEqual({ block: captain, doubts: [] });
  });

  test('wrapped at any width, in either case', () => {
    for (const width of widths) {
      for (const text of [smuggler, smuggler.replaceAll('\n', ' ')].map((each) => wrapped(each, width))) {
        expect(readStatBlock(text), text).toEqual({ block: captain, doubts: [] });
        expect(lower(readStatBlock(text.toUpperCase())), text).toEqual(lower({ block: captain, doubts: [] }));
      }
    }
  });
});

test('headings and sentences are listed, and never read as numbers', () => {
  expect(readStatBlock(burrower).doubts).toEqual(
    [0, 2, 9].map((line) => `not used: “${burrower.split('\n')[line]}”`),
  );
  for (const text of widths
    .slice(4)
    .flatMap((width) => [burrower, burrower.toUpperCase()].map((each) => wrapped(each, width)))) {
    const { block, doubts } = lower(readStatBlock(text));
    expect(block, text).toMatchObject({
      name: 'dune burrower',
      about: 'huge beast 8',
      will: 9,
      hp: 88,
      speed: 8,
    });
    expect(block, text).toMatchObject({
      attacks: [
        { name: 'tusks', kind: 'melee', bonus: 13, damage: '2d6+11' },
        { name: 'tail slam', kind: 'melee', bonus: 11, damage: '1d8+11' },
      ],
      skills: [{ name: 'perception', bonus: 12 }],
    });
    expect(words(doubts.join()), text).toEqual(
      expect.arrayContaining(words('creatures dunes hungry caravan dawn charges jump')),
    );
  }
});

const notes = 'hp 12, ref 13, fort 11, will 10, init +1, pistol +3 3d6';

test.each([
  ['Speed 25 ft.', 5],
  ['Speed: 12 meters', 8],
  ['speed 9m', 6],
  ['Speed 4 squares (walking)', 4],
])('%s is %i squares', (typed, speed) => {
  expect(readStatBlock(`Lookout, ${notes}\n${typed}`).block.speed).toBe(speed);
});

test.each([
  ['a page number', `214\nLookout\n${notes}`, ['not used: “214”']],
  ['a running head', `Rogues and Rascals\nLookout CL 1\n${notes}`, ['not used: “Rogues and Rascals”']],
  ['a remark', `Lookout\nsmells of fish\n${notes}`, ['not used: “smells of fish”']],
  ['an attack with no dice', `Lookout, ${notes}\nRanged net +4 (grab)`, ['not used: “Ranged net +4 (grab)”']],
  ['a number given twice', `Lookout, ${notes}\nRef 15`, ['not used: “Ref 15”']],
  [
    'a number too large',
    `Lookout, ${notes}, speed 400`,
    ['speed must be from 0 to 99', 'not used: “speed 400”'],
  ],
  [
    'a second block',
    `Lookout CL 1\n${notes}\nBoss CL 3\nhp 40, axe +5 2d8`,
    ['not used: “Boss CL 3”', 'not used: “hp 40, axe +5 2d8”'],
  ],
  [
    'too much text',
    `Lookout, ${notes}${' '.repeat(9000)}Speed 8`,
    ['only the first 8000 characters were read'],
  ],
])('%s is a doubt', (_, text, doubts) => {
  expect(readStatBlock(text)).toMatchObject({
    block: { name: 'Lookout', hp: 12, reflex: 13, speed: 6, attacks: [{ name: 'Pistol' }] },
    doubts,
  });
});

test('three defences may share a label, and a vehicle’s weapon may stand above its numbers', () => {
  const { block } = readStatBlock(
    'Sky Skiff\nRef/Fort/Will 14/12/11\nRanged ion gun +4 (see below)\nIon gun (pilot)\nAtk +4, Dmg 3d10x2',
  );
  expect(block).toMatchObject({
    name: 'Sky Skiff',
    reflex: 14,
    fortitude: 12,
    will: 11,
    attacks: [{ name: 'Ion gun (pilot)', bonus: 4, damage: '6d10' }],
  });
});

test('a number that only a sentence gives is taken with a doubt', () => {
  const { block, doubts } = readStatBlock('Lookout, ref 13\nShe has 14 hp in all.');
  expect([block.hp, doubts]).toEqual([14, expect.arrayContaining(['hit points 14 came from a sentence'])]);
});

test('attacks past the most that fit are listed, and the block can still be sent', () => {
  const many = [...'abcdefghi'].map((letter) => `Melee spike ${letter}x +1 (1d4)`).join('\n');
  const { block, doubts } = readStatBlock(`Urchin\nhp 9, ref 9, fort 9, will 9, init +0\n${many}`);
  expect(typedBlock.parse(block).attacks).toHaveLength(8);
  expect(doubts).toEqual(['only 8 attacks fit', 'not used: “Melee spike ix +1 (1d4)”']);
});
