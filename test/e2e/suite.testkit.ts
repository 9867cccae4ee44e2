import type { Browser } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { cleanUp, startCantina, type Cantina } from '../server/cantina.testkit.ts';
import { launchChromium } from './chromium.testkit.ts';
import { Venue } from './venue.testkit.ts';

/** A file's tests share a browser and a server. Each starts with the same dice, and fails if any page threw. */
export const test = base.extend<{ browser: Browser; shared: { server?: Cantina }; venue: Venue }>({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
      cleanUp();
    },
    { scope: 'file' },
  ],
  // eslint-disable-next-line no-empty-pattern -- as above
  shared: [({}, use) => use({}), { scope: 'file' }],
  venue: async ({ task, browser, shared }, use) => {
    if (!shared.server?.isRunning()) shared.server = await startCantina({ rig: {} });
    await shared.server.loadDice([]);
    const venue = new Venue(browser, shared.server);
    await use(venue);
    if (task.result?.state === 'fail') {
      for (const [index, person] of venue.people.entries())
        await person
          .shot(`failed-${task.name.replace(/\W+/g, '-').slice(0, 60)}-${index}`)
          .catch(() => undefined);
    }
    shared.server = venue.server;
    await venue.empty();
    expect(venue.people.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
