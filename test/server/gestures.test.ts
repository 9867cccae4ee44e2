import { limits } from '@cantina/shared/engine/limits.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, startCantina, type Cantina } from './cantina.testkit.ts';
import { outcome, Party, png } from './party.testkit.ts';
import { Tab } from './tab.testkit.ts';

let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina()));
afterAll(cleanUp);

const at = { x: 1, y: 2 };

async function ambush() {
  const party = await Party.open(cantina.url, { ruleset: 'skirmish' });
  const [mc, ana] = [await Tab.open(party, party.mc), await Tab.open(party, await party.join('Ana'))];
  await mc.act({ type: 'set-battle', scenario: 'ambush' });
  await ana.act({ type: 'take-side', side: 'rebel' });
  const heard: object[] = [];
  for (const tab of [mc, ana]) tab.room.onMessage('gesture', (gesture) => heard.push(gesture));
  const { figures, hidden } = mc.view.game;
  const id = (name: string) =>
    Object.values<any>({ ...figures, ...hidden }).find((each) => each.name === name).id;
  async function relayed(from: Tab, ...gestures: unknown[]) {
    for (const gesture of gestures) from.room.send('gesture', gesture);
    for (const tab of [from, mc, ana]) await tab.settle();
    return heard.splice(0);
  }
  return { party, mc, ana, id, relayed };
}

test('a drag reaches the others and not the log, unless the figure is hidden or someone else’s', async () => {
  const { party, mc, ana, id, relayed } = await ambush();
  const drag = (name: string) => ({ type: 'drag', figure: id(name), at });
  const { length } = await party.entries();
  expect(await relayed(ana, drag('Han Solo'), drag('Greedo'))).toEqual([
    { ...drag('Han Solo'), seat: ana.person.seat },
  ]);
  expect(await relayed(mc, drag('Mos Eisley thug 3'))).toEqual([]);
  expect(ana.wire).not.toContain(id('Mos Eisley thug 3'));
  expect(await party.entries()).toHaveLength(length);
});

test('malformed, oversize and too frequent gestures are dropped, and the socket stays open', async () => {
  const { ana, id, relayed } = await ambush();
  const padded = { type: 'drag', figure: id('Han Solo') + ' '.repeat(limits.gestureBytes), at };
  expect(await relayed(ana, null, 'ping', { type: 'ping', at: { x: 1e9, y: 0 } }, padded)).toEqual([]);
  const flood = await relayed(ana, ...Array(600).fill({ type: 'ping', at }));
  expect(flood.length).toBeGreaterThan(limits.gesturesPerSecond / 2);
  expect(flood.length).toBeLessThan(300);
});

test('a picture can be fetched by players once it is under the map', async () => {
  const { party, mc, ana } = await ambush();
  const { picture: hash } = await party.post(party.mc, '/pictures', png);
  const fetched = async () => outcome(await party.call(ana.person, 'GET', `/pictures/${hash}`));
  expect(await fetched()).toMatch(/^404/);
  await mc.act({ type: 'set-board', picture: { hash, width: 24 } });
  expect(await fetched()).toBe('200');
});

test('alone, one bot waits for the person to pick a side and takes the other', async () => {
  const party = await Party.open(cantina.url, { ruleset: 'skirmish', bots: 3 });
  const mc = await Tab.open(party, party.mc);
  expect(Object.keys(mc.view.table.seats)).toHaveLength(2);
  await mc.act({ type: 'set-battle', scenario: 'duel' });
  await mc.act({ type: 'take-side', side: 'imperial' });
  await expect.poll(() => mc.view.game.battle.ready).toEqual(['rebel']);
});
