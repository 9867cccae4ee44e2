import { expect } from 'vitest';
import { midGame } from './mid-game.testkit.ts';
import { test } from './suite.testkit.ts';
import type { Table } from './venue.testkit.ts';

async function events(table: Table, type: string): Promise<any[]> {
  const { entries } = await table.call('GET', '/entries');
  return entries.flatMap((entry: any) => entry.events).filter((event: any) => event.type === type);
}

test('Done, tapped again just after the screen has changed, ends one figure’s go', async ({ venue }) => {
  const { table, key } = await midGame(venue, 'skirmish');
  const active = async () =>
    Object.values<any>((await table.look()).view.game.figures).filter(({ go }) => go);
  await table.act({ type: 'ready' });
  let group = await active();
  for (; group.length < 3 || group[0].side !== 'rebel'; group = await active())
    await table.act({ type: 'done', figures: group.map(({ id }) => id) });
  const ana = await table.open('phone', key);
  const box = (await ana.button('Done').boundingBox())!;
  const finger = await ana.page.context().newCDPSession(ana.page);
  const tap = async (timestamp: number) => {
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };

  // A busy phone gets to the second tap late, when the button is awake again and belongs to the next figure.
  const now = Date.now() / 1000;
  await tap(now);
  await ana.button(group[1].name).waitFor();
  await expect.poll(() => ana.button('Done').evaluate(({ style }) => style.pointerEvents)).toBe('');
  await tap(now + 0.15);
  await tap(now + 0.45);
  await ana.sees('That go was over already');
  expect(await active()).toHaveLength(group.length - 1);
  await tap(now + 1.5);
  await expect.poll(active).toHaveLength(group.length - 2);
});

test('two heroes on one seat keep their own dialog and hand, and a roll does not cross a scene', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key, hero: sela } = await table.player('Ana');
  await table.act((await table.look(key)).offers.find(({ label }) => label === 'Captain Flint').intent, key);
  const flint = Object.keys((await table.look()).view.game.heroes)[1];
  const [ana, mc] = [await table.open('phone', key), await table.open('laptop')];

  await venue.server.loadDice([1, 1]);
  await ana.tap('Pull a Stunt');
  await table.act({ type: 'spotlight', character: flint });
  await table.act({ type: 'chat', text: 'Go on!' });
  await ana.page.getByText('Your go, Captain Flint').waitFor();
  await ana.sees('Sela Voon');
  await ana.shot('late-named-dialog');
  await ana.tap(/^Roll \+/);
  await expect.poll(() => events(table, 'move-rolled')).toMatchObject([{ hero: sela }]);

  await table.act({ type: 'spotlight', character: null });
  await ana.tap('Hand up');
  await mc.sees('Captain Flint has a hand up');
  await mc.tap('Their go');
  await expect.poll(async () => (await table.look()).view.table.spotlight).toBe(flint);

  // The MC answers the miss while the next roll is being set up.
  await ana.tap(/^\s*Sela Voon\s*$/, 'Pull a Stunt');
  await table.pick('I said it aloud');
  await table.act({ type: 'set-scene', title: 'The roof' });
  await ana.page.getByText('The roof').first().waitFor({ state: 'attached' });
  await ana.tap(/^Roll \+/);
  await ana.sees('The scene has changed');

  await venue.server.kill();
  await ana.sees('Reconnecting');
  await ana.tap('Pull a Stunt', /^Roll \+/, 'Story');
  for (const word of ['yes', 'yes', 'no', 'no']) {
    await ana.field('Message').fill(word);
    await ana.field('Message').press('Enter');
  }
  await ana.sees('5 taps saved');
  const address = ana.page.url();
  await ana.page.goto('about:blank');
  await venue.restart();
  await table.act({ type: 'set-scene', title: 'The cellar' });
  await ana.page.goto(address);
  await ana.sees('The scene has changed');
  await ana.shot('late-dropped');
  await expect
    .poll(async () => (await events(table, 'table.chatted')).map(({ text }) => text))
    .toEqual(['Go on!', 'yes', 'yes', 'no', 'no']);
  expect(await events(table, 'move-rolled')).toHaveLength(1);
});
