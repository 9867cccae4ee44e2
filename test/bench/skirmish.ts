import { terrainKinds } from '@cantina/shared/map/map.ts';
import { rectangle } from '@cantina/shared/map/outline.ts';
import { launchChromium } from '../e2e/chromium.testkit.ts';
import { Person } from '../e2e/person.testkit.ts';
import { startCantina } from '../server/cantina.testkit.ts';
import { Party } from '../server/party.testkit.ts';
import type { Tab } from '../server/tab.testkit.ts';
import { diskFolder, median, type Figure } from './figures.ts';
import { Five } from './five.ts';
import { startFloor } from './floor.ts';
import { framesDuring } from './frames.ts';

const warmUp = 300;
const rounds = 500;
const dragMs = 5000;

/** The scout starts behind a wall, and its move takes it into a lane that a line of Rebels is watching. */
const [start, lane] = [
  { x: 30.5, y: 20 },
  { x: 30.5, y: 26 },
];

const figuresOf = (mc: Tab) => Object.values<any>(mc.view.game.figures);

/** 60 figures and 100 pieces of terrain, with the scout about to move. Gives its id. */
async function deploy(mc: Tab): Promise<string> {
  await mc.act({ type: 'set-board', width: 72, depth: 48 });
  await mc.act({ type: 'set-battle', scenario: 'own' });
  const kinds = Object.values(terrainKinds);
  await mc.act({ type: 'draw-terrain', ...terrainKinds.wall, outline: rectangle(31.5, 16, 1, 7) });
  for (let piece = 0; piece < 99; piece++) {
    const outline = rectangle(4 + 6 * (piece % 11), 1 + 5 * Math.floor(piece / 11), 1.5, 1.5);
    await mc.act({ type: 'draw-terrain', ...kinds[piece % kinds.length], outline });
  }
  const scout = { name: 'Scout', side: 'imperial', rep: 6, guns: ['laser-carbine'] };
  await mc.act({ type: 'make-figure', build: scout, at: start });
  for (const [index, y] of [8, 24, 40].entries()) {
    await mc.act({
      type: 'roll-squad',
      troop: 'stormtrooper',
      count: index === 0 ? 9 : 10,
      at: { x: 13, y },
    });
    await mc.act({ type: 'roll-squad', troop: 'rebel', count: 10, at: { x: 43, y } });
  }
  await mc.act({ type: 'ready' });
  const own = () => figuresOf(mc).find(({ name }) => name === 'Scout');
  while (!own().go)
    await mc.act({ type: 'done', figures: figuresOf(mc).flatMap(({ id, go }) => (go ? [id] : [])) });
  return own().id;
}

async function moves(five: Five, figure: string): Promise<Figure> {
  const mc = five.tabs[0]!;
  const floor = await startFloor();
  const move = { type: 'move', figure, path: [lane] };
  const [ours, bare]: [number[], number[]] = [[], []];
  for (let round = -warmUp; round < rounds; round++) {
    const { ms } = await five.act(mc, move);
    if (round === 0 && !JSON.stringify(mc.feed.at(-1)).includes('In Sight'))
      throw new Error('Nobody reacted.');
    await five.act(mc, { type: 'undo' });
    const least = await floor.act(move);
    if (round < 0) continue;
    ours.push(ms);
    bare.push(least);
  }
  floor.stop();
  const measure = 'A move and its reactions among 60 figures and 100 pieces of terrain';
  return { measure, unit: 'ms', value: median(ours), peer: 'the floor', peerValue: median(bare), target: 5 };
}

/** Carries the scout round in circles, a pointer move to each frame, and counts the frames that were missed. */
async function drag({ url, table, mc }: Party): Promise<Figure> {
  const browser = await launchChromium();
  try {
    const referee = await Person.at(browser, 'laptop', { reducedMotion: 'no-preference' });
    const { page } = referee;
    await page.goto(
      `${url.replace('127.0.0.1', 'cantina.lan').replace('localhost', 'cantina.lan')}#/seat/${table}/${mc.key}`,
    );
    await referee.sees('8″ left');
    const box = (await page.locator('[data-token=Scout] .base').boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 40, y, { steps: 30 });
    await referee.sees(/^\s*Move \d/);
    const { due, missed } = await framesDuring(page, async () => {
      for (const end = performance.now() + dragMs; performance.now() < end;) {
        const angle = performance.now() / 300;
        await page.mouse.move(x + 60 * Math.cos(angle), y + 60 * Math.sin(angle));
      }
    });
    return {
      measure: 'Dropped while dragging on that map',
      unit: 'frames',
      value: missed,
      peer: 'due',
      peerValue: due,
      target: 0.05,
    };
  } finally {
    await browser.close();
  }
}

export async function skirmish(): Promise<Figure[]> {
  const server = await startCantina({ data: diskFolder(), args: ['--intents-per-second', '1000000'] });
  try {
    const party = await Party.open(server.url, { ruleset: 'skirmish' });
    const five = await Five.at(
      party,
      await Promise.all([1, 2, 3, 4].map((number) => party.join(`Guest ${number}`))),
    );
    const scout = await deploy(five.tabs[0]!);
    const moved = await moves(five, scout);
    await five.leave();
    return [moved, await drag(party)];
  } finally {
    await server.stop();
  }
}
