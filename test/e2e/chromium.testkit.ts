import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

// The headless shell is the same engine without a browser's own windows, and takes far less CPU.
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
  'msedge.exe',
];
const usualPlaces = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

function findChromium(): string {
  const { CANTINA_CHROMIUM: set, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = (set ? [set] : [...onPath, ...usualPlaces]).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `The browser tests need Chromium, and there is none ${set ? `at ${set}` : 'on PATH'}. Install it ` +
      '("sudo apt install chromium", or Google Chrome on a Mac or Windows), or set CANTINA_CHROMIUM to its path.',
  );
}

/** A test's pages are gone before optimising their scripts would pay for itself. */
const shortLived = '--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32';

/**
 * Browsers treat localhost as secure, which a home network is not, so the tests use names under .lan.
 * No other name resolves, so a page that asked another host for anything would fail.
 */
export function launchChromium(moreNames = '', scriptFlags = shortLived): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    // With no graphics card, drawing without one is far cheaper than emulating one.
    args: [
      '--disable-gpu',
      `--js-flags=${scriptFlags}`,
      '--no-proxy-server',
      `--host-resolver-rules=${moreNames}MAP *.lan 127.0.0.1, MAP * ~NOTFOUND`,
    ],
  });
}
