import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { midGame } from './mid-game.testkit.ts';
import { test } from './suite.testkit.ts';

test('a treasure is found, picked up and handed on, and notes are kept between sessions', async ({
  venue,
}) => {
  const { table, key } = await midGame(venue, 'the-child');
  const friend = await table.player('Ben', { name: 'Bolt' });
  const [mc, ana] = await Promise.all([table.open('laptop'), table.open('phone', key)]);
  const view = async (as?: string) => (await table.look(as)).view;

  await mc.tap(/^\s*More$/, 'Treasure');
  await mc.field('What is it?').fill('The moon key');
  await mc.tap('The party finds it');
  await ana.tap(/The moon key\s*Pick it up/, /picks it up/, 'Hero', 'Things');
  await ana.button('The moon key').waitFor();
  await audit(ana, 'things-page');
  await ana.tap('The moon key', 'Hand it to Bolt', 'Spend or share', 'Hand 1 barter to Bolt');
  await ana.sees('0 barter', 'carries nothing yet');
  expect((await view()).game.heroes[friend.hero].items).toEqual(['The moon key']);

  await table.act({ type: 'stop-session' });
  await ana.sees('That is all for tonight');
  await ana.tap('Hero', 'Notes');
  await ana.field(/’s notes/).fill('Bolt owes me');
  await ana.tap('Things');
  await mc.tap(/· Ana/, 'Notes');
  await mc.sees('Bolt owes me');
  expect((await view(friend.key)).table.heroNotes).toEqual({});
});
