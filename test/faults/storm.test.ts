import { restorationIn } from '@cantina/shared/engine/entry.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { expect, test } from 'vitest';
import { storm } from './storm.testkit.ts';

test.each(rulesets)('$name keeps its promises through a storm of faults', async (rules) => {
  const { entries } = await storm(rules, 1, 750);
  expect(entries.filter(restorationIn).length).toBeGreaterThan(0);
});

test('a storm that calms while the server is giving way still comes right', async () => {
  expect((await storm(rulesetFor('skirmish'), 82, 300)).entries.length).toBeGreaterThanOrEqual(300);
});

test('the same seed is the same storm', async () => {
  const play = async (seed: number) => (await storm(rulesetFor('clone-wars'), seed, 200)).entries;
  const first = await play(2);
  expect(await play(2)).toEqual(first);
  expect(await play(3)).not.toEqual(first);
});
