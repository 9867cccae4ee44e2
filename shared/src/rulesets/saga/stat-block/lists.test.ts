import { expect, test } from 'vitest';
import { typedBlock } from '../schemas.ts';
import { readStatBlock } from './read.ts';

const numbers = 'hp 30, ref 15, fort 14, will 17, init +4, lightsaber +6 2d8';
const hermit = `Marsh Hermit CL 9
Medium Human jedi 7/jedi knight 2
Force 6; Dark Side 2
Init +9; Ref 21, Fort 20, Will 23; hp 80; Wis 17
Melee lightsaber +11 (2d8+6)
Force Powers Known (Use the Force +14): battle strike, move object (2), surge
Talents Block, Deflect, Force Perception
Feats Strong in the Force, Melee Defense, Improved Damage Threshold, Weapon Proficiency (lightsabers, pistols)
Skills Jump +7`;

const learnt = {
  ...{ level: 9, wisdom: 17, darkSide: 2, forcePoints: 6 },
  powers: ['Battle strike', 'Move object (2)', 'Surge'],
  talents: ['Block', 'Deflect', 'Force Perception'],
  feats: [
    'Strong in the Force',
    'Melee Defense',
    'Improved Damage Threshold',
    'Weapon Proficiency (lightsabers, pistols)',
  ],
  skills: [
    { name: 'Use the Force', bonus: 14 },
    { name: 'Jump', bonus: 7 },
  ],
};

test('level, Wisdom, feats, talents and powers are read, however the lines wrap', () => {
  for (let width = 24; width < 120; width++) {
    for (const whole of [hermit, hermit.replaceAll('\n', ' ')]) {
      const text = whole.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
      expect(readStatBlock(text), text).toMatchObject({ block: learnt, doubts: [] });
    }
  }
});

test.each([
  [
    `Pia, level 4, wisdom 13, feats: dodge, cleave, ${numbers}`,
    { level: 4, wisdom: 13, feats: ['Dodge', 'Cleave'], hp: 30 },
    [],
  ],
  [
    `Pia\n${numbers}\nFeats:\nDodge; Precise Shot\nPowers: surge`,
    { feats: ['Dodge', 'Precise Shot'], preciseShot: true, powers: ['Surge'] },
    [],
  ],
  [`Pia\n${numbers}\nFeats Dodge\nHums A Lot`, { feats: ['Dodge'] }, ['not used: “Hums A Lot”']],
])('%s', (text, block, doubts) => {
  expect(readStatBlock(text)).toMatchObject({ block, doubts });
});

test('a sentence about powers is no list, and a challenge level is no level', () => {
  const { block, doubts } = readStatBlock(
    `Pia, Challenge Level 3\n${numbers}\nShe has odd powers, they say.`,
  );
  expect([block.powers, block.level, doubts]).toEqual([
    undefined,
    undefined,
    ['not used: “She has odd powers, they say.”'],
  ]);
});

test('more feats than fit are a doubt, and the block can still be sent', () => {
  const { block, doubts } = readStatBlock(`Pia, ${numbers}\nFeats ${'Dodge, '.repeat(41)}`);
  expect([typedBlock.parse(block).feats?.length, doubts]).toEqual([40, ['only 40 feats fit']]);
});
