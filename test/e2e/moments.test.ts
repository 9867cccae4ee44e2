import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { saveAs } from './files.testkit.ts';
import { test } from './suite.testkit.ts';

test('a moment is caught, picked, reworded and sent with nobody’s name', async ({ venue }) => {
  const table = await venue.table('Quillonia’s crew');
  const { key } = await table.player('Quillonia', { name: 'Sparkle' });
  await table.act({ type: 'settings', realDice: true });
  await table.act({ type: 'set-scene', title: 'The dragon’s cave', backdrop: 'cave' });
  await table.act({ type: 'chat', text: 'Psst, bedtime' }, key);
  const [mc, ana] = await Promise.all([table.open('laptop'), table.open('phone', key)]);
  const chapter = async () => (await table.call('GET', '/storybook')).chapters[0];

  await ana.tap('I am up to date');
  await ana.rolls('Pull a Stunt', 6, 6);
  const words = ana.field('Your own words');
  const [box, firstAnswer] = [
    await words.boundingBox(),
    await ana.page.locator('.dock li').first().boundingBox(),
  ];
  expect(box!.y + box!.height).toBeLessThanOrEqual(firstAnswer!.y);
  expect(firstAnswer!.y + firstAnswer!.height).toBeLessThan(640);
  await words.fill('I tickle it');
  await ana.shot('words-first');
  // This answer asks for no words, and must not lose them.
  await ana.tap('Gain the edge');
  await mc.sees('will remember: “I tickle it”');
  await table.act({ type: 'give-thing', name: 'A dragon’s egg' });
  await ana.sees('egg');
  await ana.tap('Remember this!');
  await mc.sees('Quillonia says “Remember this!”');
  await audit(ana, 'caught');
  await ana.tap('Add a few words');
  await ana.field('What happened').fill('quillonia made it laff');
  await audit(ana, 'moment-words');
  await ana.tap('Save');
  await mc.sees('made it laff');

  await table.act({ type: 'stop-session' });
  await ana.tap('Pick your favourite', /made it laff/);
  await ana.button('That one!').waitFor();
  await audit(ana, 'favourites');
  expect((await chapter()).panels.at(-1).favouriteOf).toEqual(['Sparkle']);

  await mc.tap('Menu', 'The story so far', 'Edit');
  await mc.button('Reword').last().click();
  await mc.field('Sparkle said').fill('Quillonia made it laugh');
  await mc.tap('Save');
  await mc.sees('Reworded');
  await mc.tap('Add after');
  await mc.field('What happened next?').fill('It was very dark.');
  await mc.tap('Add it');
  await mc.sees('Yours');
  await mc.tap('Hide');
  await mc.sees('Hidden by you');
  await mc.tap('Move later');
  await mc.sees('Back to the order of play');
  await audit(mc, 'chapter-editor');
  expect((await chapter()).panels.map(({ quotes, prose }: any) => quotes[0]?.text ?? prose)).toEqual([
    'I tickle it',
    'It was very dark.',
    'Quillonia made it laugh',
  ]);

  await mc.tap('Close', 'Share');
  await mc.sees(/Stays here:.*Quillonia.*1 message/);
  await audit(mc, 'share-anonymous');
  await mc.tap('Preview it');
  await mc.sees('This is what they will see', 'Sparkle’s crew');
  await mc.tap('Back to Share', 'Send the game’s secrets');
  const file = await mc.download('Save it with secrets');
  expect(file.name).toBe('WITH-SECRETS-Sparkle-s-crew.cantina.html');
  const page = readFileSync(file.path, 'utf8');
  expect(page).toContain('Sparkle made it laugh');
  expect(page).not.toMatch(/quillonia|psst, bedtime/i);
  const gran = await venue.visit('phone', pathToFileURL(saveAs(file)).href, { offline: true });
  await gran.sees('With secrets.');
  await gran.shot('page-with-secrets');
});
