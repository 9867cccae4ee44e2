import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { runCantina } from '../server/cantina.testkit.ts';
import { auditEverywhere } from './audit.testkit.ts';
import { test } from './suite.testkit.ts';

const yaml = (text: string) => ({ name: 'pack.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a playbook made in the form is played, exported, and replayed on a server that never had it', async ({
  venue,
}) => {
  const table = await venue.table();
  await table.act({ type: 'settings', realDice: true });
  const [mc, ana] = [await table.open('laptop'), await table.open('phone', (await table.seat('Ana')).key)];
  await mc.tap('Campaign', 'Packs', 'Make your own', 'New playbook');
  await mc.field('What is this sort of hero called?').fill('Wookiee bounty hunter');
  await mc.field('Name one').fill('Grrla');
  await mc.tap('Heavy', 'Invent a move');
  await mc.sees('Still to do');
  await mc.field('What is the move called?').fill('Mighty Roar');
  await mc.field('Add to “What does it do?”').selectOption('Roll a different ability');
  await mc.sees('Roll Fighting to Negotiate.');
  await auditEverywhere(mc, 'workshop-move');
  await mc.tap(/^Wookiee bounty hunter$/);
  await mc.unfold('More choices');
  await auditEverywhere(mc, 'workshop-playbook');

  await mc.tap('New threat');
  await mc.field('What is it called?').fill('Swamp Slugs');
  await mc.tap('New adventure');
  await mc.field('Title').fill('The Big Hunt');
  await mc.sees('The Big Hunt, scene 1: “Title”');
  await mc.page.getByLabel('Title').nth(1).fill('The swamp');
  await mc.field('Read out').fill('Something squelches.');
  await mc.field('Add to “Buttons for the MC”').selectOption('The end');
  await mc.sees('The End (finish the adventure)');
  await auditEverywhere(mc, 'workshop-adventure');
  const pack = await mc.download('Download');
  expect(pack.name).toBe('wookiee-bounty-hunter.yaml');
  expect((await runCantina(['pack', 'check', pack.path])).status).toBe(0);
  await mc.tap('Add to this table');
  await mc.sees('1 playbook, 1 move, 1 threat and 1 adventure');

  await mc.upload(
    'Add a pack from a file',
    yaml(readFileSync(pack.path, 'utf8').replace('fighting\n', 'figting\n')),
  );
  await mc.sees('nothing has changed', /Line \d+: .*Did you mean “Fighting”/);
  await auditEverywhere(mc, 'pack-problems');
  await mc.tap('Close', 'The Big Hunt', 'Done reading', 'Threat', 'Swamp Slugs');

  await ana.tap('Grrla');
  await ana.sees('Swamp Slugs');
  await ana.rolls('Negotiate', 4, 4);
  await ana.sees('+2 Fighting', '= 10 Yes!');
  await ana.tap('Enemies agree', 'Hero');
  await ana.shot('wookiee');
  const log = await mc.download('Menu', 'Download the log');

  await venue.replaceServer();
  const cousin = await venue.visit('laptop');
  await cousin.upload('Open a saved game', log.path);
  await cousin.tap('Import it', 'Menu', 'Watch the replay');
  await cousin.field('Moment').press('End');
  await cousin.tap(/^Grrla/);
  await cousin.sees('Wookiee bounty hunter', 'Mighty Roar');
});
