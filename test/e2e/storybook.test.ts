import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dragonEvening } from '@cantina/shared/storybook/evening.testkit.ts';
import { expect } from 'vitest';
import { api } from '../server/cantina.testkit.ts';
import { fileOf } from '../server/log-file.testkit.ts';
import { picture, saveAs } from './files.testkit.ts';
import { test } from './suite.testkit.ts';
import { Table } from './venue.testkit.ts';

test('a storybook is read on a phone, printed, and saved as one file that needs no server', async ({
  venue,
}) => {
  const file = fileOf(dragonEvening().game.paper.timeline);
  const { body } = await api(venue.server.url, 'POST', '/api/imports', { body: file });
  const table = new Table(venue, body.table, body.key, body.invite);
  await table.act({ type: 'stop-session' });
  await table.act({ type: 'start-session' });
  await table.act({
    type: 'set-scene',
    title: 'Dragon school',
    text: 'Lesson one: landing.',
    backdrop: 'temple',
  });
  await table.act({ type: 'show-picture', ...(await table.call('POST', '/pictures', picture.buffer)) });
  const { key } = await table.call('POST', '/shares', { anonymous: true });

  const gran = await venue.visit('phone', `#/shared/${table.id}/${key}/storybook`);
  const { page } = gran;
  await gran.sees('Lesson one: landing.');
  await gran.field('Chapter').selectOption('Whole book');
  await gran.sees('Starring Sparkle, Rex and Beep', 'The high point', 'under its chin', 'Who we met');
  await gran.shot('storybook-phone');
  const panels = await page.locator('figure').count();

  await page.evaluate(() => void (window.print = () => undefined));
  await gran.tap('Print');
  expect(await page.locator('#print figure').count()).toBe(panels);
  const folder = process.env.CANTINA_SHOTS;
  if (folder) await page.pdf({ path: join(folder, 'storybook.pdf'), format: 'A4' });
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));

  const saved = await gran.download('Save');
  expect(saved.name).toMatch(/storybook\.html$/);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(saveAs(saved)).href);
  expect(await page.locator('figure').count()).toBe(panels);
  expect(await page.locator('image[href^="data:image/png"]').count()).toBe(1);
  // Each picture is scaled to its frame with no script.
  const [frame, drawn] = [page.locator('.frame').nth(1), page.locator('.drawn').nth(1)];
  expect((await drawn.boundingBox())!.width).toBeCloseTo((await frame.boundingBox())!.width, 0);
  if (folder) await page.screenshot({ path: join(folder, 'storybook-saved.png'), fullPage: true });
});

test('a chapter of The Child that has no scene is drawn in the ruins, as its stage was', async ({
  venue,
}) => {
  const table = await venue.table('Kettle', 'the-child');
  const { hero } = await table.player('Ana');
  await table.act({ type: 'give-thing', name: 'A tin of seeds', to: hero });
  const { key } = await table.call('POST', '/shares', { anonymous: true });

  const gran = await venue.visit('phone', `#/shared/${table.id}/${key}/storybook`);
  await gran.sees('tin of seeds');
  for (const part of ['.cover', 'figure']) {
    const drawn = await gran.page.locator(part).first().innerHTML();
    expect(drawn, part).toMatch(/href="[^"]*\/ruins-/);
  }
});
