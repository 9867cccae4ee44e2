import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { runCantina } from '../server/cantina.testkit.ts';
import { audit, auditEverywhere } from './audit.testkit.ts';
import { Person } from './person.testkit.ts';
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
  const pack = await mc.download('Download');
  expect(pack.name).toBe('wookiee-bounty-hunter.yaml');
  expect((await runCantina(['pack', 'check', pack.path])).status).toBe(0);
  await mc.tap('Add to this table');
  await mc.sees('1 playbook, 1 move and 1 threat');

  await mc.upload(
    'Add a pack from a file',
    yaml(readFileSync(pack.path, 'utf8').replace('fighting\n', 'figting\n')),
  );
  await mc.sees('nothing has changed', /Line \d+: .*Did you mean “Fighting”/);
  await auditEverywhere(mc, 'pack-problems');
  await mc.tap('Close');
  await table.act({ type: 'add-threat', name: 'Swamp Slugs', rank: 'minor' });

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

test('a pack is edited, its hero follows, and no slip loses work', async ({ venue }) => {
  const table = await venue.table();
  await table.act({ type: 'settings', realDice: true });
  const [mc, ana] = [await table.open('laptop'), await table.open('phone', (await table.seat('Ana')).key)];
  const wardens = readFileSync(new URL('../packs/samples/clone-wars.yaml', import.meta.url), 'utf8');
  const scenes = ['Dock', 'Reef'].map((title) => ({ title, read: 'Waves.', cues: [{ kind: 'the-end' }] }));
  const pages = [{ tag: '\u00000.5', kind: 'adventures', data: { title: 'Sea Trip', scenes } }];
  await mc.page.evaluate(
    (draft) => localStorage.setItem('cantina.pack-draft.clone-wars', draft),
    JSON.stringify({ name: 'The Senator', pages }),
  );

  // A draft from the first release opens whole, and its bins have a way back even after a reload.
  await mc.tap('Campaign', 'Packs', 'Carry on with The Senator', 'Scenes: remove number 1');
  await mc.page.reload();
  await mc.tap('Campaign', 'Packs', 'Carry on', 'Put back “Dock”', 'Add to this table');
  await mc.sees('Takes away', /the playbook “Senator”/);
  await audit(mc, 'pack-replace');
  await mc.tap('Keep both');
  const trip = readFileSync((await mc.download('Download The Senator 2')).path, 'utf8');
  expect(trip).toMatch(/title: Dock[^]*title: Reef[^]*the-end/);

  await mc.upload('Open a file in the form', yaml(wardens));
  await mc.tap('Add to this table');
  await ana.tap('Puddle');
  await mc.tap('Edit Marsh Wardens', 'Mud Sense');
  await mc.field(/^How much\?$/).pressSequentially('5');
  await mc.sees('At most 2', /Take \+2/);
  expect(await mc.field(/^How much\?$/).inputValue()).toBe('2');

  const twin = new Person(await mc.page.context().newPage());
  await twin.page.goto(mc.page.url());
  await twin.tap('Campaign', 'Packs', 'Edit Marsh Wardens');
  await twin.field('Who made it').fill('Dad');
  await mc.sees('changed in another tab');
  await twin.page.close();

  await mc.tap('Save changes');
  await mc.sees('Puddle has another version of Mud Sense.');
  await audit(mc, 'pack-holders');
  await mc.tap('Update Puddle');
  await mc.sees('Puddle now has this version.', ', by Dad', '1 adventure');
  await ana.rolls('Fix Something', 4, 4);
  await ana.sees('+2 Mud Sense');

  await mc.tap('Remove Marsh Wardens', 'Bring back Marsh Wardens');
  await mc.button('Edit Marsh Wardens').waitFor();
  await mc.unfold('Earlier versions');
  await mc.sees('It differs in the move “Mud Sense”');
  await audit(mc, 'pack-shelf');

  // Outside a draft, a number that is still being typed says so, and one out of range does not stay.
  await mc.tap('Close', /^More$/, 'Countdown');
  await mc.field(/^Steps$/).fill('15');
  await mc.sees('Still 4');
  await mc.field('What happens').click();
  await expect.poll(() => mc.field(/^Steps$/).inputValue()).toBe('12');
});
