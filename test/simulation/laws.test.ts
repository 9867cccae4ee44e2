import { onlooker } from '@cantina/shared/engine/audience.ts';
import { pick } from '@cantina/shared/engine/chance.ts';
import { isUndoable, restorationIn, type Entry } from '@cantina/shared/engine/entry.ts';
import { cancelledIn } from '@cantina/shared/engine/line.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { initialState, step, view } from '@cantina/shared/table/fold.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { describe, expect, test } from 'vitest';
import { games, gamesOf, shortGame } from './corpus.testkit.ts';
import { expectSame } from './same.testkit.ts';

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

describe.each(games)('$name', (rules) => {
  test('a viewer’s own log folds to their view, at every point', async () => {
    let withheld = 0;
    for (const table of await gamesOf(rules)) {
      const log = table.timeline.entries;
      const whole = fold(rules, log);
      const seated = Object.keys(table.state.table.seats).map((seat) => table.viewer(seat));
      for (const viewer of [...seated, onlooker, { ...onlooker, revealed: true }]) {
        const own = fold(rules, redact(log, viewer));
        withheld += log.length - own.size;
        let known: State | undefined;
        for (const [id, state] of whole) {
          known = own.get(id) ?? known;
          expectSame(known, view(rules, state, viewer));
        }
      }
    }
    expect(withheld).toBeGreaterThan(0);
  });

  test('undo to any standing line folds to the state before it, and redo to the state after', async () => {
    const random = seededRandom(2011);
    for (const table of await gamesOf(rules)) {
      const log = table.timeline.entries;
      const refolded = () => story([...fold(rules, log).values()].at(-1));
      for (let round = 0; round < 5; round++) {
        const cancelled = cancelledIn(table.timeline.feed());
        const standing = log.filter((entry) => isUndoable(entry) && !cancelled.has(entry.id));
        const entry = pick(random, standing)!;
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
    }
  });

  test('a log that has been through JSON scrubs to the same state at every point', async () => {
    const log = (await shortGame(rules)).timeline.entries;
    const timeline = new Timeline(rules, JSON.parse(JSON.stringify(log)));
    for (const [index, state] of [...fold(rules, log).values()].entries()) {
      expectSame(timeline.stateAfter(index + 1), state);
    }
  });
});
