import type { Browser } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { cleanUp, startCantina } from '../server/cantina.testkit.ts';
import { launchChromium } from './chromium.testkit.ts';
import { Venue } from './venue.testkit.ts';

/** Each test gets a server of its own, and fails if any page threw. */
export const test = base.extend<{ browser: Browser; venue: Venue }>({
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
  venue: async ({ task, browser }, use) => {
    const venue = new Venue(browser, await startCantina());
    await use(venue);
    if (task.result?.state === 'fail') {
      for (const [index, person] of venue.people.entries())
        await person.shot(`failed-${index}`).catch(() => undefined);
    }
    await venue.close();
    expect(venue.people.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
