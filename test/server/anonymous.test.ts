import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, runCantina, startCantina, temporaryFolder } from './cantina.testkit.ts';
import { outcome, Party, png } from './party.testkit.ts';

afterAll(cleanUp);

test('moments and anonymous links work over the routes, and outlive a restart', async () => {
  const data = temporaryFolder();
  let cantina = await startCantina({ data });
  let party = await Party.open(cantina.url, { name: 'Quillonia’s table' });
  const { mc } = party;
  const [ana, ben] = [await party.join('Quillonia'), await party.join('Zebedee')];
  await party.hero(ana);
  await party.act(mc, { type: 'set-scene', title: 'The cave' });
  const scene = (await party.entries()).at(-1).id;
  await party.act(mc, { type: 'add-clock', name: 'A slip' });
  await party.act(mc, { type: 'undo' });
  // More than a page of the feed lies between the action and the tap.
  for (let said = 0; said < 42; said++)
    await party.act(said % 2 ? ana : ben, { type: 'chat', text: 'Psst, bedtime' });
  await party.act(ben, { type: 'remember', text: 'quillonia  sneezed ' });
  expect((await party.get(ben, '/moments')).moments).toMatchObject([
    { entry: scene, text: 'quillonia sneezed', about: 'The cave.', secret: false },
  ]);
  expect((await party.get(ana, '/moments')).moments).toEqual([]);
  expect(outcome(await party.call(ana, 'GET', '/moments?session=last'))).toBe('400 malformed');

  const [card] = (await party.get(ana, '/book')).cards;
  await party.act(ana, { type: 'add-to-card', card: card.id, text: 'Damp' });
  await party.act(ana, { type: 'rename-seat', name: 'Wilhelmina' });
  await party.act(mc, { type: 'mute', seat: ben.seat, muted: true });
  const { picture } = await party.post(ana, '/drawings?name=By%20Wilhelmina', png);
  await party.act(mc, { type: 'show-picture', picture });
  const [plain, safe] = [
    await party.post(mc, '/shares'),
    await party.post(mc, '/shares', { anonymous: true }),
  ];
  expect(Object.keys(plain)).toEqual(['id', 'revealed', 'createdAt', 'key']);
  expect(outcome(await party.call(mc, 'POST', '/shares', { anonymous: 'yes' }))).toBe('400 malformed');

  await cantina.stop();
  cantina = await startCantina({ data });
  party = new Party(cantina.url, party.table, party.invite, mc);
  expect((await party.get(mc, '/shares')).map(({ anonymous }: any) => anonymous)).toEqual([undefined, true]);
  const leak = /Quillonia|Wilhelmina|Zebedee|Psst|muted/i;
  for (const route of ['', '/entries', `/entries?after=${scene}`, '/log', '/book', '/storybook']) {
    expect(JSON.stringify(await party.get(plain, route)), route).toMatch(leak);
    expect(JSON.stringify(await party.get(safe, route)), route).not.toMatch(leak);
  }
  expect(JSON.stringify(await party.get(ben, '/storybook?anonymous'))).not.toMatch(leak);
  const chat = (await party.entries()).find(({ events }) => events[0].type === 'table.chatted').id;
  expect(outcome(await party.call(safe, 'GET', `/entries?after=${chat}`))).toBe('404 not-found');
  expect(outcome(await party.call(safe, 'GET', '/entries?as=watcher'))).toBe('403 not-allowed');
  expect(outcome(await party.call(safe, 'GET', `/pictures/${picture}`))).toBe('200');

  const file = join(data, 'sent.jsonl');
  writeFileSync(file, await party.get(safe, '/log'));
  expect((await runCantina(['verify', file])).stdout).toContain('The file is whole');
  await cantina.stop();
});
