import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { api, cleanUp, startCantina, type Cantina } from './cantina.testkit.ts';
import { outcome, Party } from './party.testkit.ts';
import { Tab } from './tab.testkit.ts';

let cantina: Cantina;
beforeAll(
  async () =>
    void (cantina = await startCantina({ args: ['--public-url', 'https://games.example.com/cantina'] })),
);
afterAll(cleanUp);

describe('a request from a browser', () => {
  const body = { ruleset: 'saga', name: 'Ours' };
  const post = async (headers: object, path = '/api/tables') =>
    outcome(await api(cantina.url, 'POST', path, { body, headers }));

  test.each([
    'https://other.example',
    'null',
    'http://127.0.0.1:1',
    'https://games.example.com.other.example',
  ])('on %s is refused', async (origin) => {
    for (const path of ['/api/tables', '/api/imports', '/api/invites/BCDFGHJK/seats'])
      expect(await post({ origin, 'sec-fetch-site': 'same-site' }, path)).toBe('403 other-origin');
  });

  test('on Cantina’s own page is taken, behind any proxy, as is a script’s', async () => {
    const origin = 'http://games.lan:8080';
    const own = [
      {},
      { origin: new URL(cantina.url).origin },
      { origin: 'https://games.example.com' },
      { origin, 'x-forwarded-host': 'Games.lan:8080' },
      { origin, 'sec-fetch-site': 'same-origin' },
      { origin, 'cantina-page': '1' },
    ];
    for (const headers of own) expect(await post(headers), JSON.stringify(headers)).toBe('201');
  });

  test('is given no leave to send a header of its own', async () => {
    const headers = { origin: 'https://other.example', 'access-control-request-headers': 'cantina-page' };
    const reply = await api(cantina.url, 'OPTIONS', '/api/tables', { headers });
    expect([reply.status, reply.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  });
});

test('others at the same address cannot use up the host’s new tables', async () => {
  const { url, hostKey } = await startCantina();
  while (outcome(await api(url, 'POST', '/api/tables', { body: {} })) !== '429 too-fast');
  for (let count = 0; count < 5; count++) await Party.open(url, {}, hostKey);
});

describe('devices', () => {
  const iPhone =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

  test('a lost phone that is signed out hears no more, and does not become the MC', async () => {
    const party = await Party.open(cantina.url);
    const [lost, ben] = [await party.join('Ana'), await party.join('Ben')];
    const path = `/seats/${lost.seat}/devices`;
    await api(cantina.url, 'POST', `/api/tables/${party.table}/socket`, {
      key: lost.key,
      headers: { 'user-agent': iPhone },
    });
    const tab = await Tab.open(party, lost);
    const ana = (await party.arrive('claims', { seat: lost.seat })).body;
    expect(await party.get(party.mc, path)).toEqual([
      { id: expect.any(String), name: 'Safari on iPhone', seen: expect.any(Number), current: false },
    ]);
    expect([
      outcome(await party.call(ben, 'GET', path)),
      outcome(await party.call(ben, 'DELETE', path)),
    ]).toEqual(['403 not-allowed', '403 not-allowed']);

    await party.call(party.mc, 'DELETE', path);
    await tab.closed;
    const [knock] = Object.keys((await party.get(party.mc, '/view')).view.table.knocks);
    await party.act(party.mc, { type: 'answer-knock', knock, admit: true });
    await party.act(party.mc, { type: 'hand-over', seat: ana.seat });
    expect(outcome(await party.call(lost, 'GET', '/feed'))).toBe('401 bad-key');
    expect(await party.get(ana, '')).toMatchObject({ role: 'mc' });
  });

  test('the MC signs out one of their own, and the other stays connected', async () => {
    const party = await Party.open(cantina.url);
    const path = `/seats/${party.mc.seat}/devices`;
    for (let count = 0; count < 5; count++) await party.post(party.mc, '/keys');
    const tablet = { ...party.mc, ...(await party.post(party.mc, '/keys')) };
    const [kept, gone] = [await Tab.open(party, party.mc), await Tab.open(party, tablet)];
    const devices = await party.get(party.mc, path);
    expect(devices.map(({ current }: any) => current)).toEqual([true, false, false, false]);
    expect(outcome(await party.call(party.mc, 'DELETE', `${path}/${devices[3].id}`))).toBe('200');
    await gone.closed;
    await kept.act({ type: 'chat', text: 'Still here' });
    expect(outcome(await party.call(tablet, 'GET', '/view'))).toBe('401 bad-key');
    expect(outcome(await party.call(party.mc, 'DELETE', `${path}/${devices[3].id}`))).toBe('404 not-found');
  });
});

test('the call’s link reaches every seat, and no shared link', async () => {
  const party = await Party.open(cantina.url);
  const ana = await party.join('Ana');
  const set = async (link: string) =>
    (await party.send(party.mc, { type: 'set-call', link })).body.error?.code ??
    (await party.get(ana, '/call')).link;
  expect(await set(' meet.example.com/Ours ')).toBe('https://meet.example.com/Ours');
  expect(await set('Join us!\r\nhttps://call.example.com/j/1?pwd=x\r\nPasscode: 4')).toBe(
    'https://call.example.com/j/1?pwd=x',
  );
  for (const bad of ['javascript:alert(1)', 'ring granny', 'https://a.example@b.example'])
    expect(await set(bad)).toBe('malformed');
  const share = await party.post(party.mc, '/shares', { revealed: true });
  expect(outcome(await party.call(share, 'GET', '/call'))).toBe('403 not-allowed');
  expect(await party.get(share, '/log')).not.toContain('example.com');
  expect(await set('')).toBeNull();
});
