import { expect, vi } from 'vitest';
import { picture } from './files.testkit.ts';
import { midGame } from './mid-game.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';
import { translatePage } from './translator.testkit.ts';

const wordsOn = ({ page }: Person) =>
  page
    .locator('main, header')
    .allInnerTexts()
    .then((parts) => parts.join(' ').replace(/\s+/g, ' '));

test('a translated page says what an untranslated one says, all through a scene', async ({ venue }) => {
  const table = await venue.table();
  const [{ key, hero }, ben] = [await table.player('Ana'), await table.player('Ben')];
  await table.act({ type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 12 });
  const [plain, translated] = [await table.open('laptop', key), await table.open('laptop', key)];
  const showOriginal = await translated.page.evaluateHandle(translatePage);
  async function agree(words: string, change = (text: string) => text.toUpperCase()): Promise<void> {
    await expect.poll(() => wordsOn(plain)).toContain(words);
    await vi.waitFor(
      async () => expect(await wordsOn(translated)).toBe(change(await wordsOn(plain))),
      30_000,
    );
  }

  await table.act({ type: 'spotlight', character: ben.hero });
  await table.act({ type: 'set-scene', title: 'The landing pad' });
  await agree('The landing pad');
  await table.act({ type: 'describe-hero', hero, name: 'Nova' });
  await table.act({ type: 'correct-hero', hero, conditions: ['angry'] });
  await agree('Nova');
  await venue.server.loadDice([6, 6, 3, 4]);
  await table.act({ type: 'move', hero, move: 'fight' }, key);
  await agree('Your choice, Nova');
  await table.pick('Destroy', key);
  await agree('5 Battle Droids');
  await table.act({ type: 'undo' });
  await agree('12 Battle Droids');

  await showOriginal.evaluate((show) => show());
  await agree('12 Battle Droids', String);
  await table.pick('Destroy', key);
  await agree('5 Battle Droids', String);
});

test('the map under a trackpad, a lost pointer and a light picture, which a ready battle asks to replace', async ({
  venue,
}) => {
  const { table } = await midGame(venue, 'skirmish');
  const mc = await table.open('laptop');
  const { page } = mc;
  const frame = page.getByLabel(/^The map/);
  const width = async () => (await page.locator('.frame .table').boundingBox())!.width;
  const han = page.locator('[data-token="Han Solo"] .base');
  const [whole, home] = [await width(), (await han.boundingBox())!];

  await frame.evaluate((frame) =>
    frame.addEventListener('pointerdown', ({ pointerId }: any) => Object.assign(window, { pointerId })),
  );
  await han.hover({ force: true });
  await page.mouse.down();
  await page.mouse.move(home.x + 100, home.y, { steps: 2 });
  await expect.poll(async () => (await han.boundingBox())!.x).toBeGreaterThan(home.x + 50);
  await frame.evaluate((frame) => frame.releasePointerCapture((window as any).pointerId));
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect.poll(() => han.boundingBox()).toEqual(home);

  // A nudge is many small steps, and a mouse's notch is one large one.
  for (let step = 0; step < 11; step++) await frame.dispatchEvent('wheel', { deltaY: -2 });
  expect((await width()) / whole).toBeCloseTo(1.03, 1);
  await frame.dispatchEvent('wheel', { deltaY: -100 });
  expect((await width()) / whole).toBeCloseTo(1.19, 1);

  await mc.tap('Show the whole table', 'Draw terrain', 'Map settings');
  await mc.upload('Add a picture', picture);
  await mc.tap(picture.name, 'Close');
  await mc.shot('light-map');
  const rims = await frame
    .locator('text')
    .evaluateAll((labels) => labels.map((label) => getComputedStyle(label).stroke));
  expect(rims.length).toBeGreaterThan(10);
  expect(new Set(rims)).toEqual(new Set(['rgb(10, 14, 28)']));

  await mc.tap('Battle', 'Last Orders at the Dry Well');
  await mc.sees('Replace your map?');
  await mc.shot('replace-map');
  await mc.tap('No, go back', 'Last Orders at the Dry Well');
  expect((await table.look()).view.game.board.picture).not.toBeNull();
  await mc.tap('Replace it');
  await expect.poll(async () => (await table.look()).view.game.board.picture).toBeNull();
});

test('the MC’s screen and TV mode stay awake, and Savage’s ready fight asks before it replaces a drawn map', async ({
  venue,
}) => {
  const table = await venue.table('Pylon Nine', 'savage');
  await table.act((await table.look()).offers.find(({ intent }) => intent?.type === 'create-hero').intent);
  await table.act({ type: 'place-object', name: 'Crate', at: { x: 5, y: 5 }, size: 'medium' });
  const mc = await venue.visit('laptop');
  const { page } = mc;
  // Plain HTTP has no wake locks, and a browser with no screen grants none.
  const locks = await page.evaluateHandle(() => {
    const locks: { released: boolean }[] = [];
    async function request() {
      const lock = { released: false, release: () => (lock.released = true) };
      locks.push(lock);
      return lock;
    }
    Object.assign(navigator, { wakeLock: { request } });
    Element.prototype.requestFullscreen = async () => undefined;
    return locks;
  });
  const held = () =>
    expect.poll(() => locks.evaluate((all) => all.filter(({ released }) => !released).length));

  await page.goto(`${venue.url}#/seat/${table.id}/${table.key}`);
  await held().toBe(1);
  await locks.evaluate(([lock]) => {
    lock!.released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await held().toBe(1);

  await mc.tap('The Toll at Pylon Nine A ready', 'No, go back');
  expect((await table.look()).view.game.order).toBeNull();
  await held().toBe(1);

  await page.goto(`${venue.url}#/seat/${table.id}/${(await table.seat('TV', 'watcher')).key}`);
  await mc.button('TV mode').waitFor();
  await held().toBe(0);
  await mc.tap('TV mode');
  await held().toBe(1);
  await mc.tap('Leave TV mode');
  await held().toBe(0);
});
