import { connect } from '@cantina/server/log/postgres/database.ts';
import { PostgresStore } from '@cantina/server/log/postgres/store.ts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { api, cleanUp, runCantina, startCantina, type Cantina } from '../server/cantina.testkit.ts';
import { outcome, Party, png } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';
import { lacks } from './programs.testkit.ts';
import { eventually, query, startPostgres, startRedis } from './services.testkit.ts';

const chat = (text: string) => ({ type: 'chat', text });
const through = ({ url }: Cantina, { table, invite, mc }: Party) => new Party(url, table, invite, mc);
const said = async (party: Party) =>
  (await party.entries())
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === 'table.chatted')
    .map(({ text }) => text);

/** Sends numbered lines as a page does: each again and again, on new sockets if need be, until it is acknowledged. */
function writer(party: Party) {
  const lines: string[] = [];
  let writing = true;
  const done = (async () => {
    while (writing) {
      const tab = await eventually(() => Tab.open(party, party.mc));
      while (writing && !(await tab.send(chat(`${lines.length}`), `${lines.length}`)).error)
        lines.push(`${lines.length}`);
      await tab.leave(false);
    }
  })();
  return {
    async goesOn(): Promise<void> {
      const count = lines.length;
      await expect.poll(() => lines.length, { timeout: 60_000 }).toBeGreaterThan(count + 5);
    },
    async lostNothing(): Promise<void> {
      writing = false;
      await done;
      const file = await party.get(party.mc, '/log');
      expect((await runCantina(['verify', '-'], { input: file })).status).toBe(0);
      expect([...file.matchAll(/"text":"(\d+)"/g)].map(([, text]) => text)).toEqual(lines);
    },
  };
}

