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
    await expect.poll(() => ana.button('Done').evaluate(({ style }) => style.pointerEvents)).toBe('');
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };

  // A busy phone gets to the second tap late, when the button is awake again and belongs to the next figure.
  const now = Date.now() / 1000;
  await tap(now);
  await ana.button(group[1].name).waitFor();
  await tap(now + 0.15);
  // A slower one gets past the page, and the server knows whose go it was meant for.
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
  await ana.switchesTo('Sela Voon');
  await ana.tap('Pull a Stunt');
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

test('two MC devices fire one cue for one miss, and a cue that is done asks first', async ({ venue }) => {
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  const [laptop, spare] = [await table.open('laptop'), await table.open('laptop')];
  await laptop.tap('The Secret Recipe', 'On to the first scene', 'Done reading');
  await laptop.stopsSeeing('Read this aloud');
  await venue.server.loadDice([1, 1]);
  await table.act({ type: 'move', hero, move: 'stunt' }, key);
  const cue = 'Your weapon flies across the room';
  const fired = async () =>
    (await table.call('GET', '/feed')).items.filter((item: object) => JSON.stringify(item).includes(cue))
      .length;

  // With the server down, neither hears of the other's tap.
  await spare.button(cue).waitFor();
  await venue.server.kill();
  for (const mc of [laptop, spare]) await mc.tap(cue);
  await venue.restart();
  await Promise.any([laptop, spare].map((mc) => mc.sees('That has been dealt with already')));
  expect(await fired()).toBe(1);

  for (const mc of [laptop, spare]) {
    await mc.tap('Got it', /^Lost in the custard\s+Done/);
    await mc.sees('You have done this already');
  }
  await spare.shot('cue-again');
  expect(await fired()).toBe(1);
  await spare.tap('Sela Voon');
  await expect.poll(fired).toBe(2);
});

test('a roll that the MC allows keeps its aim until the real dice are in', async ({ venue }) => {
  const table = await venue.table();
  const [{ key }, ben] = [await table.player('Ana'), await table.player('Ben')];
  await table.act({ type: 'add-threat', name: 'Pib', rank: 'npc' });
  await table.act({ type: 'settings', askFirst: true, realDice: true });
  const [ana, mc] = [await table.open('phone', key), await table.open('laptop')];
  await ana.tap('Read a Person', 'Captain Flint', 'Ask the MC');
  await mc.sees('aimed at Captain Flint');
  await mc.shot('ask-first');
  await mc.tap(/^Roll it\s+Two dice \+\d Bonds/);
  await ana.sees('The MC asks you to');
  await ana.rolls('Read a Person', 4, 4);
  await expect
    .poll(() => events(table, 'move-rolled'))
    .toMatchObject([{ roll: { attempt: { target: ben.hero } } }]);
});
