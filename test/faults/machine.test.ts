import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Protocol } from 'colyseus.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startRelay } from '../e2e/relay.testkit.ts';
import { api, cleanUp, startCantina, temporaryFolder } from '../server/cantina.testkit.ts';
import { outcome, Party, png, sql } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';
import { killUnderLoad } from './kills.testkit.ts';

afterAll(cleanUp);

const chat = (text: string) => ({ type: 'chat', text });
const flatOut = { args: ['--intents-per-second', '1000000'] };

test('kills under load lose nothing', async () => {
  expect(await killUnderLoad(3)).toBeGreaterThan(0);
});

// Only Linux can limit the files of a process that is already running.
test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'a disk that takes no writes refuses clearly, and recovers with no restart',
  async () => {
    // Its log is on the same disk.
    const server = await startCantina({ log: join(temporaryFolder(), 'log') });
    const party = await Party.open(server.url);
    const tab = await Tab.open(party, party.mc);
    const allow = (bytes: string) =>
      execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);
    const writes = () => [
      party.send(party.mc, chat('Still here?'), 'same'),
      party.arrive('seats', { name: 'Ana' }),
      party.call(party.mc, 'POST', '/pictures', png),
      party.call(party.mc, 'POST', '/shares'),
      api(server.url, 'POST', '/api/tables', { body: { ruleset: 'clone-wars', name: 'Another' } }),
    ];

    allow('0');
    for (const refused of await Promise.all(writes())) {
      expect([outcome(refused), refused.body.error.message]).toEqual([
        '503 not-saved',
        expect.stringContaining('full or read-only'),
      ]);
    }
    expect((await Tab.open(party, party.mc)).feed).toHaveLength(1);

    allow('unlimited');
    expect((await Promise.all(writes())).map(outcome)).toEqual(['200', '201', '201', '201', '201']);
    await tab.settle();
    expect(tab.feed).toHaveLength(4);
  },
);

test('a damaged snapshot is rebuilt, and a damaged table stops no other', async () => {
  const first = await startCantina(flatOut);
  const [whole, broken] = [await Party.open(first.url), await Party.open(first.url)];
  for (let line = 0; line < 70; line++) await whole.act(whole.mc, chat(`${line}`));
  const before = await whole.get(whole.mc, '/view');
  await first.stop();
  sql(first.data, "UPDATE snapshots SET state = replace(state, 'Saturday', 'Xaturday')");
  sql(first.data, 'UPDATE entries SET events = substr(events, 9) WHERE table_id = ?', broken.table);

  const second = await startCantina(first);
  expect(outcome(await broken.call(broken.mc, 'GET', '/view'))).toBe('500 damaged-table');
  expect(second.output()).toContain(`Table ${broken.table} is damaged`);
  expect(await whole.get(whole.mc, '/view')).toEqual(before);
  expect(sql(first.data, "SELECT count(*) AS good FROM snapshots WHERE state LIKE '%Saturday%'")).toEqual([
    { good: 1 },
  ]);
});

test('SIGTERM answers every action that it saves', async () => {
  const server = await startCantina(flatOut);
  const party = await Party.open(server.url);
  const tab = await Tab.open(party, party.mc);
  const heard: string[] = [];
  tab.room.onMessage('ack', ({ id, error }) => error ?? heard.push(id));
  await Promise.race(Array.from({ length: 400 }, (_, line) => tab.send(chat(`${line}`), `${line}`)));
  await server.stop();
  await tab.closed;
  expect(sql(server.data, 'SELECT count(*) - 1 AS saved FROM entries')).toEqual([{ saved: heard.length }]);
});

test('the server notices a socket that has gone silent, but waits for one that is loading a large table', async () => {
  const server = await startCantina();
  const party = await Party.open(server.url);
  const relay = await startRelay(server.port);
  onTestFinished(relay.close);
  const mc = await Tab.open(party, party.mc);
  await Tab.open(
    new Party(`http://127.0.0.1:${relay.port}/`, party.table, party.invite, party.mc),
    await party.join('Ana'),
  );
  await expect.poll(() => mc.online).toHaveLength(2);
  const large = await Party.open(server.url);
  for (let note = 0; note < 100; note++)
    await large.act(large.mc, { type: 'write-note', text: `${note}`.padEnd(4000, 'é') });
  const slow = await Tab.open(large, large.mc);
  const { ws } = slow.room.connection.transport as any;
  ws.pause();
  relay.deafen();
  await expect.poll(() => mc.online).toEqual([party.mc.seat]);
  ws.resume();
  await slow.act(chat('Made it'));
});

test('nothing is queued for a client that has not confirmed its join', async () => {
  const server = await startCantina();
  const party = await Party.open(server.url);
  const { room, sessionId } = await party.post(party.mc, '/socket');
  const socket = new WebSocket(`${server.url}${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  const frames: Buffer[] = [];
  socket.on('message', (frame: Buffer) => frames.push(frame));
  socket.send(Buffer.from([Protocol.ROOM_DATA, 0xa4, ...Buffer.from('ping')]));
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  socket.ping();
  await once(socket, 'pong');
  expect(frames.map(([code]) => code)).toEqual([Protocol.ROOM_STATE]);
});

test('a client that stops reading is dropped, though it keeps answering the heartbeat', async () => {
  const server = await startCantina(flatOut);
  const party = await Party.open(server.url);
  const stalled = await Tab.open(party, party.mc);
  const other = await Tab.open(party, await party.join('Ana'));
  const { ws } = stalled.room.connection.transport as any;
  ws.pause();
  await party.act(party.mc, { type: 'write-note', text: 'first' });
  const [note] = Object.keys((await party.get(party.mc, '/view')).view.table.notes);
  for (let count = 0; other.online.length > 1; count++) {
    expect(count, 'notes of 16 kB sent before it was dropped').toBeLessThan(3000);
    ws.pong();
    await party.act(party.mc, { type: 'write-note', note, text: `${count}`.padEnd(7900, '𝄞') });
  }
});

test('a forwarded address counts only with --trust-proxy, and never makes anyone the host', async () => {
  const guess = (url: string, from: string) =>
    fetch(`${url}api/invites/BBBBBBBB`, { headers: { 'x-forwarded-for': from } }).then(
      ({ status }) => status,
    );
  const exhaust = (url: string, from: (count: number) => string) =>
    Promise.all(Array.from({ length: 90 }, (_, count) => guess(url, from(count))));

  const direct = await startCantina();
  expect(await exhaust(direct.url, (count) => `198.51.100.${count}`)).toContain(429);

  const proxied = await startCantina({ args: ['--trust-proxy', '--host-only'] });
  expect(await exhaust(proxied.url, (count) => `198.51.100.${count}`)).not.toContain(429);
  expect(await exhaust(proxied.url, (count) => `198.51.100.${count}, 203.0.113.1`)).toContain(429);
  expect(await exhaust(proxied.url, (count) => `2001:db8::${count}`)).toContain(429);
  const founding = {
    method: 'POST',
    headers: { 'x-forwarded-for': '127.0.0.1' },
    body: '{"ruleset":"clone-wars","name":"x"}',
  };
  expect((await fetch(`${proxied.url}api/tables`, founding)).status).toBe(403);
});
