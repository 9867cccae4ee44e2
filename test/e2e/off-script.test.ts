import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { test } from './suite.testkit.ts';

test('a Saga GM brings on a surprise, calls for a roll, and tempts a hero to their fall', async ({
  venue,
}) => {
  const table = await venue.table('Off the map', 'saga');
  const { key } = await table.seat('Ana');
  const block = {
    name: 'Nova',
    hp: 30,
    reflex: 15,
    fortitude: 14,
    will: 14,
    wisdom: 4,
    darkSide: 3,
    forcePoints: 1,
  };
  await table.act({ type: 'create-hero', block }, key);
  const [ana, gm] = [await table.open('phone', key), await table.open('laptop')];

  await gm.tap(/^More$/, 'Surprise me', 'Person');
  await gm.sees('Only you know');
  await gm.field('Change it if you like').fill('Captain Noodle');
  await audit(gm, 'surprise-person');
  await gm.tap('Bring them on');
  await ana.sees('Captain Noodle');
  expect(JSON.stringify(await table.call('GET', '/book'))).toContain('"secret":"Wants ');

  await gm.tap('Call roll');
  await gm.field('A few words').fill('Is that ticking?');
  await gm.tap('Ask Nova for Perception');
  await ana.sees('The MC asks Nova to roll Perception (DC 15): “Is that ticking?”');
  await ana.tap('Roll with a Force Point');
  await gm.sees(/\+\d Force Point/);

  await gm.tap(/^Tempt$/, 'Whisper it', 'Tempt Nova');
  await ana.sees('This is a whisper', 'This is the fall');
  await audit(ana, 'saga-tempted');
  await ana.tap('Give in', 'Yes, I am sure');
  await ana.sees('Nova falls');
  await ana.tap('Got it');
  await ana.sees('Who will you be?');
});
