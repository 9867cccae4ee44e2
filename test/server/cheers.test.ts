import { cheering } from '@cantina/shared/table/cheers.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, startCantina, type Cantina } from './cantina.testkit.ts';
import { Party } from './party.testkit.ts';
import { Tab } from './tab.testkit.ts';

let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina()));
afterAll(cleanUp);

const hooray = { cheer: 'hooray' };

async function gathering() {
  const party = await Party.open(cantina.url);
  const [mc, ana] = [await Tab.open(party, party.mc), await Tab.open(party, await party.join('Ana'))];
  const heard: object[] = [];
  mc.room.onMessage('cheer', (cheer) => heard.push(cheer));
  ana.room.onMessage('cheer', () => undefined);
  async function relayed(from: Tab, ...cheers: unknown[]) {
    for (const cheer of cheers) from.room.send('cheer', cheer);
    for (const tab of [from, mc]) await tab.settle();
    return heard.splice(0);
  }
  return { party, mc, ana, relayed };
}

test('a cheer is passed on with its seat and nothing else, and is not logged', async () => {
  const { party, mc, ana, relayed } = await gathering();
  const { length } = await party.entries();
  expect(await relayed(ana, null, 'hooray', { cheer: 'boo' }, { ...hooray, text: 'x'.repeat(300) })).toEqual(
    [],
  );
  expect(await relayed(ana, { ...hooray, seat: mc.person.seat, text: 'Boo' })).toEqual([
    { ...hooray, seat: ana.person.seat },
  ]);
  expect(await party.entries()).toHaveLength(length);
});

test('of a flood, only the first few get through', async () => {
  const { ana, relayed } = await gathering();
  const { length } = await relayed(ana, ...Array(100).fill(hooray));
  expect(length).toBeGreaterThanOrEqual(cheering.burst);
  expect(length).toBeLessThan(10);
});

test('muting, the setting and a pause each stop cheers, until they are lifted', async () => {
  const { mc, ana, relayed } = await gathering();
  const { seat } = ana.person;
  for (const [stop, lift] of [
    [
      { type: 'mute', seat, muted: true },
      { type: 'mute', seat, muted: false },
    ],
    [
      { type: 'settings', cheers: false },
      { type: 'settings', cheers: true },
    ],
    [{ type: 'pause' }, { type: 'resume' }],
  ] as const) {
    await mc.act(stop);
    expect(await relayed(ana, hooray), stop.type).toEqual([]);
    await mc.act(lift);
    expect(await relayed(ana, hooray), lift.type).toHaveLength(1);
  }
  expect(await relayed(mc, hooray)).toEqual([]);
});
