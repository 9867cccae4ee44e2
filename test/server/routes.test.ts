import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableRoutes } from '@cantina/server/http/table-routes.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { readyHeroes } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { api, cleanUp, startCantina, type Cantina } from './cantina.testkit.ts';
import { outcome, Party, png, sql } from './party.testkit.ts';
import { Tab } from './tab.testkit.ts';

let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina()));
afterAll(cleanUp);

const onDisk = () =>
  readdirSync(cantina.data).map((file) => readFileSync(join(cantina.data, file), 'latin1'));
const marks = (value: unknown) => [...new Set(JSON.stringify(value).match(/zq-[a-z]+/g))].sort().join(' ');
const knocksAt = async (party: Party) => Object.keys((await party.get(party.mc, '/view')).view.table.knocks);

async function seated() {
  const party = await Party.open(cantina.url);
  return { party, mc: party.mc, ana: await party.join('Ana'), ben: await party.join('Ben') };
}

describe('keys', () => {
  const pack = 'name: Slugs\ngame: clone-wars\nthreats: [{ name: Slug, rank: minion }]';
  // The statuses are for the MC, a player, a watcher and a share link.
  const matrix: [string, string, unknown, ...number[]][] = [
    ['GET', '', undefined, 200, 200, 200, 200],
    ['GET', '/entries', undefined, 200, 200, 200, 200],
    ['GET', '/log', undefined, 200, 200, 200, 200],
    ['GET', '/pictures/PICTURE', undefined, 200, 200, 200, 200],
    ['GET', '/view', undefined, 200, 200, 200, 403],
    ['GET', '/feed', undefined, 200, 200, 200, 403],
    ['GET', '/party', undefined, 200, 200, 200, 403],
    ['GET', '/addresses', undefined, 200, 200, 200, 403],
    ['GET', '/call', undefined, 200, 200, 200, 403],
    ['POST', '/keys', undefined, 201, 201, 201, 403],
    ['GET', '/seats/SEAT/devices', undefined, 200, 403, 403, 403],
    ['DELETE', '/seats/SEAT/devices', undefined, 200, 403, 403, 403],
    ['DELETE', '/seats/SEAT/devices/gone', undefined, 404, 403, 403, 403],
    ['POST', '/socket', undefined, 200, 200, 200, 403],
    ['POST', '/intents', { id: 'a', intent: { type: 'chat', text: 'Hi' } }, 200, 200, 200, 403],
    ['GET', '/entries?as=revealed', undefined, 200, 403, 403, 403],
    ['GET', '/log?as=watcher', undefined, 200, 403, 403, 403],
    ['GET', '/invite', undefined, 200, 403, 403, 403],
    ['POST', '/invite', undefined, 200, 403, 403, 403],
    ['GET', '/book', undefined, 200, 200, 200, 200],
    ['GET', '/storybook', undefined, 200, 200, 200, 200],
    ['GET', '/storybook?editing', undefined, 200, 403, 403, 403],
    ['GET', '/moments', undefined, 200, 200, 200, 403],
    ['GET', '/shares', undefined, 200, 403, 403, 403],
    ['POST', '/shares', undefined, 201, 403, 403, 403],
    ['DELETE', '/shares/SHARE', undefined, 200, 403, 403, 403],
    ['POST', '/branches', '{"entry":"ENTRY"}', 201, 403, 403, 403],
    ['POST', '/pictures', png, 201, 403, 403, 403],
    ['POST', '/drawings', Buffer.from('not a picture'), 422, 422, 422, 403],
    ['POST', '/packs', pack, 201, 403, 403, 403],
    ['POST', '/packs/check', pack, 200, 403, 403, 403],
    ['GET', '/packs/earlier', undefined, 200, 403, 403, 403],
    ['GET', '/adventures/unwritten', undefined, 404, 403, 403, 403],
    ['POST', '/adventures', 'not a pack', 422, 403, 403, 403],
    ['DELETE', '', undefined, 200, 403, 403, 403],
  ];

  test('are tried on every route that there is', () => {
    const routes = tableRoutes({ tables: {} } as any).routes.map(({ method, path }) => `${method} ${path}`);
    const tried = matrix.map(([method, path]) =>
      `${method} /:table${path}`
        .replace('PICTURE', ':hash')
        .replace('SHARE', ':share')
        .replace('SEAT', ':seat')
        .replace('gone', ':device')
        .replace('unwritten', ':adventure'),
    );
    expect(routes.filter((route) => !tried.includes(route))).toEqual([]);
  });

  test.each(matrix)('%s /api/tables/:table%s', async (method, route, body, ...statuses) => {
    const { party, mc, ana, ben } = await seated();
    const [watcher, share] = [await party.join('Gran', 'watcher'), await party.post(mc, '/shares')];
    const { picture } = await party.post(mc, '/pictures', png);
    await party.act(mc, { type: 'show-picture', picture });
    await party.act(mc, { type: 'remove-seat', seat: ben.seat });
    await party.act(mc, { type: 'settings', door: 'ask' });
    const [waiting, stranger] = [await party.join('Cy'), (await Party.open(cantina.url)).mc];
    const path = route.replace('PICTURE', picture).replace('SHARE', share.id).replace('SEAT', mc.seat);
    const sent = typeof body === 'string' ? body.replace('ENTRY', (await party.entries())[0].id) : body;
    const call = (who: { key?: string }) => party.call(who, method, path, sent);

    const outsiders = [{}, { key: 'guess' }, stranger, { key: cantina.hostKey }, ben, waiting];
    expect((await Promise.all(outsiders.map(call))).map(outcome)).toEqual([
      ...Array(4).fill('401 bad-key'),
      '403 removed',
      '403 waiting',
    ]);
    const others = await Promise.all([ana, watcher, share].map(call));
    expect([await call(mc), ...others].map(({ status }) => status)).toEqual(statuses);
  });

  test('are in no file, log or message', async () => {
    const { party, mc, ana } = await seated();
    const share = await party.post(mc, '/shares');
    await party.act(ana, { type: 'pause' });
    const kept = [...onDisk(), await party.get(mc, '/log'), JSON.stringify(await party.get(mc, '/shares'))];
    expect(kept.join()).toContain(ana.seat);
    for (const { key } of [mc, ana, share]) expect(kept.join() + cantina.output()).not.toContain(key);
    expect(kept.join()).not.toContain(cantina.hostKey);
  });
});

