import { openStore } from '@cantina/server/log/open.ts';
import { NotOwner, type Commit, type KeyRow, type LogStore } from '@cantina/server/log/store.ts';
import { afterAll, beforeAll, test as base, describe, expect } from 'vitest';
import { cleanUp, temporaryFolder } from '../server/cantina.testkit.ts';
import { lacks } from './programs.testkit.ts';
import { startPostgres } from './services.testkit.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
beforeAll(async () => void (postgres = lacks('PostgreSQL') ? undefined : await startPostgres()));
afterAll(() => postgres?.service.stop().finally(cleanUp) ?? cleanUp());

const awkward = 'nul \0, half \ud83d, “quotes” \\ {a,b} NULL 𝄞';
const row = (seq: number, more = {}) => ({
  seq,
  restores: null,
  intentId: `intent-${seq}`,
  entry: {
    id: `e${seq}`,
    actor: null,
    at: 1_800_000_000_999 + seq,
    events: [{ type: 'said', text: awkward }],
  },
  ...more,
});
const commit = (epoch: number, seqs: number[], more: Partial<Commit> = {}): Commit => ({
  table: 't',
  epoch,
  entries: seqs.map((seq) => row(seq)),
  snapshots: [],
  ...more,
});
const key = (hash: string, more = {}): KeyRow => ({
  hash,
  table: 't',
  seat: 's',
  knock: null,
  share: null,
  ...more,
});
const snapshot = (seq: number, game = awkward): any => ({ seq, state: { game } });

