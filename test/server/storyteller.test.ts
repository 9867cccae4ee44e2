import { afterAll, beforeAll, expect, test } from 'vitest';
import { api, cleanUp, startCantina, type Cantina } from './cantina.testkit.ts';
import { outcome, Party, type Person } from './party.testkit.ts';

const pace = { afterDice: 0, bot: 0, usual: 0, watching: 50 };
let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina({ rig: { pace } })));
afterAll(cleanUp);

async function told(server = cantina, more: object = {}) {
  const party = await Party.open(server.url, { storyteller: true, player: 'Ana', ...more });
  return { party, ana: party.mc };
}

/** Takes the first of a seat's offers that carries the game on, and gives the view that it had. */
async function playOn(party: Party, who: Person) {
  const { view, offers } = await party.get(who, '/view');
  const wanted = ['new-hero', 'answer', 'story', 'vote'].flatMap((group) =>
    offers.filter((offer: any) => offer.group === group && offer.intent),
  );
  if (wanted[0] && !view.story.ending) await party.send(who, wanted[0].intent);
  return view;
}

const soon = { interval: 2, timeout: 200_000 };

test('offers alone carry a script and a bot to an ending, through a kill, with nothing said twice', async () => {
  let server = await startCantina({ rig: { pace } });
  const { party, ana } = await told(server, { bots: 1 });
  expect((await party.get(ana, '/view')).view.story.ending).toBeNull();
  for (const scene of ['The Wobbly Moon', 'The Dumpling Factory']) {
    await expect.poll(async () => (await playOn(party, ana)).story.scene?.title, soon).toBe(scene);
    await playOn(party, ana);
    await server.kill();
    server = await startCantina({ data: server.data, port: server.port, rig: { pace } });
  }
  await expect.poll(async () => (await playOn(party, ana)).story.ending, soon).not.toBeNull();

  const events = (await party.entries(ana)).flatMap((entry) => entry.events);
  const lines = events.flatMap(({ type, text, scene }) =>
    type === 'story.told' ? text : (scene?.title ?? []),
  );
  expect(lines.length).toBeGreaterThan(30);
  expect(lines).toEqual([...new Set(lines)]);
  expect(events.filter(({ secret }) => secret)).toEqual([]);
  expect(server.output()).not.toContain('could not play');
});

test('someone who is no longer heard from is passed over', async () => {
  const server = await startCantina({ rig: { pace: { ...pace, away: 300 } } });
  const { party, ana } = await told(server);
  await party.hero(await party.join('Ben'));
  await expect.poll(async () => (await playOn(party, ana)).story.vote, soon).toBeDefined();
});

test('a game with no storyteller says so, and makes no table', async () => {
  const tables = async () =>
    (await api(cantina.url, 'GET', '/api/host/tables', { hostKey: cantina.hostKey })).body;
  const before = await tables();
  const { status, body } = await api(cantina.url, 'POST', '/api/tables', {
    body: { ruleset: 'saga', name: 'A', storyteller: true },
  });
  expect([status, body.error.message]).toEqual([422, expect.stringMatching(/^Saga.* has no storyteller/)]);
  expect(await tables()).toEqual(before);
  const party = await Party.open(cantina.url, { ruleset: 'the-child' });
  expect(outcome(await party.send(party.mc, { type: 'storyteller', on: true }))).toBe('422 no-storyteller');
});

test('the owner looks after the table, and is given none of the MC’s secrets or powers', async () => {
  const { party, ana } = await told();
  const ben = await party.join('Ben');
  expect(await party.get(ana, '')).toMatchObject({ role: 'player', owner: true });
  await party.act(ana, { type: 'settings', door: 'ask' });
  const cy = await party.join('Cy');
  const knocks = async (who: Person) => Object.keys((await party.get(who, '/view')).view.table.knocks);
  expect(await knocks(ben)).toEqual([]);
  const [knock] = await knocks(ana);

  for (const intent of [
    { type: 'answer-knock', knock, admit: true },
    { type: 'remove-seat', seat: cy.seat },
    { type: 'stop-session' },
    { type: 'start-session' },
  ])
    expect([outcome(await party.send(ben, intent)), outcome(await party.send(ana, intent))]).toEqual([
      '403 not-allowed',
      '200',
    ]);
  for (const intent of [
    { type: 'storyteller', on: false },
    { type: 'hand-over', seat: ana.seat },
    { type: 'undo' },
    { type: 'remove-seat', seat: ana.seat },
    { type: 'note-plot', plot: {}, heard: [] },
  ])
    expect(outcome(await party.send(ana, intent))).toBe('403 not-allowed');
  expect(outcome(await party.call(ana, 'POST', '/shares', { revealed: true }))).toBe('403 not-allowed');
  expect(outcome(await party.call(ana, 'GET', '/entries?as=revealed'))).toBe('403 not-allowed');
  for (const [method, path, status] of [
    ['GET', '/invite', 200],
    ['POST', '/shares', 201],
    ['DELETE', '', 200],
  ] as const)
    expect([
      (await party.call(ben, method, path)).status,
      (await party.call(ana, method, path)).status,
    ]).toEqual([403, status]);
});

test('while a grown-up has the seat, the storyteller is silent and the owner is a player like any other', async () => {
  const { party, ana } = await told();
  const parent = (
    await api(cantina.url, 'POST', `/api/host/tables/${party.table}/keys`, { hostKey: cantina.hostKey })
  ).body;
  await party.act(parent, { type: 'storyteller', on: false });
  await party.hero(ana);
  expect((await party.call(ana, 'DELETE', '')).status).toBe(403);
  await party.act(parent, { type: 'chat', text: 'Over to you.' });
  expect((await party.get(ana, '/view')).view.story.scene).toBeNull();
  await party.act(parent, { type: 'storyteller', on: true });
  await expect
    .poll(async () => (await party.get(ana, '/view')).view.story.scene?.title)
    .toBe('The Secret Recipe');
});
