import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchChromium } from '../e2e/chromium.testkit.ts';
import { Person } from '../e2e/person.testkit.ts';
import { Venue } from '../e2e/venue.testkit.ts';
import { startCantina } from '../server/cantina.testkit.ts';
import { fullMap } from '../simulation/full-map.testkit.ts';
import { floor } from './contenders.ts';
import { diskFolder, median, overRounds, timed, type Figure } from './figures.ts';

const slow4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const clock = 'performance.timeOrigin + performance.now()';

/** Returns the way to stop. A slowed page spins even at rest, so only those being timed are slowed. */
async function slowDown(page: Page, network = false): Promise<() => Promise<unknown>> {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (network)
    await tools.send('Network.enable').then(() => tools.send('Network.emulateNetworkConditions', slow4G));
  return () => tools.send('Emulation.setCPUThrottlingRate', { rate: 1 }).then(() => tools.detach());
}

/** From a click on one page to the end of the frame in which the other first shows new dice. */
async function tapToPaint(from: Page, to: Page, tap: () => Promise<unknown>): Promise<number> {
  await from.evaluate(`addEventListener('click', () => (window.tapped = ${clock}), true)`);
  await to.evaluate(`window.painted = new Promise((resolve) => {
    const before = new Set(document.querySelectorAll('.tray'));
    new MutationObserver((_, observer) => {
      if ([...document.querySelectorAll('.tray')].every((tray) => before.has(tray))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(${clock})));
    }).observe(document.body, { childList: true, subtree: true });
  }), undefined`);
  await tap();
  return (await to.evaluate<number>('window.painted')) - (await from.evaluate<number>('window.tapped'));
}

export async function phones(): Promise<Figure[]> {
  const [browser, bare] = [await launchChromium('', ''), await floor.start()];
  const venue = new Venue(browser, await startCantina({ data: diskFolder() }));
  const pages: Record<string, string> = {
    '/roll': `<button onclick="socket.send('{&quot;id&quot;:&quot;a&quot;,&quot;intent&quot;:{}}')">Roll</button><div id=dice></div><script>
      const socket = new WebSocket('${bare.url.replace('127.0.0.1', 'floor.lan').replace(/^http/, 'ws')}');
      socket.onmessage = () => (dice.innerHTML = '<p class=tray>' + Math.random() + '</p>');</script>`,
    '/static': `<!--${randomBytes(75_000).toString('base64')}--><button>Pick</button>`,
  };
  const site = createServer(({ url }, reply) =>
    reply.setHeader('content-type', 'text/html').end(pages[url!]),
  ).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const plain = `http://plain.lan:${(site.address() as AddressInfo).port}`;

  const table = await venue.table();
  const ours = [
    await table.open('phone', (await table.player('Ana')).key),
    await table.open('phone', (await table.player('Ben')).key),
  ];
  const theirs = [await venue.visit('phone', `${plain}/roll`), await venue.visit('phone', `${plain}/roll`)];
  async function roll(pair: Person[]): Promise<number> {
    const slowed = await Promise.all(pair.map(({ page }) => slowDown(page)));
    await sleep(500);
    const ms = await tapToPaint(pair[0]!.page, pair[1]!.page, () => pair[0]!.tap('Roll'));
    await Promise.all(slowed.map((stop) => stop()));
    return ms;
  }
  const painting = await overRounds(3, async () => {
    const [cantina, floor]: [number[], number[]] = [[], []];
    for (let count = 0; count < 5; count++) {
      await ours[0]!.tap('Pull a Stunt');
      cantina.push(await roll(ours));
      await table.act({ type: 'undo' });
      floor.push(await roll(theirs));
    }
    return [median(cantina), median(floor)];
  });
  await venue.empty();

  async function opening(address: string, work: (person: Person) => Promise<unknown>): Promise<number> {
    const person = await Person.at(browser, 'phone');
    await slowDown(person.page, true);
    const ms = await timed(() => person.page.goto(address, { waitUntil: 'commit' }).then(() => work(person)));
    await person.page.context().close();
    return ms;
  }
  const joining = await overRounds(3, async () => [
    await opening(`${venue.url}#/join/${(await venue.table()).invite}`, async ({ page }) => {
      await page.fill('input', 'Cy');
      await page.keyboard.press('Enter');
      await page.waitForSelector('button:has-text("Sela Voon")');
    }),
    await opening(`${plain}/static`, ({ page }) => page.waitForSelector('button')),
  ]);

  const field = await venue.table('Rocks', 'skirmish');
  const { key } = await field.seat('Ana');
  for (const intent of fullMap) await field.act(intent);
  const commander = await field.open('phone', key);
  await slowDown(commander.page);
  await commander.page.evaluate(`window.longest = 0; new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: 'longtask' })`);
  await field.act({ type: 'take-side', side: 'rebel' }, key);
  await field.act({ type: 'ready' });
  for (let up; (up = (await field.look()).view.game).battle.side !== 'rebel';)
    await field.act({
      type: 'done',
      figures: Object.values<any>(up.figures).flatMap(({ id, go }) => (go ? id : [])),
    });
  // Playwright's own search for a button would be the longest task on so large a page.
  const advance = `[...document.querySelectorAll('button')].find((each) => each.textContent.includes('Advance on'))`;
  while (!(await commander.page.evaluate(`!!${advance}`))) await sleep(200);
  await commander.page.evaluate(`${advance}.click()`);
  await sleep(2000);
  await commander.page.evaluate(`document.querySelectorAll('nav button')[1].click()`);
  await sleep(2000);
  const frozen = await commander.page.evaluate<number>('longest');

  await venue.close();
  await Promise.all([browser.close(), bare.stop(), site.close()]);
  return [
    {
      measure: 'From a tap to the dice on another phone',
      unit: 'ms',
      peer: 'a bare page',
      ...painting,
      target: 3,
    },
    {
      measure: 'From an invitation to the hero picker',
      unit: 'ms',
      peer: 'a static page of 100 kB',
      ...joining,
      target: 2.5,
    },
    {
      measure: 'A phone’s longest task in a move on a full map, and a look at the forces',
      unit: 'ms',
      value: frozen,
      peer: 'a bare page’s tap to paint',
      peerValue: painting.peerValue,
    },
  ];
}
