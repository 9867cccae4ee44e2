import { skirmish } from '@cantina/shared/rulesets/skirmish/ruleset.ts';
import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { picture } from './files.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';

type Point = { x: number; y: number };

/** Where a place on the table is on someone's screen. */
function pixel({ page }: Person, { x, y }: Point): Promise<Point> {
  return page.locator('svg.figures').evaluate(
    (svg: SVGSVGElement, at) => {
      const { x, y } = new DOMPoint(...at).matrixTransform(svg.getScreenCTM()!);
      return { x, y };
    },
    [x, y] as [number, number],
  );
}

const token = ({ page }: Person, name: string) => page.locator(`[data-token="${name}"]`);

/** Where someone's screen draws a figure, to the nearest inch. */
async function drawn(person: Person, name: string): Promise<number[]> {
  const transform = await token(person, name).locator('..').getAttribute('transform');
  return /translate\(([\d.]+) ([\d.]+)/.exec(transform!)!.slice(1).map(Number).map(Math.round);
}

async function mouseDrag(person: Person, from: Point, to: Point): Promise<void> {
  const [start, end] = [await pixel(person, from), await pixel(person, to)];
  await person.page.mouse.move(start.x, start.y);
  await person.page.mouse.down();
  await person.page.mouse.move(end.x, end.y, { steps: 3 });
  await person.page.mouse.up();
}

async function fingersOf(person: Person) {
  const session = await person.page.context().newCDPSession(person.page);
  return async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...places: Point[]) => {
    const touchPoints = await Promise.all(places.map((place) => pixel(person, place)));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

test('a mouse and a touch screen fight the cantina ambush, and it replays on the map', async ({ venue }) => {
  const table = await venue.table('The Dry Well', 'skirmish');
  const { seat, key } = await table.seat('Ana');
  const [referee, ana] = [await table.open('laptop'), await table.open('phone', key)];
  const touch = await fingersOf(ana);
  const game = async () => (await table.look()).view.game;
  const figure = async (name: string) =>
    Object.values<any>((await game()).figures).find((each) => each.name === name);

  await referee.tap('Last Orders at the Dry Well', 'Command the Imperials');
  await ana.tap('Command the Rebels');
  await ana.sees('Get any two of the crew to the back door');
  await audit(ana, 'skirmish-muster');
  expect(await token(referee, 'Mos Eisley thug 3').count()).toBe(1);
  expect(await token(ana, 'Mos Eisley thug 3').count()).toBe(0);

  // The referee watches Han being carried, and sees him go back when the move is refused.
  const start = (await figure('Han Solo')).at;
  await touch('touchStart', start);
  await touch('touchMove', { x: 18, y: 21 });
  await expect.poll(() => drawn(referee, 'Han Solo')).toEqual([18, 21]);
  expect((await figure('Han Solo')).at).toEqual(start);
  await touch('touchEnd');
  await ana.sees('The Rebels start in their own area');
  for (const person of [ana, referee])
    await expect.poll(() => drawn(person, 'Han Solo')).toEqual([start.x, start.y].map(Math.round));
  await touch('touchStart', start);
  await touch('touchMove', { x: 2, y: 23 });
  await touch('touchEnd');
  await expect.poll(async () => Math.round((await figure('Han Solo')).at.y)).toBe(23);

  const whole = await ana.page.locator('svg.figures').getAttribute('viewBox');
  await touch('touchStart', { x: 10, y: 15 }, { x: 14, y: 15 });
  await touch('touchMove', { x: 7, y: 15 }, { x: 17, y: 15 });
  await touch('touchEnd');
  const width = (box: string | null) => Number(box!.split(' ')[2]);
  await expect
    .poll(async () => width(await ana.page.locator('svg.figures').getAttribute('viewBox')))
    .toBeLessThan(width(whole) / 1.5);
  await ana.tap('Show the whole table', 'Point at a place');
  await touch('touchStart', { x: 21, y: 2 });
  await touch('touchEnd');
  await referee.page.locator('.ping', { hasText: 'Ana' }).waitFor();

  await referee.tap('Ruler');
  await mouseDrag(referee, { x: 14, y: 22 }, { x: 20, y: 14 });
  await referee.sees('10″');
  await referee.tap('Draw terrain');
  await mouseDrag(referee, { x: 17, y: 22 }, { x: 19, y: 23 });
  await expect
    .poll(async () => Object.values<any>((await game()).terrain).at(-1))
    .toMatchObject({ name: 'Wall', blocksMove: true });
  await referee.tap('Map settings');
  await referee.upload('Add a picture', picture);
  await referee.tap(picture.name);
  await ana.page.locator('.frame image').waitFor({ state: 'attached' });
  await referee.tap(picture.name, 'Close', 'Draw terrain');

  // With Rep 6 and nobody to see them, these two always get a go and are never stopped, whatever the dice.
  for (const name of ['Greedo', 'Han Solo'])
    await table.act({ type: 'correct-figure', figure: (await figure(name)).id, rep: 6 });
  await table.act({ type: 'place', figure: (await figure('Greedo')).id, at: { x: 1, y: 5.5 } });
  await ana.tap('The Rebels are ready');
  await referee.tap('The Imperials are ready');

  /** Everyone else waits, until it is this figure's go. */
  async function goOf(name: string): Promise<void> {
    await expect.poll(async () => (await game()).battle.turn).toBeGreaterThan(0);
    while (!(await figure(name)).go) {
      const active = Object.values<any>((await game()).figures).filter(({ go }) => go);
      await table.act({ type: 'done', figures: active.map(({ id }) => id) });
    }
  }

  await goOf('Greedo');
  await referee.sees('8″ left');
  await mouseDrag(referee, { x: 1, y: 5.5 }, { x: 13, y: 2 });
  await referee.sees('That is 12.5″, and the most is 8″');
  await mouseDrag(referee, { x: 1, y: 5.5 }, { x: 1, y: 7 });
  await expect.poll(() => drawn(ana, 'Greedo')).toEqual([1, 7]);
  await referee.page.keyboard.press('ArrowRight');
  await referee.page.keyboard.press('Enter');
  await expect.poll(async () => Math.round((await figure('Greedo')).at.x)).toBe(2);
  await audit(referee, 'skirmish-referee');
  await referee.tap('Done');
  await expect.poll(async () => (await figure('Greedo')).go?.fresh).not.toBe(false);

  await goOf('Han Solo');
  await ana.sees('Your go!');
  await touch('touchStart', { x: 2, y: 23 });
  await touch('touchEnd');
  await ana.tap('Show as a list');
  await ana.field('Direction').selectOption('west');
  await ana.field('Inches').fill('1');
  await audit(ana, 'skirmish-list');
  await ana.tap('Go there', 'Move 1″', 'Show the map');
  await expect.poll(() => drawn(referee, 'Han Solo')).toEqual([1, 23]);

  await table.act({ type: 'place', figure: (await figure('Mos Eisley thug 1')).id, at: { x: 9, y: 23 } });
  await expect.poll(() => drawn(ana, 'Mos Eisley thug 1')).toEqual([9, 23]);
  await touch('touchStart', { x: 9, y: 23 });
  await touch('touchEnd');
  await ana.sees('+6 Rep, +1 Crackshot');
  await audit(ana, 'skirmish-target');
  await ana.tap('Fire at Mos Eisley thug 1');
  await referee.sees('Han Solo fires at Mos Eisley thug 1');

  // The bot's judgement plays the rest for both, with the pages closed so that they do not draw each step.
  const [refereeUrl, anaUrl] = [referee.page.url(), ana.page.url()];
  for (const { page } of [referee, ana]) await page.goto('about:blank');
  for (let look; !(look = await table.look()).view.game.battle.ending;) {
    const { view, offers } = look;
    const asker = { seat, role: 'player' } as const;
    const { intent } =
      offers.find(({ group }) => group === 'answer') ?? skirmish.bot!(view, asker, offers, () => 1);
    await table.act(intent);
  }
  const { winner } = (await game()).battle.ending;
  const verdict = winner === 'rebel' ? 'The Rebels win!' : winner ? 'The Imperials win!' : 'is a draw';
  await Promise.all([referee.page.goto(refereeUrl), ana.page.goto(anaUrl)]);
  await Promise.all([referee, ana].map((person) => person.sees(verdict)));

  await ana.tap('Menu', 'Watch the replay');
  const slider = ana.page.getByRole('slider');
  await slider.press('End');
  await ana.sees(verdict);
  const last = (await figure('Greedo')).at;
  if ((await figure('Greedo')).status !== 'fled')
    expect(await drawn(ana, 'Greedo')).toEqual([last.x, last.y].map(Math.round));
  await audit(ana, 'skirmish-replay');
  await slider.fill('5');
  await expect.poll(() => drawn(ana, 'Greedo')).toEqual([5, 11]);
  expect(await token(ana, 'Mos Eisley thug 3').count()).toBe(0);
});

test('a hasty child keeps the Ready button, ends one go at a time, and misses no line', async ({ venue }) => {
  const table = await venue.table('The gantry', 'skirmish');
  const { key } = await table.seat('Ana');
  await table.act({ type: 'take-side', side: 'imperial' }, key);
  await table.act({ type: 'set-battle', scenario: 'duel' });
  const figures = async () => Object.values<any>((await table.look()).view.game.figures);
  const named = async (name: string) => (await figures()).find((each) => each.name === name);
  const active = async () => (await figures()).filter(({ go }) => go).map(({ name }) => name);
  for (const { id, name } of await figures()) {
    // With empty guns and their backs turned, the Rebels stop nobody.
    await table.act({ type: 'correct-figure', figure: id, rep: 4, loaded: name.startsWith('Storm') });
    await table.act({ type: 'face', figure: id, toward: { x: 12, y: 60 } });
  }
  await table.act({ type: 'ready', side: 'rebel' });
  const ana = await table.open('phone', key);

  await mouseDrag(ana, { x: 12, y: 2.5 }, { x: 11.5, y: 3.5 });
  await expect.poll(async () => Math.round((await named('Darth Vader')).at.x * 2)).toBe(23);
  await venue.server.loadDice([2, 1]);
  await ana.tap('The Imperials are ready');
  await ana.sees('Your go!');
  const everyone = ['Darth Vader', 'Stormtrooper 1', 'Stormtrooper 2'];
  expect(await active()).toEqual(everyone);

  const before = await figures();
  await ana.tap('Move the group together', 'Advance on');
  await expect
    .poll(async () =>
      (await figures()).filter(({ at }, index) => at.y !== before[index].at.y).map(({ name }) => name),
    )
    .toEqual(everyone);

  // The second tap comes once the next figure's Done has taken the first one's place.
  await ana.button('Done').evaluate(async (button: HTMLElement) => {
    const pane = button.closest('.orders')!;
    const tap = () => {
      const done = [...pane.querySelectorAll('button')].find(
        ({ textContent }) => textContent.trim() === 'Done',
      )!;
      const down = new PointerEvent('pointerdown', { bubbles: true });
      done.dispatchEvent(Object.defineProperty(down, 'timeStamp', { value: stamps.shift() }));
      done.click();
    };
    const stamps = [performance.now(), performance.now() + 150];
    tap();
    while (button.isConnected) await new Promise(requestAnimationFrame);
    tap();
  });
  await ana.sees('That go was over already');
  expect(await active()).toEqual(everyone.slice(1));

  const ticker = ana.page.locator('.ticker .line');
  await ticker.evaluate((line) => {
    const shown: string[] = [];
    new MutationObserver(() => shown.push(line.textContent.trim())).observe(line, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    Object.assign(window, { shown });
  });
  const luke = (await named('Luke Skywalker')).id;
  for (const rep of [1, 2, 3, 5, 6]) await table.act({ type: 'correct-figure', figure: luke, rep });
  await expect
    .poll(
      () =>
        ana.page.evaluate(() =>
          (window as any).shown
            .join()
            .match(/(?<=is Rep )\d/g)
            ?.join(''),
        ),
      { timeout: 30_000 },
    )
    .toBe('12356');
});

test('the referee is asked before a smaller table moves anyone, or a new battle drops added figures', async ({
  venue,
}) => {
  const table = await venue.table('Our own', 'skirmish');
  await table.act({ type: 'set-battle', scenario: 'own' });
  await table.act({ type: 'recruit', listed: 'han-solo' });
  const han = async () => Object.values<any>((await table.look()).view.game.figures)[0];
  const referee = await table.open('laptop');
  const shrink = async () => {
    await referee.field(/^Inches wide$/).fill('12');
    await referee.page.keyboard.press('Tab');
    await referee.sees('Han Solo will be moved in from the edge');
  };

  await referee.tap('Draw terrain', 'Map settings');
  await shrink();
  await referee.tap('No, go back');
  await expect.poll(() => referee.field(/^Inches wide$/).inputValue()).toBe('36');
  await shrink();
  await referee.tap('Make it smaller');
  await expect.poll(async () => (await han()).at.x).toBe(11.5);

  await referee.tap('Close', 'Battle', 'The Reactor Gantry');
  await referee.sees('The figures that have been added to this battle will go');
  await referee.tap('No, go back');
  expect((await han()).name).toBe('Han Solo');
});
