import { deepStrictEqual } from 'node:assert';
import { Readable } from 'node:stream';
import { History, historyOf } from '@cantina/server/log/history.ts';
import { exportLog, logSource } from '@cantina/server/log/log-stream.ts';
import { SqliteStore } from '@cantina/server/log/sqlite/store.ts';
import { branchTable, importTable } from '@cantina/server/table/creation.ts';
import { omniscient, onlooker, seesAny, type Viewer } from '@cantina/shared/engine/audience.ts';
import { restorationIn } from '@cantina/shared/engine/entry.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { loadLog } from '@cantina/shared/protocol/read-log.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { initialState, step, view } from '@cantina/shared/table/fold.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { longGame, shortGame } from '../simulation/corpus.testkit.ts';
import { cleanUp, temporaryFolder } from './cantina.testkit.ts';
import { fileOf } from './log-file.testkit.ts';
import { sql } from './party.testkit.ts';

const data = temporaryFolder();
const [store, elsewhere] = [new SqliteStore(data), new SqliteStore(temporaryFolder())];
afterAll(async () => {
  await Promise.all([store.close(), elsewhere.close()]);
  cleanUp();
});

const source = (text: string) => logSource(Readable.from([Buffer.from(text)]), false);

async function exported(from: SqliteStore, table: string, viewer: Viewer = omniscient): Promise<string> {
  let text = '';
  for await (const chunk of exportLog(from, await historyOf(from, table), viewer)) text += chunk;
  return text;
}

// The longest game crosses a page of the store, and a batch of an import.
const games = [
  ...rulesets.map((rules) => ({ rules, entries: 300, game: shortGame })),
  { rules: rulesets[0]!, entries: 600, game: longGame },
];

describe.each(games)('$rules.id, $entries entries', async ({ rules, entries, game }) => {
  const paper = await game(rules, entries);
  paper.act(paper.mc, { type: 'set-scene', title: 'A false start' });
  paper.act(paper.mc, { type: 'undo' });
  const log = paper.timeline.entries;
  const seats = Object.keys(paper.state.table.seats).map((seat) => paper.viewer(seat));
  /** By the number of entries folded, with no snapshot or checkpoint. */
  const states: State[] = [initialState(rules)];
  for (const entry of log) {
    const past = states[log.findIndex(({ id }) => id === restorationIn(entry)?.to) + 1];
    states.push(step(rules, states.at(-1)!, entry, past).after);
  }
  let table: string;
  beforeAll(async () => void ({ table } = await importTable(store, source(fileOf(paper.timeline)))));

  test('export then import gives the same table at every point, and the same file', async () => {
    const file = await exported(store, table);
    const copy = await importTable(elsewhere, source(file));
    const history = await historyOf(elsewhere, copy.table);
    for (const [seq, state] of states.entries()) deepStrictEqual(await history.stateAt(seq), state);
    for (const seat of seats)
      expect(await exported(elsewhere, copy.table, seat)).toBe(await exported(store, table, seat));
    expect(copy.table).not.toBe(table);
  });

  test('a viewer’s export holds only what they saw, folds to their view, and cannot be a table', async () => {
    for (const viewer of [...seats.slice(1, 3), onlooker, { ...onlooker, revealed: true }]) {
      const file = await exported(store, table, viewer);
      const { timeline } = await loadLog(source(file));
      expect(timeline.entries).toEqual(redact(log, viewer));
      expect(timeline.entries.length).toBeLessThan(log.length);
      let count = 0;
      for (const [index, entry] of log.entries()) {
        if (seesAny(viewer, entry)) count++;
        deepStrictEqual(timeline.stateAfter(count), view(rules, states[index + 1]!, viewer));
      }
      await expect(importTable(elsewhere, source(file))).rejects.toMatchObject({ code: 'partial-log' });
    }
  });

  test('a branch equals its source at the fork, and leaves it untouched', async () => {
    const before = await exported(store, table);
    const undo = log.findIndex(restorationIn) + 1;
    for (const fork of [1, 63, 64, undo - 1, undo, log.length]) {
      const branch = await branchTable(store, await historyOf(store, table), fork, 'What if');
      const state = await (await historyOf(store, branch.table)).stateAt(await store.head(branch.table));
      expect(state).toEqual({ ...states[fork], table: { ...states[fork]!.table, name: 'What if' } });
    }
    expect(await exported(store, table)).toBe(before);
  });

  test.each([
    ['kept', 'UPDATE snapshots SET seq = seq'],
    ['unreadable', "UPDATE snapshots SET state = '{'"],
    ['of an older shape', "UPDATE snapshots SET shape = 0, state = '{}'"],
    ['deleted', 'DELETE FROM snapshots'],
  ])('with snapshots %s, the state is the full fold', async (_, change) => {
    const snapshots = () =>
      sql(data, 'SELECT seq, state FROM snapshots WHERE table_id = ? ORDER BY seq', table);
    const kept = snapshots().map(({ seq }) => ({ seq, state: states[seq] }));
    expect(sql(data, `${change} WHERE table_id = ?`, table)[0].changes).toBeGreaterThan(2);
    const history = await historyOf(store, table);
    for (const seq of [100, log.length, 65]) expect(await history.stateAt(seq)).toEqual(states[seq]);
    expect(snapshots().map(({ seq, state }) => ({ seq, state: JSON.parse(state) }))).toEqual(kept);
  });
});

test('an entry that could not be read back gets no place in a log', async () => {
  const history = new History(store, 'table', rulesets[0]!);
  const place = (...events: any[]) => history.place(1, { id: 'first', actor: null, at: 0, events });
  await expect(place()).rejects.toThrow('no events');
  await expect(place({ type: 'story.clock-removed' })).rejects.toThrow('damaged');
  await expect(place({ type: 'story.clock-removed', clock: 'dawn' })).resolves.toMatchObject({ seq: 1 });
});
