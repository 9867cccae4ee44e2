import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { test } from './suite.testkit.ts';

test('a child dresses their hero up, loses nothing to Back, and only then fetches the picker', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  const ana = await table.open('phone', key);
  const fetched = () =>
    ana.page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('LookPicker')),
    );
  await ana.tap(/^Hero$/);
  expect(await fetched()).toBe(false);

  await ana.tap('Dress up', 'Dragon', 'Hat', 'Crown');
  expect(await fetched()).toBe(true);
  await audit(ana, 'look-picker');
  await ana.page.evaluate(() => history.back());
  await ana.stopsSeeing('Surprise');
  await ana.tap('Dress up', 'Colours', 'Pink', 'Surprise', 'Take back a change', 'Done');
  await expect
    .poll(async () => (await table.look()).view.table.looks[`hero:${hero}`]?.look)
    .toMatchObject({ body: 'dragon', hat: 'crown', skin: 'pink' });
});

test('the MC dresses a friend before naming it, and sets a scene whose snow comes to rest', async ({
  venue,
}) => {
  const table = await venue.table();
  const mc = await table.open('laptop', table.key, { reducedMotion: 'no-preference' });
  await mc.tap('Threat');
  await mc.unfold('Make your own');
  await mc.tap('Dress up', 'Penguin', 'Done');
  for (const name of ['Flaps', 'Waddle']) {
    await mc.field(/^Name/).fill(name);
    await mc.field(/^Name/).blur();
  }
  await mc.tap('Add it');
  await expect
    .poll(async () => (await table.look()).view.table.looks)
    .toEqual({ 'name:waddle': { look: { body: 'penguin' } } });

  // Creatures are fetched only when one is first drawn.
  const ana = await table.open('phone', (await table.player('Ana')).key);
  await ana.page.locator('.figures path[fill="#46425f"]').first().waitFor();

  await mc.tap('More', 'Set a scene', 'Ice');
  await mc.unfold('Time of day');
  await mc.tap('Night', 'Snow', 'Show it now');
  await mc.stopsSeeing('Show it now');
  expect((await table.look()).view.story.scene.mood).toEqual({ time: 'night', weather: 'snow' });
  const rounds = () =>
    mc.page
      .locator('[data-weather=snow]')
      .evaluate((sheet) => sheet.getAnimations().map(({ effect }) => effect?.getTiming().iterations));
  await expect.poll(rounds).toEqual([2]);
  await mc.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(rounds).toEqual([]);
});
