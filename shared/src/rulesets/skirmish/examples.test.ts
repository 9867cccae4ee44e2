import { expect, test } from 'vitest';
import { omniscient } from '../../engine/audience.ts';
import { at, Field, given, imperial, rebel, terrain } from './play.testkit.ts';
import { answerOffers } from './prompts.ts';
import { skirmish } from './ruleset.ts';

test('1. a stormtrooper’s 6 and 5 miss a Rebel in cover, and both hit in the open', () => {
  const forces = [imperial('Trooper', 5, { skills: ['crappy-shot'] }), rebel('Rebel', 15)];
  const covered = given(...forces, terrain('cover', [13.5, 8, 1, 4])).shoot(
    'Trooper',
    ['Rebel', 'Rebel'],
    [6, 5, 6, 6],
  );
  expect(covered.latest('shot-rolled').map(({ total }) => total)).toEqual([9, 8]);
  expect(covered.misses).toEqual(['in cover', 'in cover']);
  expect(given(...forces).shoot('Trooper', ['Rebel', 'Rebel'], [6, 5, 6, 6]).misses).toEqual([null, null]);
});

test('2. Obi-Wan blocks any hit and sends it at anyone within 12″, at Rep 5', () => {
  const field = given(imperial('Sniper', 2, { rep: 5 }), imperial('Guard', 14), rebel('Obi-Wan Kenobi', 20));
  field.shoot('Sniper', ['Obi-Wan Kenobi'], [6, 6]);
  expect(answerOffers(field.paper.state, omniscient).map(({ label }) => label)).toEqual([
    'At Guard',
    'Let it go',
  ]);
  field.answer('Guard', [3, 2]);
  expect(field.latest('shot-rolled')).toMatchObject([{ total: 8, miss: null }]);
  expect(field.get('Guard').status).toBe('out');
});

test.each([1, 2, 3, 4, 5, 6])('2. a Rep 4 Jedi blocks on 1 to 4 and returns nothing: %i', (face) => {
  const field = given(imperial('Trooper', 5), rebel('Padawan', 10, { jedi: true, blade: 'lightsabre' }));
  field.shoot('Trooper', ['Padawan'], face <= 4 ? [6, face] : [6, face, 2]);
  expect(field.get('Padawan').status).toBe(face <= 4 ? 'fighting' : 'out');
  expect(field.game.prompt).toBeNull();
});

test('3. Vader’s 3 and 6 push Han 6″ and down, and do nothing to a very large object', () => {
  const tank = { type: 'place-object', name: 'Tank', at: at(5, 15), size: 'very-large' };
  const setUp = [imperial('Darth Vader', 5), rebel('Han Solo', 10), tank];
  expect(
    given(...setUp)
      .do('force-push', 'Darth Vader', { target: 'Han Solo' }, [3, 6])
      .get('Han Solo'),
  ).toMatchObject({
    at: at(16),
    prone: true,
    stunned: true,
  });
  const field = given(...setUp).do('force-push', 'Darth Vader', { target: 'Tank' }, [3, 6]);
  expect(field.tests).toMatchObject([{ rep: 4, passes: 1 }]);
  expect(field.latest('object-pushed')).toEqual([]);
});

test('4. a fall of 7″ is Impact 5', () => {
  const field = given(
    imperial('Darth Vader', 5),
    rebel('Rebel', 10),
    terrain('platform', [0, 5, 12, 10], { height: 7 }),
  );
  field.do('force-push', 'Darth Vader', { target: 'Rebel' }, [1, 1, 5]);
  expect(field.latest('damage-rolled')).toMatchObject([{ impact: 5, harm: 'out' }]);
  expect(field.get('Rebel').at).toEqual(at(12.5));
});

test('5. Boba Fett survives Obi-Wan’s first 1, and not the second', () => {
  const field = new Field(imperial('Boba Fett', 5, { guns: [] }), rebel('Obi-Wan Kenobi', 8)).start('rebel');
  const melee = [1, 1, 6, 6, 6, 6, 1];
  field.do('charge', 'Obi-Wan Kenobi', { target: 'Boba Fett' }, [1, 6, ...melee]);
  expect(field.get('Boba Fett')).toMatchObject({
    status: 'fighting',
    stunned: true,
    spent: ['hard-as-nails'],
  });
  field.until('Obi-Wan Kenobi').do('charge', 'Obi-Wan Kenobi', { target: 'Boba Fett' }, [1, 6, ...melee]);
  expect(field.get('Boba Fett').status).toBe('dead');
});

test('5. Luke’s first 1 spends Boba Fett’s Resilient, and the second puts him out', () => {
  const field = new Field(imperial('Boba Fett', 5), rebel('Luke Skywalker', 15)).start('rebel');
  field.shoot('Luke Skywalker', ['Boba Fett', 'Boba Fett'], [6, 6, 1, 1]);
  expect(field.latest('damage-rolled')).toMatchObject([
    { harm: 'knocked-down', notes: ['Star', 'Resilient'] },
    { harm: 'out', notes: ['Star'] },
  ]);
});

test('6. a Rep 4 test passes 2, 1 and 0 dice 16, 16 and 4 times in 36', () => {
  expect(skirmish.odds('4')).toEqual({ passes: [4 / 36, 16 / 36, 16 / 36] });
  for (const spec of ['0', '8', 'four', '4.5'])
    expect(() => skirmish.odds(spec)).toThrow('Give a Rep from 1 to 7');
});
