import { limits } from '@cantina/shared/engine/limits.ts';
import { Client } from 'colyseus.js';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { api, cleanUp, startCantina, type Cantina } from './cantina.testkit.ts';
import { outcome, Party, sql } from './party.testkit.ts';
import { isPatch, Tab } from './tab.testkit.ts';

let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina({ args: ['--intents-per-second', '100000'] })));
afterAll(cleanUp);

async function seated(url = cantina.url) {
  const party = await Party.open(url);
  const people = [party.mc, await party.join('Ana'), await party.join('Ben')];
  const tabs = await Promise.all(people.map((person) => Tab.open(party, person)));
  const settle = () => Promise.all(tabs.map((tab) => tab.settle()));
  await settle();
  return { party, tabs, settle, mc: tabs[0]!, ana: tabs[1]!, ben: tabs[2]! };
}

describe('secrets', () => {
  test('reach their audience, and send nobody else so much as a frame', async () => {
    const { party, mc, ana, ben, settle } = await seated();
    const hero = await party.hero(ana.person);
    await settle();
    const before = ben.frames.length;
    await ana.act({ type: 'chat', to: 'mc', text: 'zq-whisper' });
    await mc.act({ type: 'write-note', text: 'zq-note' });
    await mc.act({ type: 'prepare', label: 'zq-plan', intent: { type: 'set-scene', title: 'Later' } });
    await mc.act({ type: 'add-threat', name: 'zq-lurker', rank: 'minion', hidden: true });
    await mc.act({ type: 'tempt', hero, text: 'zq-lure', whispered: true });
    await mc.act({ type: 'undo' });
    await settle();
    expect(ben.frames.length).toBe(before);

    const late = await Tab.open(party, await party.join('Cy'));
    await ben.act({ type: 'chat', text: 'Anything new?' });
    const heard = ({ wire }: Tab) => [...new Set(wire.match(/zq-[a-z]+/g))].sort().join(' ');
    expect([mc, ana, ben, late].map(heard)).toEqual([
      'zq-lure zq-lurker zq-note zq-plan zq-whisper',
      'zq-lure zq-whisper',
      '',
      '',
    ]);

    await mc.act({ type: 'reveal-threat', threat: Object.keys(mc.view.game.hidden)[0] });
    await settle();
    expect(heard(ben)).toBe('zq-lurker');
  });

  test.each(['socket', 'route'])('a safety pause by %s names nobody anywhere', async (way) => {
    const { party, mc, ana, ben, settle } = await seated();
    const before = [mc, ben].map((tab) => tab.frames.length);
    const pause = () =>
      way === 'socket'
        ? ana.send({ type: 'pause' }, 'ana-1')
        : party.send(ana.person, { type: 'pause' }, 'ana-1');
    await pause();
    await settle();
    expect(ben.view.table.paused).toBe(true);
    const traces = JSON.stringify([
      [mc, ben].map((tab, index) => Buffer.concat(tab.frames.slice(before[index])).toString()),
      (await party.entries()).at(-1),
      sql(cantina.data, 'SELECT * FROM entries WHERE table_id = ? AND seq > 3', party.table),
      cantina.output(),
    ]);
    expect(traces).toContain('table.paused');
    expect(traces).not.toMatch(new RegExp(`${ana.person.seat}|\\bAna\\b|ana-1`));

    await mc.act({ type: 'resume' });
    await pause();
    await settle();
    expect(ben.view.table.paused, 'a resent pause does not pause again').toBe(false);
  });
});

