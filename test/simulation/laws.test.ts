import { rollNotation } from '@cantina/server/dice.ts';
import { onlooker } from '@cantina/shared/engine/audience.ts';
import { isUndoable, restorationIn, type Entry } from '@cantina/shared/engine/entry.ts';
import { cancelledIn } from '@cantina/shared/engine/line.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { simulate } from '@cantina/shared/simulation/simulate.ts';
import { initialState, step, view } from '@cantina/shared/table/fold.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

// A smaller seed is not a simpler game, so there is nothing to shrink.
const runs = { seed: 2011, numRuns: 3, endOnFailure: true };
const seeds = fc.noBias(fc.nat());

/** The state after each entry, without the timeline's checkpoints. */
function fold(rules: Ruleset, log: readonly Entry[]): Map<string, State> {
  const states = new Map<string, State>();
  let state = initialState(rules);
  for (const entry of log) {
    state = step(rules, state, entry, states.get(restorationIn(entry)?.to ?? '')).after;
    states.set(entry.id, state);
  }
  return states;
}

const story = (state?: State) => ({ game: state?.game, story: state?.story });

describe.each(rulesets)('$name', (rules) => {
  const play = (seed: number) => simulate(rules, { seed, entries: 250, notation: rollNotation });

  test('a viewer’s own log folds to their view, at every point', () => {
    let withheld = 0;
    const law = fc.property(seeds, (seed) => {
      const table = play(seed);
      const log = table.timeline.entries;
      const whole = fold(rules, log);
      const seated = Object.keys(table.state.table.seats).map((seat) => table.viewer(seat));
      for (const viewer of [...seated, onlooker, { ...onlooker, revealed: true }]) {
        const own = fold(rules, redact(log, viewer));
        withheld += log.length - own.size;
        let known: State | undefined;
        for (const [id, state] of whole) {
          known = own.get(id) ?? known;
          expect(JSON.stringify(known)).toBe(JSON.stringify(view(rules, state, viewer)));
        }
      }
    });
    fc.assert(law, runs);
    expect(withheld).toBeGreaterThan(0);
  });

  test('undo to any standing line folds to the state before it, and redo to the state after', () => {
    const law = fc.property(seeds, fc.array(fc.nat(), { minLength: 5, maxLength: 5 }), (seed, picks) => {
      const table = play(seed);
      const log = table.timeline.entries;
      const refolded = () => story([...fold(rules, log).values()].at(-1));
      for (const pick of picks) {
        const cancelled = cancelledIn(table.timeline.feed());
        const standing = log.filter((entry) => isUndoable(entry) && !cancelled.has(entry.id));
        const entry = standing[pick % standing.length]!;
        const earlier = story(fold(rules, log).get(log[log.indexOf(entry) - 1]!.id));
        const present = story(table.state);
        const { seats, notes, settings } = table.state.table;

        table.act(table.mc, { type: 'undo', entry: entry.id });
        expect(refolded()).toEqual(earlier);
        expect(story(table.state)).toEqual(earlier);
        expect(table.state.table).toMatchObject({ notes, settings });
        expect(Object.keys(table.state.table.seats)).toEqual(Object.keys(seats));

        table.act(table.mc, { type: 'redo' });
        expect(refolded()).toEqual(present);
        expect(cancelledIn(table.timeline.feed())).toEqual(cancelled);
      }
    });
    fc.assert(law, runs);
  });

  test('a log that has been through JSON scrubs to the same state at every point', () => {
    const law = fc.property(seeds, (seed) => {
      const log = play(seed).timeline.entries;
      const timeline = new Timeline(rules, JSON.parse(JSON.stringify(log)));
      for (const [index, state] of [...fold(rules, log).values()].entries()) {
        expect(JSON.stringify(timeline.stateAfter(index + 1))).toBe(JSON.stringify(state));
      }
    });
    fc.assert(law, { ...runs, numRuns: 1 });
  });
});
