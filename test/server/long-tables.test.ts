import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { api, cleanUp, startCantina } from './cantina.testkit.ts';
import { outcome, Party, png, sql } from './party.testkit.ts';

afterAll(cleanUp);

const flatOut = { args: ['--intents-per-second', '1000000'] };

test('a table at its limit of notes, with many undos, takes at most three times its log', async () => {
  const server = await startCantina(flatOut);
  const party = await Party.open(server.url);
  for (let note = 0; note < 100; note++)
    await party.act(party.mc, { type: 'write-note', text: `${note}`.padEnd(4000, '.') });
  for (let round = 0; round < 150; round++) {
    await party.act(party.mc, { type: 'add-clock', name: `Clock ${round}` });
    await party.act(party.mc, { type: 'undo' });
  }
  const [log, view] = [await party.get(party.mc, '/log'), await party.get(party.mc, '/view')];
  await server.stop();
  expect(statSync(join(server.data, 'cantina.db')).size).toBeLessThan(3 * log.length);
  await startCantina(server);
  expect(await party.get(party.mc, '/view')).toEqual(view);
});

test('a picture is stored once, and goes with the last table that has it', async () => {
  const { url, data } = await startCantina();
  const party = await Party.open(url);
  const photo = Buffer.concat([png, randomBytes(50_000)]);
  const { picture } = await party.post(party.mc, '/pictures', photo);
  const branch = await Party.of(
    url,
    await party.post(party.mc, '/branches', { entry: (await party.entries()).at(-1).id }),
  );
  const copy = await Party.of(
    url,
    (await api(url, 'POST', '/api/imports', { body: await party.get(party.mc, '/log') })).body,
  );
  const stored = () => sql(data, 'SELECT hash FROM blobs').length;
  for (const each of [party, branch, copy]) {
    expect([stored(), (await each.call(each.mc, 'GET', `/pictures/${picture}`)).bytes.equals(photo)]).toEqual(
      [1, true],
    );
    await each.call(each.mc, 'DELETE', '');
  }
  expect(stored()).toBe(0);
});

test('pages of large entries stop at 2 MB, and together miss nothing', async () => {
  const { url, data } = await startCantina(flatOut);
  const party = await Party.open(url, { ruleset: 'skirmish' });
  const intents = Array(120).fill({ type: 'set-battle', scenario: 'duel' });
  for (let count = 0; count < 9; count++) await party.act(party.mc, { type: 'together', intents });
  const pages = [await party.call(party.mc, 'GET', '/entries')];
  while (pages.at(-1)!.body.more)
    pages.push(await party.call(party.mc, 'GET', `/entries?after=${pages.at(-1)!.body.entries.at(-1).id}`));
  expect(Math.max(...pages.map(({ bytes }) => bytes.length))).toBeLessThan(3_000_000);
  expect(pages.length).toBeGreaterThan(1);
  // Large entries are checked 192 events at a time, and come out as they were stored.
  const { events } = pages.at(-1)!.body.entries.at(-1);
  const [stored] = sql(data, 'SELECT events FROM entries ORDER BY seq DESC LIMIT 1') as any[];
  expect(events.length).toBeGreaterThan(192);
  expect(events).toEqual(JSON.parse(stored.events));
  const feed = await party.get(party.mc, '/feed');
  expect(pages.flatMap(({ body }) => body.entries.map(({ id }: any) => id))).toEqual(
    feed.items.map(({ id }: any) => id),
  );
});

test('a repeat is acknowledged whether or not the rules would still allow it, and is reported as no fault', async () => {
  const server = await startCantina();
  const party = await Party.open(server.url);
  await party.act(party.mc, { type: 'add-clock', name: 'Dawn' });
  const [clock] = Object.keys((await party.get(party.mc, '/view')).view.story.clocks);
  const before = (await party.entries()).length;
  for (const intent of [
    { type: 'chat', text: 'Hello' },
    { type: 'remove-clock', clock },
  ])
    for (let count = 0; count < 2; count++)
      expect(outcome(await party.send(party.mc, intent, intent.type))).toBe('200');
  expect(await party.entries()).toHaveLength(before + 2);
  expect(server.output()).not.toContain('could not be saved');
});

test('a large pack is read on its own thread, with the same answers', async () => {
  const party = await Party.open((await startCantina()).url);
  const pack = (rank: string) =>
    `${'# padding\n'.repeat(2000)}name: Wasps\ngame: clone-wars\nthreats: [{ name: Wasps, rank: ${rank} }]`;
  const [bad, good] = await Promise.all(
    ['minoin', 'minion'].map((rank) => party.call(party.mc, 'POST', '/packs', pack(rank))),
  );
  expect([bad!.body.error.problems[0].line, outcome(good!)]).toEqual([2003, '201']);
});
