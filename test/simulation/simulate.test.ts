import { rollNotation } from '@cantina/server/dice.ts';
import { onlooker } from '@cantina/shared/engine/audience.ts';
import { readEntry } from '@cantina/shared/protocol/read-entry.ts';
import { simulate, Witness } from '@cantina/shared/simulation/simulate.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { describe, expect, test } from 'vitest';
import { scriptedGames } from './cases/all.testkit.ts';
import { games, gamesOf, longGame } from './corpus.testkit.ts';

const logOf = (rules: Ruleset, seed: number, entries: number) =>
  simulate(rules, { seed, entries, notation: rollNotation }).timeline.entries;

describe.each(games)('$name', (rules) => {
  test('a long game holds its invariants, and with the others reaches every event', async () => {
    const played = [await longGame(rules), ...(await gamesOf(rules))];
    const events = played.flatMap(({ timeline }) => timeline.entries).flatMap(({ events }) => events);
    const reached = new Set(events.map(({ type }) => type));
    const missing = rules.eventTypes.filter((type) => !reached.has(type));
    expect(missing, 'events that need a case in test/simulation/cases').toEqual([]);
  });

  test('the scripted cases hold the same invariants', () => {
    for (const table of scriptedGames(rules)) {
      const seated = Object.keys(table.state.table.seats).map((seat) => table.viewer(seat));
      const witnesses = [...seated, onlooker, { ...onlooker, revealed: true }].map(
        (viewer) => new Witness(rules, viewer),
      );
      const timeline = new Timeline(rules);
      for (const entry of table.timeline.entries) {
        const step = timeline.append(entry);
        readEntry(rules, entry);
        expect(rules.violations(step.after)).toEqual([]);
        expect(witnesses.flatMap((witness) => witness.fault(step) ?? [])).toEqual([]);
      }
    }
  });

  test('a seed gives the same game every time, and another seed another', () => {
    const first = logOf(rules, 7, 100);
    expect(logOf(rules, 7, 100)).toEqual(first);
    expect(logOf(rules, 8, 100)).not.toEqual(first);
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