test.each<[string, string, unknown, string]>([
  ['GET', '/api/health', undefined, '200'],
  ['GET', '/api/nothing', undefined, '404 no-route'],
  ['GET', '/%', undefined, '404 no-route'],
  ['GET', '/api/tables/__proto__/view', undefined, '404 no-table'],
  ['GET', '/api/invites/NOPE', undefined, '404 no-invite'],
  ['POST', '/api/invites/NOPE/seats', { name: 'Ana' }, '404 no-invite'],
  ['POST', '/api/tables', { ruleset: 'Clone Wars', name: '土曜日' }, '201'],
  ['POST', '/api/tables', '\ufeff{"ruleset":"clone-wars","name":"BOM"}', '201'],
  ['POST', '/api/tables', { ruleset: 'chess', name: 'A' }, '400 unknown-ruleset'],
  ['POST', '/api/tables', { ruleset: 'clone-wars', name: ' ' }, '400 malformed'],
  ['POST', '/api/tables', { ruleset: 'clone-wars', name: 'A', bots: 6 }, '400 malformed'],
  ['POST', '/api/tables', 'name=A', '400 malformed'],
])('%s %s with %j gives %s', async (method, path, body, expected) => {
  expect(outcome(await api(cantina.url, method, path, { body, key: 'any' }))).toBe(expected);
});

test('a view gives the same bytes until something that it may see changes', async () => {
  const { party, mc, ana, ben } = await seated();
  const hero = await party.hero(ana);
  const seen = () =>
    Promise.all(
      ['/view', '/feed', '/entries', '/log'].map(async (path) => (await party.call(ben, 'GET', path)).bytes),
    );
  const before = await seen();
  await Tab.open(party, ana);
  await party.act(ana, { type: 'chat', to: 'mc', text: 'Psst' });
  await party.act(mc, { type: 'add-threat', name: 'Lurker', rank: 'minion', hidden: true });
  await party.act(mc, { type: 'tempt', hero, text: 'Join me.', whispered: true });
  await party.act(mc, { type: 'undo' });
  await party.post(mc, '/pictures', png);
  await party.arrive('claims', { seat: ben.seat });
  expect(await seen()).toEqual(before);
  const hidden = (await party.entries()).at(-1).id;
  for (const path of [`/feed?before=${hidden}`, `/entries?after=${hidden}`, '/feed?before=never'])
    expect(outcome(await party.call(ben, 'GET', path))).toBe('404 not-found');

  await party.act(mc, { type: 'rename-table', name: 'Sunday heroes' });
  for (const [index, bytes] of (await seen()).entries()) expect(bytes).not.toEqual(before[index]);
});

