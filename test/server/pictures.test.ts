import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '@cantina/shared/engine/limits.ts';
import { feedPageSize } from '@cantina/shared/protocol/messages.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { api, cleanUp, runCantina, startCantina, temporaryFolder, type Cantina } from './cantina.testkit.ts';
import { outcome, Party, png } from './party.testkit.ts';
import { Tab } from './tab.testkit.ts';

let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina()));
afterAll(cleanUp);

/** Long enough to take many pages of the database, each of which holds the mark. */
const marked = (mark: string) => Buffer.concat([png, Buffer.from(mark.repeat(4000))]);
const isOnDisk = (mark: string) =>
  readdirSync(cantina.data).some((file) => readFileSync(join(cantina.data, file)).includes(mark));

async function seated() {
  const party = await Party.open(cantina.url);
  return { party, mc: party.mc, ana: await party.join('Ana'), ben: await party.join('Ben') };
}

test('a player’s drawing reaches nobody else until the MC shows it', async () => {
  const { party, mc, ana, ben } = await seated();
  const [share, anas, bens] = [
    await party.post(mc, '/shares', { revealed: true }),
    await Tab.open(party, ana),
    await Tab.open(party, ben),
  ];
  const { picture } = await party.post(ana, '/drawings?name=Blobby', png);
  const reach = () =>
    Promise.all(
      [mc, ana, ben, share].map(async (who) => [
        (await party.call(who, 'GET', `/pictures/${picture}`)).status,
        (await party.get(who, '/log')).includes(png.toString('base64')),
      ]),
    );
  await party.act(mc, { type: 'chat', text: 'Nearly ready' });
  await Promise.all([anas.settle(), bens.settle()]);
  expect(await reach()).toEqual([
    [200, true],
    [200, true],
    [404, false],
    [404, false],
  ]);
  expect(anas.view.table.handedIn).toEqual({ [picture]: { seat: ana.seat, name: 'Blobby' } });
  expect(bens.wire).not.toMatch(new RegExp(`Blobby|${picture}`));
  await party.act(mc, { type: 'show-picture', picture });
  expect(await reach()).toEqual(Array(4).fill([200, true]));
});

test('drawings are limited in size, number and rate, and a refused one is not stored', async () => {
  const { party, ana } = await seated();
  const send = async (bytes: Buffer) => outcome(await party.call(ana, 'POST', '/drawings', bytes));
  const outcomes = [await send(Buffer.concat([png], limits.drawingBytes + 1))];
  for (let count = 0; count < limits.drawingsPerMinute; count++)
    outcomes.push(await send(marked(`zq-try${count}`)));
  expect(outcomes).toEqual(['413 too-large', '201', '201', '201', '422 limit', '422 limit', '429 too-fast']);
  expect([isOnDisk('zq-try2'), isOnDisk('zq-try3')]).toEqual([true, false]);
});

test('a deleted picture leaves links, exports, later branches and the disk, and the log still opens', async () => {
  const { party, mc, ana } = await seated();
  const character = await party.hero(ana);
  const bytes = marked('zq-deleted');
  const [{ picture }, share] = [await party.post(mc, '/pictures', bytes), await party.post(mc, '/shares')];
  await party.act(mc, { type: 'set-look', character, look: { picture } });
  await party.act(mc, { type: 'show-picture', picture });
  const entry = (await party.entries()).at(-1).id;
  expect(isOnDisk('zq-deleted')).toBe(true);

  await party.act(mc, { type: 'delete-picture', picture });
  expect(isOnDisk('zq-deleted')).toBe(false);
  for (const who of [mc, ana, share]) {
    expect((await party.call(who, 'GET', `/pictures/${picture}`)).status).toBe(404);
    expect(await party.get(who, '/log')).not.toContain('"kind":"picture"');
  }
  const file = join(temporaryFolder(), 'table.jsonl');
  writeFileSync(file, await party.get(mc, '/log'));
  expect((await runCantina(['verify', file])).stdout).toMatch(/is whole.* 0 pictures/);
  const imported = await api(cantina.url, 'POST', '/api/imports', { body: await party.get(mc, '/log') });
  for (const made of [imported.body, await party.post(mc, '/branches', { entry })]) {
    const copy = await Party.of(cantina.url, made);
    const { table } = (await copy.get(copy.mc, '/view')).view;
    expect([table.picture, table.pictures, table.shown, table.looks]).toEqual([null, {}, [], {}]);
  }
});

test('a branch that was made earlier keeps its own copy, until it is deleted there too', async () => {
  const { party, mc } = await seated();
  const { picture } = await party.post(mc, '/pictures', marked('zq-branched'));
  const entry = (await party.entries()).at(-1).id;
  const branch = await Party.of(cantina.url, await party.post(mc, '/branches', { entry }));
  await party.act(mc, { type: 'delete-picture', picture });
  expect((await branch.call(branch.mc, 'GET', `/pictures/${picture}`)).status).toBe(200);
  await branch.act(branch.mc, { type: 'delete-picture', picture });
  expect(isOnDisk('zq-branched')).toBe(false);
});

test('strokes reach every screen, and do not push the story out of the feed', async () => {
  const { party, mc, ana, ben } = await seated();
  await party.act(mc, { type: 'show-sheet' });
  const [anas, early] = [await Tab.open(party, ana), await Tab.open(party, ben)];
  const { feed } = early;
  for (let x = 0; x <= feedPageSize; x++)
    await anas.act({ type: 'sketch', sheet: 'blank', colour: 'red', nib: 'thin', points: [x, 0] });
  await early.settle();
  expect(Object.keys(early.view.table.strokes)).toHaveLength(feedPageSize + 1);
  expect([early.feed, (await party.get(ben, '/feed')).items]).toEqual([feed, feed]);
});

test('gestures on a sheet pass only while that seat may sketch, and never name a hidden face', async () => {
  const { party, mc, ana, ben } = await seated();
  const hero = await party.hero(ben);
  await party.act(mc, { type: 'add-threat', name: 'Lurker', rank: 'minor', hidden: true });
  const [lurker] = Object.keys((await party.get(mc, '/view')).view.game.hidden);
  const [anas, bens] = [await Tab.open(party, ana), await Tab.open(party, ben)];
  const heard: any[] = [];
  bens.room.onMessage('gesture', (gesture) => heard.push(gesture));
  const at = { x: 1000, y: 2 };
  const allowed = [
    { type: 'ping', at, sheet: true },
    { type: 'drag', figure: hero, at, sheet: true },
    {
      type: 'ink',
      sheet: true,
      colour: 'purple',
      nib: 'medium',
      fresh: false,
      points: Array(2 * limits.inkPoints).fill(1000),
    },
  ];
  async function relayedAfter(intent: object) {
    await party.act(mc, intent);
    for (const gesture of [
      ...allowed,
      { type: 'drag', figure: lurker, at, sheet: true },
      { type: 'ping', at },
    ])
      anas.room.send('gesture', gesture);
    for (const tab of [anas, bens]) await tab.settle();
    return heard.splice(0);
  }
  expect(await relayedAfter({ type: 'chat', text: 'Nothing is on show yet' })).toEqual([]);
  expect(await relayedAfter({ type: 'show-sheet' })).toEqual(
    allowed.map((made) => ({ ...made, seat: ana.seat })),
  );
  expect(await relayedAfter({ type: 'settings', sketching: false })).toEqual([]);
  await party.act(mc, { type: 'settings', sketching: true });
  expect(await relayedAfter({ type: 'mute', seat: ana.seat, muted: true })).toEqual([]);
});
