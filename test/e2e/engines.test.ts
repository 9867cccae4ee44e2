import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacks } from '../hosting/programs.testkit.ts';
import { cleanUp, startCantina } from '../server/cantina.testkit.ts';
import { launchFirefox, launchWebKit, type Engine } from './engines.testkit.ts';
import { midGame } from './mid-game.testkit.ts';
import { Venue } from './venue.testkit.ts';

let venue: Venue;
beforeAll(async () => {
  // Nobody visits it with Chromium.
  venue = new Venue(undefined as never, await startCantina({ rig: {} }));
  venue.host = '127.0.0.1';
});
afterAll(cleanUp);

/** Runs in the page: the middle of a control with these words, if a tap there would reach it. */
function findControl(words: string) {
  for (const control of document.querySelectorAll('button, label')) {
    if (!(control.getAttribute('aria-label') ?? control.textContent!).trim().startsWith(words)) continue;
    control.scrollIntoView({ block: 'nearest' });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Runs in the page: where the 24″ table is, and where on it a figure is drawn, to the nearest inch. */
function survey(name: string) {
  const [table, base] = ['.frame .table', `[data-token="${name}"] .base`].map((part) =>
    document.querySelector(part)?.getBoundingClientRect(),
  );
  if (!table || !base) return null;
  const inch = table.width / 24;
  const at = [base.x + base.width / 2 - table.x, base.y + base.height / 2 - table.y];
  return { x: table.x, y: table.y, inch, at: at.map((pixels) => Math.round(pixels / inch)) };
}

describe.for([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
] as const)('in %s', ([name, launch]) => {
  if (lacks(name)) return void test.skip('it is not installed');
  let engine: Engine;
  beforeAll(async () => {
    engine = await launch();
    return () => engine.close();
  });

  const sees = (words: string) =>
    expect.poll(() => engine.run(() => document.body.innerText), { interval: 100 }).toContain(words);
  const drawn = (figure: string) =>
    expect.poll(async () => (await engine.run(survey, figure))?.at, { interval: 100 });

  async function tap(words: string): Promise<void> {
    let [before, now]: ReturnType<typeof findControl>[] = [];
    async function holdsStill(): Promise<boolean> {
      [before, now] = [now, await engine.run(findControl, words)];
      return Boolean(now && now.x === before?.x && now.y === before.y);
    }
    await expect.poll(holdsStill, { interval: 100, message: words }).toBe(true);
    await engine.press(now!);
    // On the page's own clock, this outlasts its guard against double taps.
    await engine.run(() => new Promise((resolve) => setTimeout(resolve, 400)));
  }

  /** Through places on the table, in inches. */
  async function drag(...path: [number, number][]): Promise<void> {
    const { x, y, inch } = (await engine.run(survey, 'Han Solo'))!;
    await engine.press(...path.map(([across, down]) => ({ x: x + across * inch, y: y + down * inch })));
  }

  test('a child joins, picks a hero, rolls and chooses what happens', async () => {
    const table = await venue.table();
    await table.act({ type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 12 });
    await engine.goto(`${venue.url}#/join/${table.invite}`);
    await tap('Your name');
    await engine.type('ana');
    await tap('Join the game');
    await tap('Sela Voon');
    await tap('Fight the Clankers');
    await venue.server.loadDice([6, 6, 3, 4]);
    await tap('Roll +');
    await tap('Destroy');
    await sees('Sela Voon destroys 7 Battle Droids');
    const { table: people, game } = (await table.look()).view;
    expect(Object.values(people.seats)).toContainEqual(expect.objectContaining({ name: 'ana' }));
    expect(Object.values(game.threats)).toMatchObject([{ count: 5 }]);
  });

  test('a figure goes where it is dragged, and is drawn there in TV mode and under zoom', async () => {
    const { table, key } = await midGame(venue, 'skirmish');
    const han = async () =>
      Object.values<any>((await table.look()).view.game.figures).find(({ name }) => name === 'Han Solo');
    const place = async () => {
      const { at } = await han();
      return [at.x, at.y].map(Math.round);
    };
    await table.act({ type: 'place', figure: (await han()).id, at: { x: 6, y: 20 } });
    await engine.goto(`${venue.url}#/seat/${table.id}/${key}`);
    await drawn('Han Solo').toEqual([6, 20]);
    await drag([6, 20], [6, 22], [8, 23]);
    await expect.poll(place).toEqual([8, 23]);
    await drawn('Han Solo').toEqual([8, 23]);

    await engine.goto(`${venue.url}#/seat/${table.id}/${(await table.seat('TV', 'watcher')).key}`);
    await sees('TV mode');
    // There is no window manager to fill the screen.
    await engine.run(() => void (Element.prototype.requestFullscreen = async () => undefined));
    await tap('TV mode');
    await expect.poll(() => engine.run(findControl, 'Leave TV mode')).not.toBeNull();
    await drawn('Han Solo').toEqual([8, 23]);
    await tap('Ruler');
    await drag([14, 22], [17, 18], [20, 14]);
    await expect
      .poll(() => engine.run(() => parseFloat(document.querySelector('.map [aria-live]')!.textContent!)))
      .toBeCloseTo(10, 0);

    await engine.run(() => void (document.documentElement.style.zoom = '1.25'));
    await drawn('Han Solo').toEqual([8, 23]);
  });
});
