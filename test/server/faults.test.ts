import { SqliteStore } from '@cantina/server/log/sqlite/store.ts';
import type { Commit } from '@cantina/server/log/store.ts';
import { logger } from '@cantina/server/report.ts';
import { startServer, type RunningServer } from '@cantina/server/server.ts';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { api, cleanUp, startCantina, temporaryFolder } from './cantina.testkit.ts';
import { outcome, Party, sql } from './party.testkit.ts';
import { Tab } from './tab.testkit.ts';

afterAll(cleanUp);

const chat = (text: string) => ({ type: 'chat', text });
const said = (entries: any[]) => entries.flatMap(({ events }) => events[0].text ?? []);
const shown = (tab: Tab) => tab.feed.flatMap(({ lines }) => lines[0]?.chat?.said ?? []);

describe('a killed server', () => {
  test('comes back with the same views and open prompt, and takes each answer once', async () => {
    const first = await startCantina();
    const party = await Party.open(first.url);
    const ana = await party.join('Ana');
    const tempt = { type: 'tempt', hero: await party.hero(ana), text: 'Take the crystal.' };
    const tab = await Tab.open(party, ana);
    await party.send(party.mc, tempt, 'tempt');
    const answer = await party.offered(ana, 'answer');
    const views = () =>
      Promise.all([party.mc, ana].map(async (who) => (await party.call(who, 'GET', '/view')).bytes));
    await tab.settle();
    const before = { views: await views(), view: tab.view, feed: tab.feed };

    await first.kill();
    const second = await startCantina(first);
    expect(outcome(await party.send(party.mc, tempt, 'tempt'))).toBe('200');
    const back = await Tab.open(party, ana);
    expect({ views: await views(), view: back.view, feed: back.feed }).toEqual(before);
    expect(await back.send(answer, 'answer')).toEqual({ id: 'answer' });
    const answered = await party.entries();

    await second.kill();
    await startCantina(first);
    expect(await (await Tab.open(party, ana)).send(answer, 'answer')).toEqual({ id: 'answer' });
    expect(outcome(await party.send(ana, answer))).toBe('409 stale-prompt');
    expect(await party.entries()).toEqual(answered);
  });

  test.each(['kill', 'stop'] as const)('loses and doubles nothing if the %s comes mid-burst', async (end) => {
    const first = await startCantina();
    const party = await Party.open(first.url);
    const outbox = Array.from({ length: 300 }, (_, index) => `line ${index}`);
    const flush = (tab: Tab) => outbox.map((text) => tab.send(chat(text), text));
    const tab = await Tab.open(party, party.mc);
    const acks = flush(tab);
    await acks[10];
    await first[end]();
    const acknowledged = (await Promise.all(acks)).flatMap(({ id, error }) => (error ? [] : id));
    expect(first.output()).not.toMatch(/went wrong|could not/);

    await startCantina(first);
    expect(said(await party.entries())).toEqual(expect.arrayContaining([...acknowledged, ...shown(tab)]));
    await Promise.all(flush(await Tab.open(party, party.mc)));
    expect(said(await party.entries())).toEqual(outbox);
  });
});

test('two servers on one folder cannot fork a table', async () => {
  const first = await startCantina();
  const second = await startCantina({ data: first.data });
  const here = await Party.open(first.url);
  const there = new Party(second.url, here.table, here.invite, here.mc);
  await here.act(here.mc, chat('one'));
  await there.act(here.mc, chat('two'));
  expect(outcome(await here.send(here.mc, chat('three'), 'x'))).toBe('503 not-saved');
  expect(outcome(await here.send(here.mc, chat('three'), 'x'))).toBe('200');
  expect(outcome(await there.send(here.mc, chat('three'), 'x'))).toBe('200');
  expect(said(await there.entries())).toEqual(['one', 'two', 'three']);

  const race = async (party: Party, name: string) => {
    for (const text of Array.from({ length: 15 }, (_, index) => `${name} ${index}`)) {
      while (outcome(await party.send(here.mc, chat(text), text)) === '503 not-saved');
    }
  };
  await Promise.all([race(here, 'here'), race(there, 'there')]);
  const rows = sql(first.data, 'SELECT seq, events FROM entries ORDER BY seq');
  expect(rows.map(({ seq }) => seq)).toEqual(Array.from({ length: 34 }, (_, index) => index + 1));
  expect(new Set(rows.map(({ events }) => events)).size).toBe(34);
});