for (const kind of ['SQLite', 'PostgreSQL'] as const) {
  /** Each test starts with the table `t`, which has one entry. */
  const test = base.extend<{ store: LogStore }>({
    store: async ({ task: _ }, use) => {
      const databaseUrl = kind === 'PostgreSQL' ? await postgres!.newDatabase() : undefined;
      const store = await openStore({ data: temporaryFolder(), databaseUrl });
      await store.draftTable('t', 'game', 'CODE');
      await store.append(commit(0, [1], { name: 'Ours' }));
      await store.publishTable('t');
      await use(store);
      await store.close();
    },
  });

  describe.skipIf(kind === 'PostgreSQL' && lacks(kind))(kind, () => {
    test('lists published tables, the last played first, and hides drafts', async ({ store }) => {
      await store.draftTable('u', 'game', 'OTHER');
      await store.append(commit(0, [1, 2], { table: 'u' }));
      expect([await store.table('u'), await store.tableWithInvite('OTHER')]).toEqual([undefined, undefined]);
      await store.publishTable('u');
      await store.replaceInvite('t', 'NEW');
      expect((await store.tables()).map(({ id, entries }) => [id, entries])).toEqual([
        ['u', 2],
        ['t', 1],
      ]);
      expect(await store.table('t')).toEqual({
        id: 't',
        name: 'Ours',
        ruleset: 'game',
        invite: 'NEW',
        entries: 1,
        createdAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
        playedAt: '2027-01-15T08:00:01Z',
      });
      expect([await store.tableWithInvite('CODE'), await store.tableWithInvite('NEW')]).toEqual([
        undefined,
        't',
      ]);
      expect(await store.table('no\0such')).toBeUndefined();
    });

    test('gives entries back exactly, by range, id and intent', async ({ store }) => {
      const entries = [
        row(2, { intentId: awkward }),
        row(3, { restores: 1, intentId: null }),
        row(4, { intentId: null }),
      ];
      await store.append(commit(await store.claim('t'), [], { entries }));
      expect(await store.read('t', 2, 9)).toEqual(entries.map(({ intentId: _, ...stored }) => stored));
      expect((await store.read('t', 3, 1)).map(({ seq }) => seq)).toEqual([3, 2, 1]);
      expect([await store.head('t'), await store.head('u')]).toEqual([4, 0]);
      expect([await store.undos('t', 3), await store.undos('t', 4)]).toEqual([[{ seq: 3, restores: 1 }], []]);
      expect([await store.seqOf('t', 'e3'), await store.seqOf('u', 'e3')]).toEqual([3, undefined]);
      expect([await store.hasIntent('t', awkward), await store.hasIntent('u', awkward)]).toEqual([
        true,
        false,
      ]);
    });

    test('ends a page of large entries early, in either direction', async ({ store }) => {
      const large = (seq: number) =>
        row(seq, { entry: { ...row(seq).entry, events: [{ type: 'said', text: 'a'.repeat(70_000) }] } });
      await store.append(commit(0, [], { entries: [2, 3, 4, 5].map(large) }));
      const pages = await Promise.all([store.read('t', 1, 5), store.read('t', 5, 1)]);
      expect(pages.map((page) => page.map(({ seq }) => seq))).toEqual([
        [1, 2, 3],
        [5, 4],
      ]);
    });

    test('shares pictures, and lists, notes and removes a seat’s keys', async ({ store }) => {
      const picture = { mime: 'image/png', bytes: Buffer.from([1, 2, 3]) };
      await store.draftTable('u', 'game', 'OTHER');
      await store.putPicture('t', 'p', picture);
      expect(await store.sharePictures('t', 'u', ['p', 'gone'])).toEqual(['p']);
      for (const each of [key('a'), key('b'), key('c'), key('waiting', { knock: 'k' })])
        await store.addKey(each);
      const device = { name: 'A phone', seen: 1 };
      await Promise.all([store.noteDevice('a', device), store.removeKeys(['b'])]);
      expect(await store.seatKeys('t')).toEqual([key('a', { device }), key('c')]);
      await store.deleteTable('t');
      expect(await store.picture('u', 'p')).toEqual(picture);
    });

    test('a commit that breaks a rule lands in no part, and spares those beside it', async ({ store }) => {
      const stale = await store.claim('t');
      const epoch = await store.claim('t');
      const extras = { name: 'Theirs', key: key('k'), snapshots: [snapshot(2)] };
      const outcomes = await Promise.allSettled([
        store.append(commit(stale, [2], extras)),
        store.append(commit(epoch, [2, 1], extras)),
        store.append(commit(epoch, [], { ...extras, entries: [row(2, { intentId: 'intent-1' })] })),
        store.append(commit(epoch, [], { ...extras, entries: [row(2, { entry: row(1).entry })] })),
        store.append(commit(epoch, [2])),
      ]);
      expect(outcomes.map(({ status }) => status)).toEqual([...Array(4).fill('rejected'), 'fulfilled']);
      expect(await store.table('t')).toMatchObject({ name: 'Ours', entries: 2 });
      expect([await store.key('k'), await store.latestSnapshot('t', 9)]).toEqual([undefined, undefined]);
    });

    test('keeps the latest of each snapshot', async ({ store }) => {
      await store.append(commit(0, [2], { snapshots: [snapshot(2, 'old')] }));
      await store.saveSnapshots('t', [snapshot(2), snapshot(5), snapshot(5)]);
      const found = await Promise.all([1, 4, 5].map((seq) => store.latestSnapshot('t', seq)));
      expect(found).toEqual([undefined, snapshot(2), snapshot(5)]);
    });

    test('admits and refuses knocks with their entry, and lists shares in order', async ({ store }) => {
      await store.append(commit(0, [2], { key: key('in', { knock: 'a' }) }));
      await store.addKey(key('out', { knock: 'b' }));
      await store.addKey(key('waiting', { knock: 'c' }));
      const knocks = [
        { knock: 'a', admitted: true },
        { knock: 'b', admitted: false },
      ];
      await store.append(commit(0, [3], { knocks }));
      const keys = await Promise.all(['in', 'out', 'waiting'].map((hash) => store.key(hash)));
      expect(keys).toEqual([key('in'), undefined, key('waiting', { knock: 'c' })]);

      const shares = ['z', 'y', 'x'].map((id) => ({
        id,
        revealed: true,
        createdAt: 1,
        ...(id === 'x' && { anonymous: true as const }),
      }));
      for (const share of shares) await store.addKey(key(share.id, { seat: null, share }));
      expect([await store.revokeShare('u', 'y'), await store.revokeShare('t', 'y')]).toEqual([false, true]);
      expect(await store.shares('t')).toEqual([shares[0], shares[2]]);
      expect((await store.key('x'))?.share).toEqual(shares[2]);
    });

    test('a picture goes with the commit that deletes it, and only from that table', async ({ store }) => {
      const picture = { mime: 'image/png', bytes: Buffer.from([1, 2, 3]) };
      await store.draftTable('u', 'game', 'OTHER');
      const places = [
        ['t', 'p'],
        ['t', 'q'],
        ['u', 'p'],
      ] as const;
      for (const [table, hash] of places) await store.putPicture(table, hash, picture);
      const left = () => Promise.all(places.map(([table, hash]) => store.picture(table, hash)));
      await expect(store.append(commit(7, [2], { deletedPictures: ['p'] }))).rejects.toThrow();
      expect(await left()).toEqual([picture, picture, picture]);
      await store.append(commit(0, [2], { deletedPictures: ['p'] }));
      expect(await left()).toEqual([undefined, picture, picture]);
    });

    test('deleting a table leaves nothing of it', async ({ store }) => {
      const picture = { mime: 'image/png', bytes: Buffer.from([0, 255, 92]) };
      await Promise.all([store.putPicture('t', 'p', picture), store.putPicture('t', 'p', picture)]);
      await store.append(commit(0, [2], { key: key('k'), snapshots: [snapshot(2)] }));
      expect(await store.picture('t', 'p')).toEqual(picture);
      await store.deleteTable('t');
      const left = [
        store.table('t'),
        store.key('k'),
        store.picture('t', 'p'),
        store.latestSnapshot('t', 9),
        store.seqOf('t', 'e1'),
      ];
      expect(await Promise.all(left)).toEqual(Array(5).fill(undefined));
      await expect(store.claim('t')).rejects.toThrow(NotOwner);
      await expect(store.append(commit(0, [3]))).rejects.toThrow();
    });
  });
}
