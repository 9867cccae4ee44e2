import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { test } from './suite.testkit.ts';

// She goes first and outlasts anything, whatever the dice say. Only a natural 1 misses.
const sheet = `Nova Quill
Medium Human jedi 9
Init +40; Perception +9
Ref 18 (flat-footed 16), Fort 60, Will 15
hp 900; Speed 12 squares; Force Points 3
Melee lightsaber +60 (2d8+4)
Ranged blaster pistol +60 (3d6)`;

test('a player on a phone fights the encounter, and the GM watches its replay', async ({ venue }) => {
  const table = await venue.table('Platform Nine', 'saga');
  const ana = await table.open('phone', (await table.seat('Ana')).key);
  const gm = await table.open('laptop');
  await ana.sees('Who will you be?');
  await audit(ana, 'saga-heroes');
  await ana.tap('Use my own character');
  await ana.field('Paste or type it').fill(`${sheet}\nHums when nervous`);
  await ana.sees('not used: “Hums when nervous”');
  await audit(ana, 'saga-doubts');
  await ana.field('Paste or type it').fill(sheet);
  await ana.sees('It all made sense');
  await audit(ana, 'saga-entry');
  await ana.tap('Use this stat block');
  const ben = await table.seat('Ben');
  await table.act((await table.look(ben.key)).offers.find(({ label }) => label === 'Brakka').intent, ben.key);
  await gm.sees('Wookiee scout · Ben');

  await gm.tap('Fight now', 'Done reading');
  await ana.sees('Your go, Nova Quill!');
  await audit(ana, 'saga-rings');

  // The GM puts Brakka in Melee with one tough and Nova with the other, so that her flank provokes.
  await gm.tap('Bands', 'Melee', 'Tough 1 and Brakka', 'Tough 2 and Nova Quill');
  await gm.button('Tough 2 and Nova Quill: Melee').waitFor();
  await audit(gm, 'saga-grid');
  await gm.tap('Close');
  await ana.tap('Point Blank');
  await ana.sees('Costs 1 swift action. Provokes Tough 2.', 'Costs 1 move action. Provokes nobody.');
  await audit(ana, 'saga-shift');
  await ana.tap('Close', 'Flank', 'Flank Tough 1');
  await ana.sees('Tough 2 may attack Nova Quill');
  await gm.sees('Take a free attack?');
  await audit(gm, 'saga-reaction');
  await gm.tap('Attack with Vibroblade');
  await ana.sees('Flanked', 'Flanks Tough 1');
  await audit(ana, 'saga-flank');

  await ana.tap('Attack');
  await ana.sees('+2 Flanking', '95%');
  await audit(ana, 'saga-attack');
  await ana.tap('Roll +62');
  for (const person of [gm, ana]) await person.sees('Nova Quill attacks Tough 1');
  await ana.shot('saga-rolled-360');
  await ana.tap('End turn');
  await ana.stopsSeeing('Your go');
  const brakka = Object.values<any>((await table.look()).view.game.combatants).find(
    ({ seat }) => seat === ben.seat,
  );
  if ((await table.look()).view.game.order.current === brakka.id)
    await table.act({ type: 'end-turn', who: brakka.id });
  await gm.button('Suggested').waitFor();
  await audit(gm, 'saga-desk');
  const logged = async (): Promise<number> => (await table.call('GET', '/entries')).entries.length;
  const before = await logged();
  await gm.tap('Suggested');
  await expect.poll(logged).toBeGreaterThan(before);

  // A few more steps come from whatever is on offer, which is too few for anyone to win.
  for (let steps = 0; steps < 4; steps++) {
    const { offers } = await table.look();
    await table.act(offers.find(({ group, suggested }) => group === 'answer' || suggested).intent);
  }
  await gm.tap('End the fight', 'Yes, do it');
  await ana.sees('The fight is over.');
  await ana.page.getByRole('button', { name: 'Hero', exact: true }).click();
  await ana.sees('Threshold');
  await audit(ana, 'saga-sheet');

  await gm.tap('Menu', 'Watch the replay');
  await gm.field('Moment').fill('1');
  await gm.sees('Waiting for heroes');
  const { entries } = await table.call('GET', '/entries');
  const flank = entries.findIndex(({ events }: any) => events.some(({ type }: any) => type === 'flank-made'));
  await gm.field('Moment').fill(String(flank + 1));
  await gm.sees('Flanked');
  await audit(gm, 'saga-replay');
  await gm.field('Moment').press('End');
  await gm.sees('The fight is over.');
});
