import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { test } from './suite.testkit.ts';

test('over plain HTTP, the host needs at most three taps, and a child four and 180 kB of script', async ({
  venue,
}) => {
  venue.sound = true;
  const mc = await venue.visit('laptop', `#/host/${venue.server.hostKey}`);
  await mc.tap('Start a table');
  await mc.sees('works only on this home’s network');
  expect(mc.taps).toBeLessThanOrEqual(3);
  expect(await mc.page.evaluate(() => [isSecureContext, location.hash.includes('host')])).toEqual([
    false,
    false,
  ]);
  await mc.tap('Copy link');
  await mc.field('Message').press('ControlOrMeta+v');
  const link = await mc.field('Message').inputValue();
  expect(link).toMatch(/#\/join\/[A-Z]{8}$/);

  const child = await venue.visit('phone', 'about:blank');
  const scripts: Promise<number>[] = [];
  child.page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      scripts.push(response.body().then((body) => gzipSync(body).length));
  });
  // The game comes while a name is being typed.
  await Promise.all([child.page.waitForResponse(/\/game-clone-wars-[\w-]+\.js/), child.page.goto(link)]);
  await child.field('Your name').fill('Ana');
  await child.tap('Join the game', 'Sela Voon');
  await child.sees('Tell the MC your idea first');
  await child.tap('Pull a Stunt', /^Roll \+3/);
  await mc.sees('Sela Voon tries to Pull a Stunt');
  expect(child.taps).toBeLessThanOrEqual(4);
  const bytes = (await Promise.all(scripts)).reduce((total, size) => total + size, 0);
  console.info(`A player fetched ${(bytes / 1000).toFixed(1)} kB of gzipped script up to their first roll.`);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(180_000);

  await child.page.reload();
  await child.sees('Sela Voon tries to Pull a Stunt');
  expect(await child.text('Tell the MC your idea first').count()).toBe(0);
});

test('“Practise as the MC” seats bots who take their goes', async ({ venue }) => {
  const mc = await venue.visit('tablet');
  await mc.tap('Practise as the MC');
  await mc.sees('the heroes are bots', 'Jedi · Bot 1');
  await mc.shot('practice');
  await mc.tap('The Secret Recipe', 'On to the first scene', 'Done reading', 'Story');
  await mc.sees(/Sela Voon tries to/);
});
