import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { midGame } from './mid-game.testkit.ts';
import { test } from './suite.testkit.ts';

test('the MC corrects a hero and a threat, and half-typed words outlast a change', async ({ venue }) => {
  const { table } = await midGame(venue, 'clone-wars');
  await table.act({ type: 'add-threat', name: 'Sand Crabs', rank: 'minion', count: 4 });
  const game = async () => (await table.look()).view.game;
  const hero = async () => Object.values<any>((await game()).heroes)[0];
  const mc = await table.open('phone');
  await mc.tap('Table', /Jedi · Ana/, 'Correct');
  await mc.tap('Injured', 'Troopers: one more');
  await expect.poll(hero).toMatchObject({ conditions: ['injured'] });
  await audit(mc, 'form-hero');
  await mc.tap('Retire this hero', 'No, go back', 'Things');
  await mc.field(/^\s*Give .* a treasure/).fill('A rusty key');
  await mc.tap('Give');
  await expect.poll(hero).toMatchObject({ items: ['A rusty key'] });
  await mc.tap('A rusty key', 'Used up or lost');
  await expect.poll(hero).toMatchObject({ items: [], retired: null });
  await mc.sees('carries nothing yet');
  await mc.tap('Close');

  await mc.tap(/Sand Crabs/);
  await mc.unfold('Change what it is');
  await mc.field('Name').fill('Rock Crabs');
  await mc.tap('How many: one less', 'Something else', 'Rename');
  await expect
    .poll(async () => Object.values((await game()).threats))
    .toMatchObject([{ name: 'Rock Crabs', count: 3, nature: 'other' }]);
  await mc.tap('Flees');
  await expect.poll(async () => (await game()).threats).toEqual({});
});
