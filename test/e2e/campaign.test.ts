import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { audit, auditEverywhere } from './audit.testkit.ts';
import { picture } from './files.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';

/** Going to a box is a tap too. */
async function type(person: Person, label: string, words: string): Promise<void> {
  person.taps++;
  await person.field(label).fill(words);
}

const onStage = (person: Person, name: string) =>
  person.page.getByRole('group', { name: 'In the scene' }).getByText(name).first().waitFor();

test('a branching adventure with a recurring villain is prepared, played over two sessions, and opened on another server', async ({
  venue,
}) => {
  const table = await venue.table();
  const [anas, bens] = [await table.player('Ana'), await table.player('Ben')];
  const [mc, ana] = [await table.open('laptop'), await table.open('phone', anas.key)];

  await mc.tap('Campaign', 'New adventure');
  await type(mc, 'Title', 'The camp');
  await mc.tap('Add someone');
  await type(mc, 'Find in the book', 'Pip');
  await mc.tap('New friend', 'Play this scene', 'Set the table');
  await onStage(ana, 'Pip');
  expect(mc.taps).toBeLessThanOrEqual(10);

  await mc.tap('Change this scene', 'Add someone');
  await type(mc, 'Find in the book', 'Zora Vex');
  await mc.tap('New foe', 'A choice');
  await type(mc, 'Way 1', 'The lake');
  await type(mc, 'Way 2', 'The mountain');
  await mc.tap('Save', '2. The lake');
  await type(mc, 'Title', 'Ambush of the swans');
  await mc.tap('Add a scene');
  await type(mc, 'Title', 'The tower');
  await type(mc, 'What is really going on', 'She only wants her glove');
  await mc.tap('Add someone', 'Zora Vex', 'Where?');
  await mc.upload('Use a photo', picture);
  await mc.button('map.png').waitFor();
  await mc.tap('Done', '1. The camp');
  await auditEverywhere(mc, 'adventure-editor');
  await mc.tap('Back to the game', 'Set the table');
  await onStage(ana, 'Zora Vex');

  await mc.tap('Let the table vote');
  await ana.tap('The lake', 'The mountain');
  await table.act(
    (await table.look(bens.key)).offers.find(({ label }) => label === 'Vote: The lake').intent,
    bens.key,
  );
  await audit(ana, 'vote');
  await mc.tap('Choose: The mountain');
  await ana.sees('Chosen: The mountain');
  await mc.tap('Next scene: The mountain', 'Move on');
  await ana.sees('Zora Vex stays behind');
  expect(JSON.stringify(await table.call('GET', '/entries', undefined, anas.key))).not.toMatch(
    /swans|tower|glove/,
  );

  await mc.tap('Menu', 'Stop for tonight', 'Stop for tonight');
  await mc.page.reload();
  await mc.tap('Start session 2', 'Skip', 'Next scene: The tower', 'Move on', 'Set the table');
  await onStage(ana, 'Zora Vex');
  const { cards } = await table.call('GET', '/book', undefined, anas.key);
  expect(cards.filter(({ name }: any) => name === 'Zora Vex')).toMatchObject([
    { first: { session: 1 }, last: { session: 2 } },
  ]);

  const { name, path } = await mc.download('Campaign', 'Download My adventure');
  await venue.replaceServer();
  const cousins = await venue.table();
  const cousin = await cousins.open('phone');
  await cousin.tap('Campaign', 'Packs');
  await cousin.upload('Add a pack from a file', { name, mimeType: 'text/plain', buffer: readFileSync(path) });
  await cousin.sees('“My adventure”, with 5 secret cards and 1 picture');
  await cousin.tap('Adventures', 'Edit My adventure', '4. The tower');
  await cousin.page.getByRole('region', { name: 'Preview' }).locator('image[href^="data:image"]').waitFor();

  // Another device saves the scene first.
  await type(cousin, 'Words to read out', 'The door creaks.');
  const [{ id: adventure, scenes }] = Object.values<any>((await cousins.look()).view.table.adventures);
  await cousins.act({
    type: 'write-scene',
    adventure,
    scene: scenes[3].id,
    version: 1,
    title: 'The other tower',
  });
  await cousin.tap('Keep both', 'Delete scene', 'Bring back The tower', 'Play this scene');
  await cousin.sees('The door creaks.');
});
