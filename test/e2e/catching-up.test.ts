import { expect } from 'vitest';
import { test } from './suite.testkit.ts';
import type { Table } from './venue.testkit.ts';

async function chatter(table: Table, from: number, to: number): Promise<void> {
  for (let line = from; line <= to; line++) await table.act({ type: 'chat', text: `Line ${line}.` });
}

test('a phone that comes back is shown every hard move, in order and once, however long ago', async ({
  venue,
}) => {
  const table = await venue.table();
  const ana = await table.open('phone', (await table.player('Ana')).key);
  await ana.button('Pull a Stunt').waitFor();
  const address = ana.page.url();
  await ana.page.goto('about:blank');
  const blows = ['The roof falls.', 'The floor tilts.', 'The lights die.', 'The door seals.'];
  for (const text of blows) await table.act({ type: 'mc-move', move: 'trouble-coming', text });
  await chatter(table, 1, 45);

  await ana.page.goto(address);
  for (const [index, blow] of blows.entries()) {
    await ana.page.getByRole('dialog').getByRole('heading', { name: blow }).waitFor();
    await ana.tap('Got it');
    if (index === 1) await ana.page.reload();
  }
  await ana.tap('Story');
  await ana.sees('Line 45.');
});

test('the Story keeps its old lines while they are read, and sheds them afterwards', async ({ venue }) => {
  const table = await venue.table();
  const { key } = await table.player('Ana');
  await chatter(table, 1, 400);
  const ana = await table.open('phone', key);
  await ana.tap('Story');
  const story = ana.page.getByRole('list', { name: 'What has happened' });
  const first = story.getByText('Line 1.');
  while ((await first.count()) === 0) {
    const before = await story.getByRole('listitem').count();
    await story.getByText('Show earlier').dispatchEvent('click');
    await expect.poll(() => story.getByRole('listitem').count()).toBeGreaterThan(before);
  }
  const scrollTo = (line: string) =>
    story.getByText(line).evaluate(async (element) => {
      element.scrollIntoView({ block: 'center' });
      // A scroll is reported with the next frame.
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  await scrollTo('Line 1.');
  const place = await first.boundingBox();
  await chatter(table, 401, 410);
  await story.getByText('Line 410.').waitFor();
  expect((await first.boundingBox())?.y).toBeCloseTo(place!.y, -1);

  await scrollTo('Line 410.');
  await chatter(table, 411, 411);
  await first.waitFor({ state: 'detached' });
});

test('Dice, first opened during a dropout, opens when the table is back', async ({ venue }) => {
  const table = await venue.table();
  const ana = await table.open('phone', (await table.player('Ana')).key);
  await ana.tap('Story');
  await venue.server.kill();
  await ana.sees('Reconnecting');
  await Promise.all([
    ana.page.waitForEvent('requestfailed', (request) => request.url().includes('FreeDice')),
    ana.tap('Dice'),
  ]);
  await venue.restart();
  await ana.tap('1d20');
  await expect.poll(async () => JSON.stringify(await table.call('GET', '/feed'))).toContain('d20');
});

test('the desk marks a whispered temptation and urges no move meanwhile, and the end names an open Cost', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  await table.act({
    type: 'set-scene',
    title: 'Dinner',
    source: { adventure: 'secret-recipe', scene: 'dinner-is-served' },
  });
  const mc = await table.open('laptop');
  await venue.server.loadDice([1, 1]);
  await table.act({ type: 'move', hero, move: 'stunt' }, key);
  await mc.sees('missed Pull a Stunt. Your move!');
  await table.act({ type: 'tempt', hero, text: 'Nobody would know.', whispered: true });
  await mc.sees(/Whispered\s+Do not read it out/);
  await mc.shot('whispered-desk');
  expect(await mc.text('Your move!').count()).toBe(0);
  await table.pick('Resist', key);
  await mc.sees('Your move!');

  await venue.server.loadDice([3, 2]);
  await table.act({ type: 'move', hero, move: 'stunt' }, key);
  await table.pick('Sneak', key);
  for (const ending of ['The End', 'End the adventure']) {
    await mc.tap(ending);
    await mc.sees(/Sela Voon is picking a Cost\.\s+If you end it now/);
    await mc.shot('ending-warns');
    await mc.tap('Close');
  }
});