describe('an action', () => {
  test('is on its sender’s screen before it is acknowledged', async () => {
    const { ana } = await seated();
    const before = ana.frames.length;
    expect(await ana.send({ type: 'chat', text: 'First!' }, 'one')).toEqual({ id: 'one' });
    expect(ana.frames.slice(before).map(isPatch)).toEqual([true, false]);
    expect(ana.frames[before]!.toString()).toContain('First!');
  });

  test('costs no more bytes, and nor does joining, when the log is long', async () => {
    const { party, mc, ana, ben } = await seated();
    const measure = async (padding: number) => {
      const chatter = Array.from({ length: padding }, () => mc.act({ type: 'chat', text: 'And then…' }));
      await Promise.all(chatter);
      await ben.settle();
      const before = ben.frames.length;
      await ana.act({ type: 'step-out', out: true });
      await ana.act({ type: 'step-out', out: false });
      await ben.settle();
      const joined = await Tab.open(party, ben.person);
      await joined.leave();
      return [ben.frames.slice(before), joined.frames].map((frames) => Buffer.concat(frames).length);
    };
    // Both logs are long enough to fill the feed, and number its items with three digits.
    const short = await measure(140);
    expect(await measure(800)).toEqual(short);
  });

  test('that closes its sender’s socket, as a hand-over does, is acknowledged when resent', async () => {
    const { party, mc, ana } = await seated();
    const handOver = { type: 'hand-over', seat: ana.person.seat };
    void mc.send(handOver, 'x');
    expect(await mc.closed).toBe(4100);
    expect(await (await Tab.open(party, mc.person)).send(handOver, 'x')).toEqual({ id: 'x' });
  });

  test('lands once, however often and by whichever way it is sent', async () => {
    const { party, ana, ben } = await seated();
    const roll = { type: 'roll', dice: '2d6' };
    const second = await Tab.open(party, ana.person);
    const acks = await Promise.all([ana, ana, second].map((tab) => tab.send(roll, '1')));
    const posts = await Promise.all([1, 2].map(() => party.send(ana.person, roll, '1')));
    expect([...acks, ...posts.map(outcome)]).toEqual([{ id: '1' }, { id: '1' }, { id: '1' }, '200', '200']);
    await ben.send(roll, '1');
    const rollers = (await party.entries()).slice(3).map(({ actor }) => actor);
    expect(rollers).toEqual([ana.person.seat, ben.person.seat]);
  });
});

test('text of every length arrives whole, the 255 bytes that Colyseus miscounts included', async () => {
  const { mc } = await seated();
  await mc.act({ type: 'write-note', text: 'x' });
  const [note] = Object.keys(mc.view.table.notes);
  for (let length = 1; length < 256; length++) {
    const text = 'x'.repeat(length);
    await mc.act({ type: 'write-note', note, text });
    expect(mc.view.table.notes[note!].text).toBe(text);
  }
});

test('the largest preparation reaches a joining MC whole', async () => {
  const { party, mc } = await seated();
  const note = { type: 'write-note', text: '語'.repeat(limits.passage) };
  await Promise.all(Array.from({ length: limits.notes }, () => mc.act(note)));
  const { view } = await party.get(party.mc, '/view');
  expect((await Tab.open(party, party.mc)).view).toEqual(view);
  expect(mc.view).toEqual(view);
});

test('racing joins share one room, and an emptied room opens again', async () => {
  const { party, tabs, ana } = await seated();
  expect(new Set(tabs.map(({ room }) => room.roomId)).size).toBe(1);
  await Promise.all(tabs.map((tab) => tab.leave()));
  for (let reload = 0; reload < 10; reload++) {
    const tab = await Tab.open(party, ana.person);
    await tab.act({ type: 'chat', text: `Reload ${reload}` });
    expect(tab.feed.at(-1).lines[0].text).toContain(`Reload ${reload}`);
    await tab.leave(reload % 2 === 0);
  }
});