describe('the door', () => {
  test('takes a code as people type it, and seats nobody as the MC', async () => {
    const { party } = await seated();
    const typed = `${party.invite.slice(0, 4)} - ${party.invite.slice(4)}`.toLowerCase();
    expect((await api(cantina.url, 'GET', `/api/invites/${typed}`)).body.table).toBe(party.table);
    expect(outcome(await party.arrive('seats', { name: 'Ana' }))).toBe('201');
    expect(outcome(await party.arrive('seats', { name: 'Vader', role: 'mc' }))).toBe('400 malformed');
    expect(outcome(await party.arrive('claims', { seat: party.mc.seat }))).toBe('403 not-allowed');
  });

  test.each([
    ['seats', true, '200'],
    ['seats', false, '401 bad-key'],
    ['claims', true, '200'],
    ['claims', false, '401 bad-key'],
  ] as const)('a knock at /%s answered with %s gives %s', async (how, admit, expected) => {
    const { party, mc, ana } = await seated();
    if (how === 'seats') await party.act(mc, { type: 'settings', door: 'ask' });
    const { status, body: guest } = await party.arrive(how, { name: 'Cy', seat: ana.seat });
    expect([status, guest.waiting, guest.seat === ana.seat]).toEqual([202, true, how === 'claims']);
    expect(outcome(await party.call(guest, 'GET', '/view'))).toBe('403 waiting');
    await party.act(mc, { type: 'answer-knock', knock: (await knocksAt(party))[0], admit });
    expect(outcome(await party.call(guest, 'GET', '/view'))).toBe(expected);
    expect(outcome(await party.call(ana, 'GET', '/view'))).toBe('200');
  });

  test('asks “Who are you?” with the table’s heroes, unless it is locked', async () => {
    const { party, mc, ana, ben } = await seated();
    await party.hero(ana);
    await party.act(mc, { type: 'remove-seat', seat: ben.seat });
    const doorstep = async () => (await api(cantina.url, 'GET', `/api/invites/${party.invite}`)).body;
    expect((await doorstep()).seats).toEqual([
      { id: ana.seat, name: 'Ana', characters: [expect.stringContaining(' the ')] },
    ]);
    expect(outcome(await party.arrive('claims', { seat: ben.seat }))).toBe('404 not-found');

    await party.act(mc, { type: 'settings', door: 'locked' });
    expect(await doorstep()).toMatchObject({ door: 'locked', seats: [] });
    expect(outcome(await party.arrive('seats', { name: 'Ana' }))).toBe('403 locked');
  });

  test.each(['open', 'locked'])('when %s, gives a seat for a name only once the MC agrees', async (door) => {
    const { party, mc, ana } = await seated();
    await party.act(mc, { type: 'settings', door });
    for (const name of ['Cy', 'MC'])
      expect(outcome(await party.arrive('claims', { name }))).toBe('404 not-found');
    expect(outcome(await party.arrive('claims', {}))).toBe('400 malformed');
    const { status, body: guest } = await party.arrive('claims', { name: ' ÁNA ' });
    expect([status, guest.seat]).toEqual([202, ana.seat]);
    for (const [method, path] of [
      ['GET', '/view'],
      ['GET', '/log'],
      ['POST', '/socket'],
      ['POST', '/intents'],
    ] as const)
      expect(outcome(await party.call(guest, method, path))).toBe('403 waiting');
    await party.act(mc, { type: 'answer-knock', knock: (await knocksAt(party))[0], admit: true });
    expect(await party.get(guest, '')).toMatchObject({ seat: ana.seat });
  });

  test('a replaced invitation stops working, and seats carry on', async () => {
    const { party, mc, ana } = await seated();
    const { invite } = await party.post(mc, '/invite');
    expect(outcome(await party.arrive('seats', { name: 'Cy' }))).toBe('404 no-invite');
    await new Party(cantina.url, party.table, invite, mc).join('Cy');
    expect(await party.get(ana, '')).toMatchObject({ seat: ana.seat });
  });
});

