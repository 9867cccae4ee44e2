import { expect } from 'vitest';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';

/** Tabs to each button in turn and presses Enter, as someone with no mouse would. */
async function press(person: Person, ...names: (string | RegExp)[]) {
  const { keyboard } = person.page;
  for (const name of names) {
    const button = person.button(name).first();
    await button.waitFor();
    for (let tabs = 0; ; tabs++) {
      const key = await button.evaluate((wanted) => {
        const now = document.activeElement ?? document.body;
        if (now === wanted) return 'Enter';
        return now.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
      });
      expect(tabs, `tabs to reach ${name}`).toBeLessThan(80);
      await keyboard.press(key);
      if (key === 'Enter') break;
    }
  }
}

const focused = (person: Person) =>
  expect.poll(() => person.page.evaluate(() => document.activeElement?.textContent));

test('a whole adventure is played by keyboard alone', async ({ venue }) => {
  const mc = await venue.visit('laptop');
  await press(mc, 'Start a table');
  const ana = await venue.visit('laptop', await mc.field('Invitation link').inputValue());
  await ana.field('Your name').waitFor();
  await ana.page.keyboard.press('Tab');
  await ana.page.keyboard.type('Ana\n');
  await press(ana, 'Sela Voon');
  await press(
    mc,
    'Menu',
    'Table settings',
    'Real dice',
    'Close',
    'The Secret Recipe',
    'On to the first scene',
    'Done reading',
    '10 Battle Droids',
  );

  await ana.sees('10 Battle Droids');
  await press(ana, 'Fight the Clankers', 'Die showing 3');
  for (let tabs = 0; tabs < 7; tabs++) await ana.page.keyboard.press('Tab');
  await ana.page.keyboard.press('Space');
  await press(ana, 'Use my dice');
  await focused(ana).toContain('It works!');
  await press(ana, 'Destroy Battle Droids');
  await focused(ana).toContain('there is a Cost');
  await press(ana, 'Get Angry');
  await focused(ana).toContain('Moves for Sela Voon');
  await expect.poll(() => ana.page.getByRole('log').textContent()).toContain('Sela Voon is Angry');

  await press(
    mc,
    'Through the jungle',
    'Move on',
    'Done reading',
    'The sneeze',
    /^Sela Voon/,
    'Got it',
    'Reunite Sela Voon',
  );
  await press(ana, 'Got it');
  await press(mc, 'Next scene', 'Done reading', 'Smash it all', /^Sela Voon/);
  await press(ana, 'Resist');
  await press(mc, 'Next scene', 'Done reading', 'Baron Snood');
  await press(mc, /Dinner is Served/i, 'Move on', 'Done reading', 'The End', 'Yes, that is the end');
  await press(ana, 'Take a bow', 'Better Agility');
  await press(mc, 'Take a bow', 'The Lantern Whales', 'Move on');
  await ana.sees('Adventure 2 begins', 'Baron Snood stays behind');
});