describe('a bad intent', () => {
  const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
  const chat = (more: object) => ({ id: 'x', intent: { type: 'chat', text: 'Hi', ...more } });
  let table: Awaited<ReturnType<typeof seated>>;
  beforeAll(async () => void (table = await seated()));

  async function expectNoChange() {
    await table.settle();
    expect(await table.party.entries()).toHaveLength(3);
    expect(table.ben.feed).toHaveLength(3);
    expect((await table.ana.send({ type: 'resume' })).error?.code, 'the socket still works').toBe(
      'not-allowed',
    );
  }

  test.each<[string, unknown, string, RegExp]>([
    ['for the MC only', { id: 'x', intent: { type: 'undo' } }, '403 not-allowed', /Only the MC/],
    ['unknown', { id: 'x', intent: { type: 'fly' } }, '400 unknown-intent', /“fly”/],
    ['of type __proto__', { id: 'x', intent: { type: '__proto__' } }, '400 unknown-intent', /__proto__/],
    ['without an id', { intent: { type: 'pause' } }, '400 malformed', /id is missing/],
    ['without an intent', { id: 'x' }, '400 malformed', /intent is missing/],
    ['null', null, '400 malformed', /message/],
    ['a list', [1, 2], '400 malformed', /message/],
    ['with a wrong field', chat({ text: 7 }), '400 malformed', /text must be/],
    ['choosing a seed', chat({ seed: 1 }), '400 malformed', /seed/],
    ['naming nobody', chat({ to: 'nobody' }), '404 not-found', /not at this table/],
    ['naming “constructor”', chat({ to: 'constructor' }), '400 malformed', /valid id/],
    ['with bad dice', { id: 'x', intent: { type: 'roll', dice: '1d6/0' } }, '422 bad-dice', /sensible/],
    ['too long', chat({ text: 'a'.repeat(501) }), '400 malformed', /500 characters/],
    ['oversized', chat({ text: 'a'.repeat(40_000) }), '413 too-large', /32 kB/],
    ['huge', chat({ text: 'a'.repeat(1_000_000) }), '413 too-large', /32 kB/],
    ['too deep', chat({ text: nested(200) }), '413 too-large', /8 deep/],
    ['too wide', chat({ text: Array(3000).fill(0) }), '413 too-large', /2000 values/],
  ])('%s is refused by socket and by route', async (_, message, expected, cause) => {
    const reply = await table.party.call(table.ana.person, 'POST', '/intents', message);
    expect(outcome(reply)).toBe(expected);
    expect(reply.body.error.message).toMatch(cause);
    expect((await table.ana.message('intent', message)).error).toEqual(reply.body.error);
    await expectNoChange();
  });

  test.each(['__proto__', 'constructor', '__no_message_handler', '*', '', 'long'.repeat(20), 7])(
    'in a message of type “%s” is refused',
    async (type) => {
      expect((await table.ana.message(type, chat({}))).error?.code).toBe('malformed');
      await expectNoChange();
    },
  );

  test.each([
    ['no type', [13]],
    ['a cut-off type', [13, 0xbf, 0x61]],
    ['nothing in it', []],
    ['raw bytes', [17, 0xa6, ...Buffer.from('intent'), 1, 2, 3]],
  ])('in a frame with %s is refused', async (_, bytes) => {
    table.ana.room.connection.send(Uint8Array.from(bytes));
    expect((await table.ana.ack()).error?.code).toBe('malformed');
    await expectNoChange();
  });

  test('that is not MessagePack closes only its own socket', async () => {
    const tab = await Tab.open(table.party, table.ana.person);
    tab.room.connection.send(Uint8Array.from([13, 0xa6, ...Buffer.from('intent'), 0x82, 0xa2]));
    expect(await tab.closed).toBe(4002);
    await expectNoChange();
  });

  test('that is not JSON is refused', async () => {
    expect(outcome(await table.party.call(table.ana.person, 'POST', '/intents', '{"id":'))).toBe(
      '400 malformed',
    );
    expect(cantina.output()).not.toMatch(/went wrong|failed/);
  });

  test('that comes too fast is refused, and slows nobody else', async () => {
    const slow = await startCantina({ args: ['--intents-per-second', '1'] });
    const { party, ana, ben } = await seated(slow.url);
    const acks = await Promise.all(
      Array.from({ length: 200 }, () => ana.send({ type: 'chat', text: 'Me!' })),
    );
    const refusals = acks.flatMap(({ error }) => error ?? []);
    expect(new Set(refusals.map(({ code }) => code))).toEqual(new Set(['too-fast']));
    await ben.act({ type: 'chat', text: 'My turn' });
    expect(await party.entries()).toHaveLength(3 + (200 - refusals.length) + 1);
  });
});

test('a room is entered only with a fresh reservation from the socket route', async () => {
  const { party, ana } = await seated();
  for (const path of ['joinOrCreate/table', 'create/table', 'join/table', `joinById/${ana.room.roomId}`]) {
    expect(outcome(await api(cantina.url, 'POST', `/matchmake/${path}`, { body: {} }))).toBe('404 no-route');
  }
  expect(outcome(await api(cantina.url, 'GET', '/matchmake/table'))).toBe('404 no-route');

  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const enter = (reservation: any) => new Client(cantina.url).consumeSeatReservation(reservation);
  const reservation = await party.post(ana.person, '/socket');
  await enter(reservation);
  await expect(enter(reservation)).rejects.toThrow(/expired/);
  await expect(enter({ ...reservation, sessionId: '__proto__' })).rejects.toThrow(/expired/);

  const held = await party.post(ana.person, '/socket');
  await party.act(party.mc, { type: 'remove-seat', seat: ana.person.seat });
  await expect(enter(held)).rejects.toThrow(/removed you/);
  expect(cantina.output()).not.toMatch(/went wrong|failed/);
  warn.mockRestore();
});