describe('the host', () => {
  test('lists the tables and gets into any as whoever is its MC', async () => {
    const { party, mc, ana } = await seated();
    const { url, hostKey } = cantina;
    await party.act(mc, { type: 'hand-over', seat: ana.seat });
    const keys = `/api/host/tables/${party.table}/keys`;
    const heroes = `/api/host/tables/${party.table}/party`;
    for (const wrong of [undefined, ana.key]) {
      expect(outcome(await api(url, 'GET', '/api/host/tables', { hostKey: wrong }))).toBe('403 host-only');
      expect(outcome(await api(url, 'POST', keys, { hostKey: wrong }))).toBe('403 host-only');
      expect(outcome(await api(url, 'GET', heroes, { hostKey: wrong }))).toBe('403 host-only');
    }
    const { body: tables } = await api(url, 'GET', '/api/host/tables', { hostKey });
    expect(tables).toContainEqual(expect.objectContaining({ id: party.table, entries: 4 }));
    await party.act(mc, { type: 'create-hero', ...readyHeroes[0] });
    const { body: listed } = await api(url, 'GET', heroes, { hostKey });
    expect(listed.heroes).toEqual([{ name: 'Sela Voon', kind: 'Jedi', look: expect.any(Object) }]);
    expect(await party.get(ana, '/party')).toEqual(listed);
    const { body: issued } = await api(url, 'POST', keys, { hostKey });
    expect(await party.get(issued, '')).toMatchObject({ seat: ana.seat, role: 'mc' });
    expect(outcome(await party.call(mc, 'GET', '/invite'))).toBe('403 not-allowed');
  });

  test('alone founds tables with --host-only, and guessing codes is slowed', async () => {
    const { url, hostKey } = await startCantina({ args: ['--host-only'] });
    const party = await Party.open(url, {}, hostKey);
    const founding: [string, unknown][] = [
      ['/api/tables', { ruleset: 'clone-wars', name: 'A' }],
      ['/api/imports', await party.get(party.mc, '/log')],
      [`/api/tables/${party.table}/branches`, { entry: (await party.entries())[0].id }],
    ];
    for (const [path, body] of founding) {
      expect(outcome(await api(url, 'POST', path, { body, key: party.mc.key }))).toBe('403 host-only');
      expect(outcome(await api(url, 'POST', path, { body, key: party.mc.key, hostKey }))).toBe('201');
    }
    expect((await api(url, 'GET', '/api/server')).body).toEqual({ isHost: false, mayCreate: false });
    expect((await api(url, 'GET', '/api/server', { hostKey })).body).toEqual({
      isHost: true,
      mayCreate: true,
    });

    await party.join('Ana');
    const guesses = await Promise.all(
      Array.from({ length: 120 }, () => api(url, 'GET', '/api/invites/NOPE')),
    );
    expect(new Set(guesses.map(outcome))).toEqual(new Set(['404 no-invite', '429 too-fast']));
  });
});

test('a share shows what is public, or the game’s secrets too, but never private words', async () => {
  const { party, mc, ana, ben } = await seated();
  const hero = await party.hero(ana);
  await party.act(ana, { type: 'chat', text: 'zq-aloud' });
  await party.act(ana, { type: 'chat', to: ben.seat, text: 'zq-whisper' });
  await party.act(mc, { type: 'write-note', text: 'zq-note' });
  await party.act(mc, { type: 'add-threat', name: 'zq-lurker', rank: 'minion', hidden: true });
  await party.act(mc, { type: 'tempt', hero, text: 'zq-lure', whispered: true });
  const [open, revealed] = [
    await party.post(mc, '/shares'),
    await party.post(mc, '/shares', { revealed: true }),
  ];
  for (const [who, as, expected] of [
    [open, 'watcher', 'zq-aloud'],
    [revealed, 'revealed', 'zq-aloud zq-lure zq-lurker'],
    [ben, ben.seat, 'zq-aloud zq-whisper'],
    [mc, mc.seat, 'zq-aloud zq-lure zq-lurker zq-note zq-whisper'],
  ]) {
    expect([marks(await party.get(who, '/log')), marks(await party.entries(who))]).toEqual([
      expected,
      expected,
    ]);
    expect(await party.get(mc, `/log?as=${as}`)).toBe(await party.get(who, '/log'));
  }

  await party.call(mc, 'DELETE', `/shares/${revealed.id}`);
  expect(outcome(await party.call(revealed, 'GET', '/log'))).toBe('401 bad-key');
  expect(outcome(await party.call(mc, 'DELETE', `/shares/${revealed.id}`))).toBe('404 not-found');
  expect(await party.get(mc, '/shares')).toEqual([
    { id: open.id, revealed: false, createdAt: open.createdAt },
  ]);
});

