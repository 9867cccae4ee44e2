import { rollNotation } from '@cantina/server/dice.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { surprise, type SurpriseKind } from '@cantina/shared/story/surprises/surprise.ts';
import { arrivalOf, sceneOf, tellingOf, threadOf } from '@cantina/shared/story/surprises/uses.ts';
import { expect, test } from 'vitest';

const still = { scene: null, actors: [] };
const drawn = (kind: SurpriseKind) =>
  surprise(seededRandom(3), kind, { world: 'galaxy', still, offered: [], known: [] })!;

test.each(rulesets)('$name takes each kind of surprise, and keeps a want and a thread secret', (rules) => {
  const table = new PaperTable(rules, { seed: 1, notation: rollNotation });
  const ana = table.join('Ana');
  if (rules.id === 'skirmish') table.act(table.mc, { type: 'set-battle', scenario: 'own' });
  const [place, person, twist] = [drawn('place'), drawn('person'), drawn('twist')];
  for (const intent of [sceneOf(place), arrivalOf(person, false), tellingOf(drawn('complication'))])
    table.act(table.mc, intent);
  for (let times = 0; times < 2; times++) table.act(table.mc, threadOf(twist, table.book(table.mc)));

  expect(table.book(table.mc).filter(({ kind }) => kind === 'thread')).toHaveLength(2);
  expect(table.book(table.mc)).toContainEqual(
    expect.objectContaining({ name: person.name, secret: person.want }),
  );
  expect(
    table
      .book(ana)
      .map(({ name }) => name)
      .sort(),
  ).toEqual([place.name, person.name].sort());
  expect(table.book(ana)).toContainEqual(expect.objectContaining({ line: person.text, here: true }));
  expect(JSON.stringify([table.book(ana), table.view(ana)])).not.toContain(person.want);
});
