import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';

const stageOf = ({ page }: Person): Locator => page.locator('.theatre');

/** Whether all of it is on the screen, with nothing lying over its middle or its foot. */
function isInView(part: Locator): Promise<boolean> {
  return part.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const onStage = (y: number) => document.elementFromPoint((left + right) / 2, y)?.closest('.theatre, li');
    return (
      left >= 0 && right <= innerWidth && [top + 2, bottom - 2].every((y) => onStage(y)?.contains(element))
    );
  });
}

test('a roll lands on a friend’s phone, the MC’s desk and the TV, and undo stands the droids up again', async ({
  venue,
}) => {
  const table = await venue.table();
  const seats = [];
  for (const name of ['Ana', 'Ben', 'Cy', 'Di', 'Eli', 'Flo']) seats.push(await table.player(name));
  await table.act({ type: 'set-scene', title: 'The hangar', backdrop: 'factory' });
  await table.act({ type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 12 });
  await table.act({ type: 'add-threat', name: 'Count Crumble', rank: 'major', hidden: true });
  await table.act({ type: 'add-clock', name: 'The soup boils' });
  const lively = { reducedMotion: 'no-preference' } as const;
  const [ana, ben, mc] = [
    await table.open('phone', seats[0]!.key),
    await table.open('phone', seats[1]!.key, lively),
    await table.open('laptop'),
  ];
  const tv = await venue.visit('laptop', `#/join/${table.invite}`, {
    viewport: { width: 1280, height: 720 },
  });
  await tv.field('Your name').fill('Lounge');
  await tv.tap('Just watch', 'TV');
  await tv.page.getByRole('img', { name: 'QR code' }).waitFor();
  for (const person of [ana, ben]) await person.tap('I am up to date');

  await venue.server.loadDice([4, 4, 2, 3]);
  await ana.tap('12 Battle Droids', 'Fight the Clankers', /^Roll \+/);
  for (const person of [ana, ben, mc, tv]) {
    const tray = stageOf(person).locator('.tray');
    await tray.getByText('= 9 Yes, but…').waitFor();
    expect(await tray.innerText()).toMatch(/Sela Voon tries to Fight the Clankers\s+\+1 Fighting/);
    expect(await isInView(tray)).toBe(true);
  }
  const [names, party] = [
    stageOf(tv).getByRole('button'),
    tv.page.getByLabel('The heroes').getByRole('listitem'),
  ];
  expect(await party.count()).toBe(6);
  for (const part of [...(await names.all()), ...(await party.all()), tv.text('The soup boils').first()])
    expect(await isInView(part), await part.innerText()).toBe(true);

  // They are gone within a second or two, so the page counts them as they fall.
  await ben.page.evaluate(() => {
    const fell = ((window as any).fell = new Set());
    const note = () => document.querySelectorAll('.topple').forEach((droid) => fell.add(droid));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await ana.tap('Destroy Battle Droids');
  await ben.page
    .getByRole('log')
    .getByText('Sela Voon destroys 5 Battle Droids')
    .waitFor({ state: 'attached' });
  await expect.poll(() => ben.page.evaluate(() => (window as any).fell.size)).toBe(5);
  await ana.sees('there is a Cost');
  expect(await isInView(ana.button('7 Battle Droids'))).toBe(true);

  await table.act({ type: 'undo' });
  for (const person of [ben, tv]) {
    await person.button('12 Battle Droids').waitFor();
    await expect.poll(() => stageOf(person).locator('.foe .figure').count()).toBe(12);
    expect(await person.everyPane()).not.toContain('Count Crumble');
  }
  await mc.button('Count Crumble, Hidden').waitFor();
  await expect
    .poll(() =>
      ben.page.evaluate(
        () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
      ),
    )
    .toBe(0);
});

test('a hero strikes a pose for each roll, and the story behind its tab is up to date when it is opened', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  const ana = await table.open('phone', key, { reducedMotion: 'no-preference' });
  await ana.tap('Story', 'Play');
  await ana.page.evaluate(`window.poses = 0;
    addEventListener('animationstart', ({ target }) => (poses += target.matches('.pose.leap')))`);
  await venue.server.loadDice([6, 6]);
  for (const count of [1, 2]) {
    await table.act({ type: 'move', hero, move: 'stunt' });
    await expect.poll(() => ana.page.evaluate('poses'), { timeout: 10_000 }).toBe(count);
    await table.act({ type: 'undo' });
  }
  await table.act({ type: 'chat', text: 'Well tried' });
  await ana.tap('Story');
  await ana.page.getByRole('list', { name: 'What has happened' }).getByText('Well tried').waitFor();
});