describe('a picture', () => {
  const hex = (start: string, size = 64) => Buffer.concat([Buffer.from(start, 'hex')], size);

  test.each([
    ['PNG', png, 'image/png'],
    ['JPEG', hex('ffd8ffe0', limits.pictureBytes), 'image/jpeg'],
    ['WebP', hex('524946460000000057454250'), 'image/webp'],
    ['SVG', Buffer.from('<svg onload="alert(1)"/>'), '422 bad-picture'],
    ['nothing', Buffer.alloc(0), '422 bad-picture'],
    ['a byte too many', hex('ffd8ffe0', limits.pictureBytes + 1), '413 too-large'],
  ])('of %s', async (_, bytes, expected) => {
    const party = await Party.open(cantina.url);
    const sent = await party.call(party.mc, 'POST', '/pictures', bytes);
    if (!expected.startsWith('image/')) return expect(outcome(sent)).toBe(expected);
    const moved = await api(cantina.url, 'POST', '/api/imports', { body: await party.get(party.mc, '/log') });
    const copy = await Party.of(cantina.url, moved.body);
    const got = await copy.call(copy.mc, 'GET', `/pictures/${sent.body.picture}`);
    expect([got.headers.get('content-type'), got.bytes.equals(bytes)]).toEqual([expected, true]);
  });

  test('is capped even when its size is not announced', async () => {
    const party = await Party.open(cantina.url);
    const body = new Blob([hex('ffd8ffe0', 2 * limits.pictureBytes)]).stream();
    const request = {
      method: 'POST',
      body,
      duplex: 'half',
      headers: { authorization: `Bearer ${party.mc.key}` },
    };
    expect((await fetch(`${cantina.url}api/tables/${party.table}/pictures`, request)).status).toBe(413);
  });

  test('is secret until shown, and goes into a branch only if it came before the fork', async () => {
    const { party, mc, ana } = await seated();
    const { picture } = await party.post(mc, '/pictures?name=The%20map', png);
    const revealed = await party.post(mc, '/shares', { revealed: true });
    const reach = async (who: { key: string }, table = party) => [
      (await table.call(who, 'GET', `/pictures/${picture}`)).status,
      (await table.get(who, '/log')).includes(png.toString('base64')),
    ];
    for (const who of [ana, revealed]) expect(await reach(who)).toEqual([404, false]);
    await party.act(mc, { type: 'show-picture', picture });
    for (const who of [ana, revealed]) expect(await reach(who)).toEqual([200, true]);

    const entries = await party.entries();
    for (const [entry, expected] of [
      [entries[2].id, [404, false]],
      [entries[3].id, [200, true]],
    ]) {
      const branch = await Party.of(cantina.url, await party.post(mc, '/branches', { entry }));
      expect(await reach(branch.mc, branch)).toEqual(expected);
    }
  });
});

test('a deleted table sends everyone away and leaves nothing on the disk', async () => {
  const { party, mc, ana } = await seated();
  await party.act(ana, { type: 'chat', text: 'zq-forgotten' });
  await party.post(mc, '/pictures', png);
  const tab = await Tab.open(party, ana);
  expect(onDisk().join()).toContain('zq-forgotten');
  await party.call(mc, 'DELETE', '');
  expect(await tab.closed).toBe(4100);
  expect(outcome(await party.call(ana, 'POST', '/socket'))).toBe('404 no-table');
  expect(outcome(await party.arrive('seats', { name: 'Cy' }))).toBe('404 no-invite');
  for (const part of ['entries', 'keys', 'pictures'])
    expect(sql(cantina.data, `SELECT 1 FROM ${part} WHERE table_id = ?`, party.table)).toEqual([]);
  expect(onDisk().join().includes('zq-forgotten')).toBe(false);
});

test('bots arrive with heroes, cannot be claimed, and roll when the spotlight is theirs', async () => {
  const party = await Party.open(cantina.url, { bots: 2 });
  const mc = await Tab.open(party, party.mc);
  const heroes = Object.values<any>(mc.view.game.heroes);
  expect(heroes.map(({ seat }) => mc.view.table.seats[seat].name)).toEqual(['Bot 1', 'Bot 2']);
  expect(outcome(await party.arrive('claims', { seat: heroes[0].seat }))).toBe('403 not-allowed');
  await mc.act({ type: 'spotlight', character: heroes[1].id });
  const rolls = async () =>
    (await party.entries()).filter(({ events }) => events.some((event: any) => event.type === 'move-rolled'));
  await expect.poll(async () => (await rolls()).map(({ actor }) => actor)).toEqual([heroes[1].seat]);
  expect(cantina.output()).not.toMatch(/went wrong|failed|could not/);
});
