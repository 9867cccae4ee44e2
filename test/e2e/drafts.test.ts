import { expect } from 'vitest';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';

const dialogs = ({ page }: Person) => page.locator('dialog[open]').count();
const back = ({ page }: Person) => page.evaluate(() => history.back());

test('a half-built hero survives Back, Escape and a reload, and a new scene does not refuse it', async ({
  venue,
}) => {
  const ana = await venue.visit('phone');
  const next = (times: number) => Array<string>(times).fill('Next');
  const games = [
    [
      'clone-wars',
      'Make my own hero',
      ['Droid'],
      'Hero’s name',
      [...next(2), 'Astromech', 'Protocol', 'That is my hero'],
    ],
    ['the-child', 'Make my own hero', ['Survivor'], 'Hero’s name', []],
    ['savage', 'Build my own hero', ['Wookiee', ...next(5)], 'Your hero’s name', ['Start playing']],
    ['saga', 'Use my own character', [], 'Name', ['Use this stat block']],
  ] as const;
  for (const [ruleset, open, steps, field, finish] of games) {
    const table = await venue.table(ruleset, ruleset);
    await ana.page.goto(`${venue.url}#/seat/${table.id}/${(await table.seat('Ana')).key}`);
    await ana.tap(open, ...steps);
    await ana.field(field).fill('Zib');
    for (const leave of [() => back(ana), () => ana.page.keyboard.press('Escape')]) {
      await leave();
      await expect.poll(() => dialogs(ana)).toBe(0);
      await ana.tap(open);
      expect(await ana.field(field).inputValue()).toBe('Zib');
    }
    await ana.page.reload();
    expect(await ana.field(field).inputValue()).toBe('Zib');
    if (finish.length === 0) continue;

    await table.act({ type: 'set-scene', title: 'Meanwhile' });
    await ana.tap(...finish);
    await expect.poll(async () => JSON.stringify((await table.look()).view.game)).toContain('"Zib"');
    await expect
      .poll(() =>
        ana.page.evaluate(
          (id) => Object.keys(localStorage).filter((name) => name.includes(`draft.${id}`)),
          table.id,
        ),
      )
      .toEqual([]);
    if (ruleset === 'clone-wars')
      expect(Object.values<any>((await table.look()).view.game.heroes)[0].moves).toEqual(
        expect.arrayContaining(['astromech', 'protocol']),
      );
  }
});

test('Back closes one dialog at a time, keeps the MC’s words, and leaves only when none is open', async ({
  venue,
}) => {
  const table = await venue.table();
  const mc = await venue.visit('laptop');
  await mc.page.goto(`${venue.url}#/seat/${table.id}/${table.key}`);
  await mc.tap('Menu', 'Table settings', /^Delete/);
  await expect.poll(() => dialogs(mc)).toBe(2);
  for (const left of [1, 0]) {
    await back(mc);
    await expect.poll(() => dialogs(mc)).toBe(left);
  }

  await mc.tap('More', 'Set a scene');
  await mc.field('Words to read out').fill('Rain drums on the hull.');
  await back(mc);
  await expect.poll(() => dialogs(mc)).toBe(0);
  await mc.page.reload();
  await mc.tap('More', 'Set a scene');
  expect(await mc.field('Words to read out').inputValue()).toBe('Rain drums on the hull.');
  await mc.tap('Show it now');
  await mc.sees('Read this aloud');
  await mc.tap('More', 'Set a scene');
  expect(await mc.field('Words to read out').inputValue()).toBe('');
  await mc.tap('Close');
  await back(mc);
  await mc.sees('Run a game');
});

test('a new name, a bond and a whisper wait through a reload, and the whisper stays one', async ({
  venue,
}) => {
  const table = await venue.table();
  const ana = await table.open('phone', (await table.player('Ana')).key);
  await ana.tap('Story');
  await ana.field('Who hears it').selectOption('Whisper to the MC');
  await ana.field('Message').fill('I have a plan');
  await ana.tap('Hero', 'Name and look');
  await ana.field('Hero’s name').fill('Zib');
  await ana.tap('Close', 'Write bond 1');
  await ana.field(/Why|Say more/).fill('We grew up together');

  await ana.page.reload();
  await ana.tap('Hero', 'Write bond 1', 'Save', 'Name and look', 'Save', 'Story', 'Send');
  await ana.sees(/whispers to .*I have a plan/);
  expect(Object.values((await table.look()).view.game.heroes)).toMatchObject([
    {
      name: 'Zib',
      bonds: expect.arrayContaining([expect.objectContaining({ reason: 'We grew up together' })]),
    },
  ]);
});
