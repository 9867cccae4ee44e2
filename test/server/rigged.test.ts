import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, startCantina } from './cantina.testkit.ts';
import { Party } from './party.testkit.ts';

afterAll(cleanUp);

test('a rigged server rolls the faces that were loaded, and then its seed’s', async () => {
  const server = await startCantina({ rig: {} });
  const party = await Party.open(server.url);
  await server.loadDice([20, 1], 7);
  await party.act(party.mc, { type: 'roll', dice: '5d20' });
  const die = seededRandom(7);
  expect(JSON.stringify((await party.entries()).at(-1))).toContain(`[20,1,${die(20)},${die(20)},${die(20)}]`);
});
