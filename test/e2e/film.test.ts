import { expect } from 'vitest';
import { picture } from './files.testkit.ts';
import { audit } from './audit.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';
import type { Venue } from './venue.testkit.ts';

async function evening(venue: Venue) {
  const table = await venue.table();
  const [ana, ben] = [await table.player('Ana'), await table.player('Ben')];
  await table.act({ type: 'settings', realDice: true });
  await table.act({ type: 'set-scene', title: 'The wrong cave' });
  await table.act({ type: 'undo' });
  await table.act({ type: 'set-scene', title: 'The hangar', backdrop: 'hangar' });
  await table.act({ type: 'add-threat', name: 'Droideka', rank: 'moderate' });
  await table.act({ type: 'move', hero: ana.hero, move: 'fight', faces: [6, 6] }, ana.key);
  await table.pick('Destroy', ana.key);
  await table.act({ type: 'remember', text: 'It went <b>boing</b>' }, ben.key);
  const shown = await table.call('POST', '/pictures?name=map', picture.buffer);
  await table.act({ type: 'show-picture', picture: shown.picture });
  await table.act({ type: 'show-picture', picture: null });
  return { table, ana, ben };
}

/** Lets the film run on the page's own clock until something is on the screen. */
async function runsTo(person: Person, words: string): Promise<void> {
  const seen = async () => (await person.page.clock.runFor(700), person.text(words).count());
  await expect.poll(seen, { interval: 1, timeout: 60_000 }).toBeGreaterThan(0);
}

test('a grandparent plays, pauses and skips the film from a link, without fetching the log', async ({
  venue,
}) => {
  const { table } = await evening(venue);
  const { key } = await table.call('POST', '/shares', {});
  const gran = await venue.visit('phone');
  const { page } = gran;
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.install();
  await page.goto(`${venue.url}#/shared/${table.id}/${key}/film`);
  await page.evaluate(() => {
    const said: string[] = ((window as any).said = []);
    speechSynthesis.speak = ({ text }) => void said.push(text);
  });
  await gran.tap('Read it aloud');
  await audit(gran, 'film-poster');
  await page.clock.pauseAt(Date.now() + 600_000);
  await gran.button('Play the film').press('Enter');
  await gran.sees('Episode 1');
  expect(await page.getByRole('dialog').getByRole('button').count()).toBe(2);
  await page.keyboard.press('Space');
  await page.clock.runFor(20_000);
  await gran.sees('Episode 1', 'Keep watching');
  await page.keyboard.press('ArrowRight');
  await gran.sees('Starring');
  await runsTo(gran, '= 13 Yes!');
  await runsTo(gran, 'It went <b>boing</b>');
  expect(await page.evaluate('said.at(-1)')).toBe('Captain Flint: It went <b>boing</b>');
  await page.keyboard.press('ArrowRight');
  await page.locator('dialog img[src^="data:"]').waitFor();
  await gran.shot('film-picture');
  for (let take = 0; take < 8; take++) await page.keyboard.press('ArrowRight');
  await gran.sees('To be continued…', 'Watch it again');
  await page.clock.resume();
  await gran.button('Leave').press('Enter');
  expect(asked.filter((url) => url.includes('/entries'))).toEqual([]);

  await gran.tap('Replay');
  await page.getByRole('heading', { name: 'The hangar' }).waitFor();
  expect((await gran.field('Chapter').innerText()).split('\n').map((line) => line.trim())).toEqual([
    'Session 1',
    'Undone: The wrong cave',
    'The hangar',
    'A battle',
  ]);
});

test('“Previously…” plays the MC’s lines on every screen, and gives way to the game', async ({ venue }) => {
  const { table, ana, ben } = await evening(venue);
  await table.act({ type: 'move', hero: ben.hero, move: 'stunt', faces: [6, 6] }, ben.key);
  await table.act({ type: 'stop-session' });
  const [mc, idle, choosing] = [
    await table.open('laptop'),
    await table.open('phone', ana.key),
    await table.open('phone', ben.key),
  ];
  await idle.button('Watch the film').waitFor();
  await mc.tap('Change the lines');
  await mc.field('Line 1').fill('  It was a dark and  stormy hangar. ');
  await mc.page.reload();
  await mc.tap('Your changes are not saved yet');
  await audit(mc, 'previously-lines');
  await mc.tap('Save the lines');
  await mc.sees('It was a dark and stormy hangar.');
  await mc.tap('Start session 2');
  for (const { page } of [mc, idle]) await page.getByRole('dialog', { name: 'Previously…' }).waitFor();
  await idle.sees('It was a dark and stormy hangar.');
  await idle.shot('previously-film');
  await mc.tap('Skip');
  await mc.button('Watch it').waitFor();

  await choosing.page.getByRole('complementary', { name: 'Previously…' }).waitFor();
  await choosing.shot('previously-corner');
  await choosing.tap('Sneak somewhere');
  await idle.button('I am up to date').waitFor();
  await idle.sees('It was a dark and stormy hangar.');
  await idle.shot('previously-words');
});
