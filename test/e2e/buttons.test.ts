import { expect } from 'vitest';
import { test } from './suite.testkit.ts';

test('jammed guns and lost shields are in sight before the tap, on a phone and on the desk', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  await table.act({ type: 'add-ship', name: 'Comet', crew: [hero] });
  const [ship] = Object.keys((await table.look()).view.game.ships);
  await table.act({ type: 'correct-ship', ship, conditions: ['guns-jammed', 'shields-down'] });
  await table.act({ type: 'add-threat', name: 'Vulture Droids', rank: 'minor', count: 6, flying: true });
  await table.act({ type: 'add-threat', name: 'Boarders', rank: 'minion', count: 4 });
  const [ana, mc] = [await table.open('phone', key), await table.open('laptop')];

  /** Playwright counts text that has scrolled out of a dialog as visible, so ask what is really drawn there. */
  const isInSight = (words: string): Promise<boolean> =>
    ana
      .text(words)
      .first()
      .evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
      });

  await ana.tap('Fight the Clankers');
  await expect.poll(() => isInSight('Fix them first, or fight in person')).toBe(true);
  await ana.shot('buttons-jammed');
  await ana.tap('In person');
  await expect.poll(() => isInSight('One more Cost destroys Comet')).toBe(true);
  await ana.shot('buttons-shields');

  await mc.tap('MC move', 'Make them pay');
  await mc.sees('Comet has no shields, and will be destroyed');
  await mc.tap('Make it happen');
  await expect.poll(async () => (await table.look()).view.game.ships[ship!].lost).toBe(true);
});
