// Plays a few minutes of a real game and keeps the README's pictures.
import { fileURLToPath } from 'node:url';
import { dragonEvening } from '@cantina/shared/storybook/evening.testkit.ts';
import { launchChromium } from '../e2e/chromium.testkit.ts';
import type { Person } from '../e2e/person.testkit.ts';
import { Venue } from '../e2e/venue.testkit.ts';
import { api, startCantina } from '../server/cantina.testkit.ts';
import { fileOf } from '../server/log-file.testkit.ts';

const browser = await launchChromium();
const venue = new Venue(browser, await startCantina());

async function keep({ page }: Person, name: string): Promise<void> {
  // Until no beat is playing, and no tray lies over the page.
  await page.locator('.moment:not(figure *), .tray[aria-hidden]').first().waitFor({ state: 'detached' });
  const path = fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 85, animations: 'disabled' });
}

const table = await venue.table();
const seats = [
  await table.player('Player 1'),
  await table.player('Player 2'),
  await table.player('Player 3'),
];
const mc = await table.open('laptop');
const [jedi, trooper, droid] = (await Promise.all(
  seats.map(({ key }) =>
    table.open('phone', key, { viewport: { width: 390, height: 740 }, deviceScaleFactor: 1.4 }),
  ),
)) as [Person, Person, Person];
for (const person of [mc, jedi, trooper, droid]) await person.tap('Hide this hint');
const tv = await venue.visit('laptop', `#/join/${table.invite}`, { viewport: { width: 1280, height: 720 } });
await tv.tap('Just watch', 'TV');

await mc.tap('The Secret Recipe', 'On to the first scene', 'Done reading', 'Set the table');
await trooper.sees('Pib the waiter');
await keep(trooper, 'moves');
await table.act({ type: 'settings', realDice: true });
await jedi.rolls('Pull a Stunt', 2, 3);
await jedi.sees('It works!');
await keep(jedi, 'result');
await keep(tv, 'tv');
await jedi.tap('Gain the edge', 'Get Angry');
await droid.rolls('Fix Something', 1, 2);
await mc.tap('Hide this hint');
await keep(mc, 'mc');
await mc.tap('The wrong door slides open');
await droid.button('Got it').waitFor();
await keep(droid, 'hard-move');
await Promise.all([mc.tap('Got it', 'Frighten him', /^Sela Voon/), jedi.tap('Got it')]);
await jedi.button('Give in').waitFor();
await keep(jedi, 'temptation');

const { body } = await api(venue.server.url, 'POST', '/api/imports', {
  body: fileOf(dragonEvening().game.paper.timeline),
});
const reader = await venue.visit('laptop', `#/shared/${body.table}/${body.key}/storybook`, {
  viewport: { width: 830, height: 1000 },
});
await reader.page.locator('figure.high').evaluate((panel) => panel.scrollIntoView({ block: 'end' }));
await keep(reader, 'storybook');

await venue.close();
await browser.close();
