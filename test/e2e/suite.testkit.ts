import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, test as base, expect } from 'vitest';
import { cleanUp, startCantina } from '../server/cantina.testkit.ts';
import { launchChromium } from './chromium.testkit.ts';
import { Venue } from './venue.testkit.ts';

let browser: Browser;

beforeAll(async () => void (browser = await launchChromium()));
afterAll(async () => {
  await browser?.close();
  cleanUp();
});

/** Each test gets a server of its own, and fails if any page threw. */
export const test = base.extend<{ venue: Venue }>({
  venue: async ({ task }, use) => {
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
