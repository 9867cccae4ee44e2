import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { midGame } from './mid-game.testkit.ts';
import { test } from './suite.testkit.ts';

const viewport = { width: 844, height: 390 };

test('a phone on its side has its tabs, the table and the moves in sight, in every game', async ({
  venue,
}) => {
  const ana = await venue.visit('phone', '', { viewport });
  const { page } = ana;
  for (const { id } of rulesets) {
    const { table, key } = await midGame(venue, id);
    await page.goto(`${venue.url}#/seat/${table.id}/${key}`);
    await page.getByRole('heading', { name: id, exact: true }).waitFor();
    const tabs = (await page.getByRole('navigation').boundingBox())!;
    const scene = (await page.getByLabel(/^The (table|map)/).boundingBox())!;
    const moves = (await page.getByLabel(/^Your (moves|orders)/).boundingBox())!;

    expect(await page.evaluate(() => document.documentElement.scrollHeight), id).toBe(viewport.height);
    expect(tabs.x + tabs.width, id).toBeLessThanOrEqual(scene.x);
    expect(scene.x + scene.width, id).toBeLessThanOrEqual(moves.x);
    expect(Math.min(scene.width, scene.height), id).toBeGreaterThan(240);
    expect([moves.x + moves.width, moves.y + moves.height], id).toEqual([viewport.width, viewport.height]);
    if (id === 'skirmish') await audit(ana, 'sideways');
  }
});