describe('a store that fails', () => {
  const data = temporaryFolder();
  const store = new SqliteStore(data);
  // The server opens a store of its own, so the faults go on the class.
  const { prototype } = SqliteStore;
  const append = store.append.bind(store);
  const fail = () => Promise.reject(new Error('disk I/O error'));
  const landThenFail = (commit: Commit) => append(commit).then(fail);
  let server: RunningServer;

  beforeAll(async () => {
    server = await startServer({
      data,
      clientFolder: temporaryFolder(),
      host: '127.0.0.1',
      port: 0,
      intentsPerSecond: 100,
    });
  });
  afterEach(() => void vi.restoreAllMocks());
  afterAll(() => server.close());

  async function seated() {
    const party = await Party.open(server.localUrl);
    const ana = await Tab.open(party, await party.join('Ana'));
    const mc = await Tab.open(party, party.mc);
    const everywhere = async () => {
      await Promise.all([ana.settle(), mc.settle()]);
      return [shown(ana), shown(mc), said(await party.entries())];
    };
    return { party, ana, everywhere, told: vi.spyOn(logger, 'error').mockImplementation(() => undefined) };
  }

  test('tells nobody until the commit is done', async () => {
    const { ana, everywhere } = await seated();
    const held = new Promise<() => void>((hold) => {
      vi.spyOn(prototype, 'append').mockImplementationOnce((commit) =>
        new Promise<void>((release) => hold(release)).then(() => append(commit)),
      );
    });
    const acted = ana.act(chat('Hi'));
    const release = await held;
    expect(await everywhere()).toEqual([[], [], []]);
    release();
    await acted;
    expect(await everywhere()).toEqual([['Hi'], ['Hi'], ['Hi']]);
  });

  test('a failed commit is refused, shown to nobody, and can be sent again', async () => {
    const { ana, everywhere, told } = await seated();
    vi.spyOn(prototype, 'append').mockImplementationOnce(fail);
    expect((await ana.send(chat('Hi'), 'x')).error).toEqual({
      code: 'not-saved',
      message: expect.stringContaining('disk I/O error'),
    });
    expect(told).toHaveBeenCalledWith(
      { cause: 'disk I/O error' },
      expect.stringContaining('could not be saved'),
    );
    expect(await everywhere()).toEqual([[], [], []]);
    expect(await ana.send(chat('Hi'), 'x')).toEqual({ id: 'x' });
    expect(await everywhere()).toEqual([['Hi'], ['Hi'], ['Hi']]);
  });

  test('a commit that lands but reports failure counts, and so does the key in it', async () => {
    const { party, ana, everywhere } = await seated();
    vi.spyOn(prototype, 'append').mockImplementation(landThenFail);
    for (let sent = 0; sent < 2; sent++) expect(await ana.send(chat('Hi'), 'x')).toEqual({ id: 'x' });
    expect(await everywhere()).toEqual([['Hi'], ['Hi'], ['Hi']]);
    expect(await party.get(await party.join('Ben'), '')).toMatchObject({ role: 'player' });
  });

  test('if the store cannot say whether it landed, nothing goes on until it can', async () => {
    const { ana, everywhere } = await seated();
    vi.spyOn(prototype, 'append').mockImplementationOnce(landThenFail);
    const head = vi.spyOn(prototype, 'head').mockImplementation(fail);
    for (const text of ['a', 'b']) expect((await ana.send(chat(text), text)).error?.code).toBe('not-saved');
    head.mockRestore();
    for (const text of ['a', 'b']) expect(await ana.send(chat(text), text)).toEqual({ id: text });
    expect(await everywhere()).toEqual(Array(3).fill(['a', 'b']));
  });

  test('a table that cannot be saved leaves nothing behind', async () => {
    const count = () => sql(data, 'SELECT id FROM tables').length;
    const before = count();
    vi.spyOn(prototype, 'append').mockImplementationOnce(landThenFail);
    const body = { ruleset: 'clone-wars', name: 'Doomed' };
    expect(outcome(await api(server.localUrl, 'POST', '/api/tables', { body }))).toBe('503 not-saved');
    expect(count()).toBe(before);
  });

  test('one table’s failure spares the others in the same commit', async () => {
    const { table } = await Party.open(server.localUrl);
    const epoch = await store.claim(table);
    const row = (seq: number, id: string) => ({
      seq,
      restores: null,
      intentId: null,
      entry: { id, actor: null, at: 0, events: [{ type: 'table.paused' }] },
    });
    const results = await Promise.allSettled([
      store.append({ table, epoch, entries: [row(3, 'half'), row(1, 'clash')], snapshots: [] }),
      store.append({ table, epoch: epoch - 1, entries: [row(2, 'deposed')], snapshots: [] }),
      store.append({ table, epoch, entries: [row(2, 'good')], snapshots: [] }),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
    expect((await store.read(table, 2, 9)).map(({ entry }) => entry.id)).toEqual(['good']);
  });
});