describe.skipIf(lacks('several processes'))('several processes', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => void ([postgres, redis] = await Promise.all([startPostgres(), startRedis()])));
  afterAll(() => Promise.all([postgres.service.stop(), redis.service.stop()]).finally(cleanUp));

  /** Two processes that start together, and a table that the first owns. */
  async function pair() {
    const url = await postgres.newDatabase();
    const args = ['--database-url', url, '--redis-url', redis.url, '--intents-per-second', '30'];
    const [a, b] = await Promise.all([startCantina({ args }), startCantina({ args })]);
    onTestFinished(async () => void (await Promise.all([a.kill(), b.kill()])));
    const atOwner = await Party.open(a.url);
    return { url, args, a, b, atOwner, atOther: through(b, atOwner) };
  }

  test('any process takes any request, and a stop hands tables over', async () => {
    const { a, b, atOwner, atOther } = await pair();
    const ana = await atOther.join('Ana');
    const [mc, player] = [await Tab.open(atOwner, atOwner.mc), await Tab.open(atOther, ana)];
    await player.act(chat('by socket'));
    const twice = await Promise.all(
      [atOwner, atOther].map((party) => party.send(ana, chat('by route'), 'same')),
    );
    expect(twice.map(outcome)).toEqual(['200', '200']);
    await Promise.all([mc.settle(), player.settle()]);
    expect(mc.online).toHaveLength(2);
    for (const { feed } of [mc, player])
      expect(feed.slice(2).map(({ lines }) => lines[0].chat.said)).toEqual(['by socket', 'by route']);

    const { picture } = await atOther.post(atOther.mc, '/pictures', png);
    expect((await atOther.call(atOther.mc, 'GET', `/pictures/${picture}`)).bytes).toEqual(png);
    expect(await atOther.get(ana, '/log')).toBe(await atOwner.get(ana, '/log'));
    expect(outcome(await atOther.send(ana, chat('x'.repeat(100_000))))).toBe('413 too-large');
    expect(outcome(await atOther.call({ key: 'wrong' }, 'GET', '/view'))).toBe('401 bad-key');
    expect(outcome(await api(b.url, 'GET', '/api/tables/no%00such/view', ana))).toBe('404 no-table');
    for (const { hostKey } of [a, b])
      expect(outcome(await api(b.url, 'POST', `/api/host/tables/${atOwner.table}/keys`, { hostKey }))).toBe(
        '201',
      );
    expect(a.output() + b.output()).not.toMatch(/hush-hush|"level"/);

    await a.stop();
    await player.closed;
    await (await eventually(() => Tab.open(atOther, ana))).act(chat('moved'));
    expect(await said(atOther)).toEqual(['by socket', 'by route', 'moved']);
  });

  test('racing first requests find one owner, and wrong codes count across processes', async () => {
    const { a, b } = await pair();
    const { body } = await api(a.url, 'POST', '/api/tables', { body: { ruleset: 'saga', name: 'A race' } });
    const parties = await Promise.all([a, b, a, b].map(({ url }) => Party.of(url, body)));
    const tabs = await Promise.all(parties.map((party) => Tab.open(party, party.mc)));
    expect(new Set(tabs.map(({ room }) => room.roomId)).size).toBe(1);

    const guess = async ({ url }: Cantina, headers = {}) =>
      (await fetch(`${url}api/invites/BBBBBBBB`, { headers })).status;
    while ((await guess(a)) !== 429);
    // A bucket of its own would take 60. A visitor cannot pass for a process, either.
    const more = [];
    for (let count = 0; count < 30; count++)
      more.push(await guess(b, { 'cantina-peer': `guess 10.0.0.${count}` }));
    expect(more).toContain(429);
  });

  test('after kill -9 of the owner, play goes on at another with nothing lost', async () => {
    const { a, atOther } = await pair();
    const lines = writer(atOther);
    await lines.goesOn();
    await a.kill();
    expect(outcome(await eventually(() => atOther.call(atOther.mc, 'GET', '/view')))).toMatch(
      /^(200|503 busy)$/,
    );
    await lines.goesOn();
    await lines.lostNothing();
  });

  test('a process that comes back at its old address waits out its old lease', async () => {
    const { a, args, atOwner } = await pair();
    await atOwner.act(atOwner.mc, chat('before'));
    await a.kill();
    await startCantina({ args: [...args, '--log-level', 'info'], port: a.port }).then(async (again) => {
      onTestFinished(again.kill);
      expect(await eventually(() => said(atOwner))).toEqual(['before']);
      // Passing the request to itself would log it hundreds of times.
      expect(again.output().split('/entries').length).toBeLessThan(10);
    });
  });

  test('a frozen owner that wakes up cannot write, and sends its people on', async () => {
    const { url, a, atOwner, atOther } = await pair();
    const stranded = await Tab.open(atOwner, atOwner.mc);
    await stranded.act(chat('before'));
    const [{ epoch, owner }] = await query(url, 'SELECT epoch, owner FROM cantina.tables');
    process.kill(a.pid, 'SIGSTOP');
    const late = stranded.send(chat('late'), 'late');
    await (await eventually(() => Tab.open(atOther, atOther.mc))).act(chat('meanwhile'));

    // Even with the right next number, what the sleeper knows is no use.
    const ghost = Object.assign(new PostgresStore(await connect(url)), { owner });
    const { table } = atOwner;
    const entries = [
      { seq: 4, restores: null, intentId: null, entry: { id: 'x', actor: null, at: 0, events: [] } },
    ];
    await expect(ghost.append({ table, epoch, entries, snapshots: [] })).rejects.toThrow(
      'taken the table over',
    );
    await expect(ghost.claim(table)).rejects.toThrow('has moved');
    await ghost.close();

    process.kill(a.pid, 'SIGCONT');
    expect((await late).error?.code).toMatch(/^(not-saved|closed)$/);
    await stranded.closed;
    expect(await said(atOther)).toEqual(['before', 'meanwhile']);
    const back = await eventually(() => Tab.open(atOwner, atOwner.mc));
    expect(await back.send(chat('late'), 'late')).toEqual({ id: 'late' });
    expect(await said(atOwner)).toEqual(['before', 'meanwhile', 'late']);
  });

  test('a crash of Redis, then of PostgreSQL, loses nothing', async () => {
    const { a, b, atOwner, atOther } = await pair();
    const ready = async ({ url }: Cantina) => outcome(await api(url, 'GET', '/api/ready'));
    const lines = writer(atOther);
    await lines.goesOn();

    await redis.service.stop();
    await expect.poll(() => ready(a)).toBe('503 busy');
    await lines.goesOn();
    await redis.service.start();
    const newcomer = await Tab.open(atOwner, await atOther.join('Ana'));
    expect(newcomer.online).toHaveLength(2);

    await postgres.service.stop();
    const { error } = await newcomer.send(chat('Anyone there?'));
    expect(error).toEqual({
      code: 'not-saved',
      message: expect.stringContaining('database is not answering'),
    });
    expect(await ready(b)).toMatch(/^503/);
    await postgres.service.start();
    await lines.goesOn();
    await lines.lostNothing();
    await expect.poll(() => Promise.all([a, b].map(ready))).toEqual(['200', '200']);
  });

  test('migrate copies a data folder with its links, seats and pictures', async () => {
    const before = await startCantina();
    const party = await Party.open(before.url);
    const ana = await party.join('Ana');
    await party.hero(ana);
    for (let line = 0; line < 70; line++) await party.send(ana, chat(`${line}`), `${line}`);
    await party.post(party.mc, '/pictures', png);
    const share = await party.post(party.mc, '/shares');
    const anonymous = await party.post(party.mc, '/shares', { anonymous: true });
    const look = () =>
      Promise.all([
        party.get(party.mc, '/log'),
        party.get(ana, '/view'),
        party.get(share, '/log'),
        party.get(anonymous, '/log'),
        party.get(party.mc, '/shares'),
      ]);
    const seen = await look();

    const args = ['--database-url', await postgres.newDatabase()];
    const migrate = () => runCantina(['migrate', '--data', before.data, ...args]);
    expect(await migrate()).toMatchObject({ status: 1, stderr: expect.stringContaining('stop it first') });
    await before.stop();
    expect(await migrate()).toMatchObject({ status: 0, stdout: expect.stringContaining('Copied 1 table') });
    expect(await migrate()).toMatchObject({ status: 1, stderr: expect.stringContaining('already') });
    expect((await runCantina(['export', 'Saturday heroes', ...args])).stdout).toContain('"text":"69"');

    await startCantina({ port: before.port, args });
    await party.send(ana, chat('69'), '69');
    expect(await look()).toEqual(seen);
    await party.join('Ben');
  });

  test('a database or Redis that cannot be used is explained, without its password', async () => {
    const url = await postgres.newDatabase();
    const serve = async (...args: string[]) => {
      const { status, stderr } = await runCantina(['serve', '--host', '127.0.0.1', '--port', '0', ...args]);
      expect(stderr).not.toContain('hush-hush');
      return `${status} ${stderr}`;
    };
    expect(await serve('--database-url', `${url}x`)).toMatch(/^1 .*PostgreSQL.*does not exist/);
    expect(await serve('--database-url', url.slice(4))).toMatch(/^2 .*looks like postgres:/);
    expect(await serve('--redis-url', redis.url)).toMatch(/^2 .*also need --database-url/);
    expect(await serve('--database-url', `${url}?options=-c%20synchronous_commit%3Doff`)).toMatch(
      /^1 .*synchronous_commit off/,
    );
    await redis.service.stop();
    expect(await serve('--database-url', url, '--redis-url', redis.url)).toMatch(/^1 .*Redis.*ECONNREFUSED/);
    await redis.service.start();
    await query(url, 'INSERT INTO cantina.format VALUES (99)');
    expect(await serve('--database-url', url)).toMatch(/^1 .*format 99.*update Cantina/);
  });
});
