import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../e2e/chromium.testkit.ts';
import { Venue } from '../e2e/venue.testkit.ts';
import { startCantina } from '../server/cantina.testkit.ts';
import { diskFolder, quick, type Figure } from './figures.ts';
import { framesDuring } from './frames.ts';

const rounds = quick ? 2 : 12;
const beatMs = 2000;
const idleMs = 5000;

/** The share of one core, in percent, that all of the browser's processes use while nothing happens. */
async function idle(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (all, { cpuTime }) => all + cpuTime,
      0,
    );
  const before = await seconds();
  await sleep(idleMs);
  return (100_000 * ((await seconds()) - before)) / idleMs;
}

/** A phone, its CPU slowed four times, watches six heroes fight 200 droids. */
export async function stage(): Promise<Figure[]> {
  const browser = await launchChromium();
  const venue = new Venue(browser, await startCantina({ data: diskFolder(), rig: {} }));
  const table = await venue.table();
  const seats: Awaited<ReturnType<typeof table.player>>[] = [];
  for (const name of ['Ana', 'Ben', 'Cy', 'Di', 'Eli', 'Flo']) seats.push(await table.player(name));
  await table.act({ type: 'settings', realDice: true });
  await table.act({ type: 'set-scene', title: 'The hangar', backdrop: 'factory' });
  await table.act({ type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 200 });
  const viewport = { width: 390, height: 760 };
  const phone = await table.open('phone', seats[0]!.key, { viewport, reducedMotion: 'no-preference' });
  await phone.tap('I am up to date');
  await phone.button('200 Battle Droids').waitFor();
  await sleep(beatMs);
  const resting = await idle(browser);

  const session = await phone.page.context().newCDPSession(phone.page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const { due, missed } = await framesDuring(phone.page, async () => {
    for (let round = 0; round < rounds; round++) {
      const { key, hero } = seats[round % seats.length]!;
      await table.act({ type: 'move', hero, move: 'fight', faces: [6, 6] }, key);
      await sleep(beatMs);
      await table.pick('Destroy', key);
      await sleep(beatMs);
      // Undo plays too, and brings the army back to 200.
      for (let step = 0; step < 2; step++) await table.act({ type: 'undo' });
      await sleep(beatMs);
    }
  });
  await venue.close();
  await browser.close();
  return [
    {
      unit: 'frames',
      peerValue: due,
      measure: 'Dropped by a stage with six heroes and 200 droids, with the CPU slowed four times',
      value: missed,
      peer: 'due',
      target: 0.05,
    },
    {
      unit: '%',
      peerValue: 100,
      measure: 'CPU used by the browser for that stage at rest',
      value: resting,
      peer: 'one core',
      target: 0.01,
    },
  ];
}
