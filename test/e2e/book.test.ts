import { expect } from 'vitest';
import { test } from './suite.testkit.ts';

test('a child looks up the villain between sessions, and the MC brings her back as she fled', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  await table.act({ type: 'set-scene', title: 'The Moon Ball', backdrop: 'city' });
  await table.act({ type: 'add-threat', name: 'Countess Zoë', rank: 'major' });
  const [threat] = Object.keys((await table.look()).view.game.threats);
  await table.act({ type: 'correct-threat', threat, notes: ['Lost her left glove'] });
  await table.act({ type: 'bring-on', name: 'Tickle the dragon' });
  await table.act({ type: 'bring-on', kind: 'ship', name: 'The Flying Teapot' });
  await table.act({ type: 'give-thing', name: 'Silver key', to: hero });
  await table.act({ type: 'remove-threat', threat, how: 'flees' });
  await table.act({ type: 'set-scene', title: 'The Whispering Caves', backdrop: 'cave' });
  await table.act({ type: 'stop-session' });

  const [mc, ana] = [await table.open('laptop'), await table.open('phone', key)];
  await mc.tap('Campaign', 'Book', 'New card');
  await mc.field('Name').fill('Captain Crumb');
  await mc.field('Your secret').fill('Works for the countess');
  await mc.shot('book-new-card');
  await mc.tap('Save the card');
  await mc.sees('Works for the countess', 'Not met yet');
  await mc.tap('Close', 'Countess Zoë', 'Write on it');
  await mc.field('A line for the table').fill('She steals one of every pair.');
  await mc.field('Your secret').fill('Afraid of ducks');
  await mc.tap('Save the card', 'Add a thread');
  await mc.field('What is still open?').fill('Where is the other glove?');
  await mc.tap('Show the table now', 'Save the card');

  await ana.shot('book-between-sessions');
  await ana.sees('Look through the book');
  await ana.tap('Book');
  await ana.sees('Silver key', 'Where is the other glove?');
  await ana.shot('book-phone');
  expect(await ana.text('Captain Crumb').count()).toBe(0);
  await ana.field('Search the book').fill('ZOE');
  await ana.stopsSeeing('Silver key');
  await ana.tap('Countess Zoë');
  await ana.sees('She steals one of every pair.', 'Lost her left glove', 'Countess Zoë flees!');
  expect(await ana.text('ducks').count()).toBe(0);
  await ana.field('Add a line of your own').fill('She stood on my toe');
  await ana.tap(/^Add$/);
  await mc.sees('She stood on my toe');
  await ana.shot('book-card');
  await mc.shot('book-mc-card');

  await table.act({ type: 'start-session' });
  await mc.tap('Bring back');
  await ana.sees('Here now');
  const threats = Object.values((await table.look()).view.game.threats);
  expect(threats.at(-1)).toMatchObject({
    name: 'Countess Zoë',
    rank: 'major',
    notes: ['Lost her left glove'],
  });
  await mc.tap('Close');
  await mc.shot('book-mc');
  await ana.tap('First met');
  await ana.sees('The Moon Ball');
  expect(ana.page.url()).toContain('#/replay/');
  await ana.shot('book-replay');
});
