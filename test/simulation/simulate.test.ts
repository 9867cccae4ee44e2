import { rollNotation } from '@cantina/server/dice.ts';
import { recapMarkdown } from '@cantina/shared/recap/markdown.ts';
import { buildRecap, type Recap } from '@cantina/shared/recap/recap.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { simulate } from '@cantina/shared/simulation/simulate.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { afterAll, describe, expect, test } from 'vitest';
import { cleanUp, runCantina } from '../server/cantina.testkit.ts';

afterAll(cleanUp);

const logOf = (rules: Ruleset, seed: number, entries: number) =>
  simulate(rules, { seed, entries, notation: rollNotation }).timeline.entries;

/** Checked here, because this is the one game long enough to need cutting. */
function expectFewPages(recap: Recap): void {
  const told = recap.scenes.flatMap(({ moments }) => moments.map(({ text }) => text));
  expect(recap.scenes.length).toBeLessThanOrEqual(16);
  expect(recap.scenes[0]?.title).toBe('How it began');
  expect(recap.scenesLeftOut).toBeGreaterThan(0);
  expect(new Set(told).size).toBe(told.length);
  expect(recapMarkdown(recap).length).toBeLessThan(20_000);
}

describe.each(rulesets)('$name', (rules) => {
  test('long games hold their invariants, and a few together reach every event', async () => {
    const missing = new Set(rules.eventTypes);
    const entries = rules.id === 'clone-wars' ? 5000 : 1500;
    // Each seed is tried only if the ones before it left an event out.
    for (const seed of entries === 5000 ? [3, 1, 2] : [1, 6, 2, 3, 4, 5, 7, 8]) {
      // The built command is several times faster than source under the test runner.
      const { stdout, stderr } = await runCantina([
        'simulate',
        rules.id,
        '--seed',
        `${seed}`,
        '--entries',
        `${entries}`,
        '--out',
        '-',
      ]);
      expect(stderr).toBe('');
      const log = stdout
        .trim()
        .split('\n')
        .slice(1, -1)
        .map((line) => JSON.parse(line));
      expect(log).toHaveLength(entries);
      for (const { type } of log.flatMap(({ events }) => events)) missing.delete(type);
      if (entries === 5000) expectFewPages(buildRecap(new Timeline(rules, log)));
      if (missing.size === 0) break;
    }
    expect([...missing]).toEqual([]);
  });

  test('a seed gives the same game every time, and another seed another', () => {
    expect(logOf(rules, 7, 100)).toEqual(logOf(rules, 7, 100));
    expect(logOf(rules, 8, 100)).not.toEqual(logOf(rules, 7, 100));
  });

  test('a broken invariant stops the run, and names the seed', () => {
    const broken = { ...rules, violations: () => ['the sky fell'] };
    expect(() => logOf(broken, 7, 100)).toThrow(/^Seed 7 broke an invariant at entry \d+: the sky fell$/);
  });

  test('a view that shows a secret is caught', () => {
    const leaky = { ...rules, view: (game: unknown) => game };
    expect(() => logOf(leaky, 1, 2000)).toThrow('does not fold to their view');
  });
});
