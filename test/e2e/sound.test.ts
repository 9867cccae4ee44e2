import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect } from 'vitest';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';

const client = new URL('../../client/src/', import.meta.url).pathname;

/** Runs in the page. `bands` is the share of the sound near each of 24 pitches. */
const measuring = `
  import { anywhere, battle, places, weathers } from './ambiences.ts';
  import { render } from './loop.ts';
  import { mixer, sound } from './notes.ts';
  import { stings } from './stings.ts';

  function measure(buffer, pitches = 0) {
    const samples = buffer.getChannelData(0);
    let [peak, power, step] = [0, 0, 0];
    for (let at = 1; at < samples.length; at++) {
      peak = Math.max(peak, Math.abs(samples[at]));
      power += samples[at] ** 2 / samples.length;
      step = Math.max(step, Math.abs(samples[at] - samples[at - 1]));
    }
    const bands = Array.from({ length: pitches }, (_, band) => {
      const turn = (2 * Math.PI * 100 * 1.2 ** band) / buffer.sampleRate;
      const keep = 1 - turn / 20;
      const pull = 2 * keep * Math.cos(turn);
      let [last, older, sum] = [0, 0, 0];
      for (let at = 0; at < samples.length / 3; at++) {
        const next = samples[at] + pull * last - keep * keep * older;
        sum += (next - older) ** 2;
        older = last;
        last = next;
      }
      return Math.sqrt(sum) * turn;
    });
    const size = Math.hypot(...bands);
    return { peak, level: Math.sqrt(power), seam: Math.abs(samples[0] - samples.at(-1)) / step, bands: bands.map((each) => each / size) };
  }

  async function together(names) {
    const context = new OfflineAudioContext(1, 3 * 22050, 22050);
    const output = mixer(context);
    for (const name of names) for (const phrase of stings[name]) sound(output, phrase, 0.2);
    return measure(await context.startRendering());
  }

  const each = async (all, work) => Object.fromEntries(await Promise.all(Object.entries(all).filter(([, one]) => one).map(async ([name, one]) => [name, await work(one, name)])));
  window.measured = Promise.all([
    each(places, async (loop) => measure(await render(loop), 24)),
    each({ anywhere, battle, ...weathers }, async (loop) => measure(await render(loop))),
    each(stings, (_, name) => together([name])),
    together(['dice', 'blast', 'hard-move', 'your-turn', 'success', 'entrance']),
  ]);
`;

test('each backdrop has a quiet loop of its own, and no sting is silent or clips', async ({ browser }) => {
  const stdin = { contents: measuring, resolveDir: `${client}sound` };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0]!.text });
  const [places, layers, stings, pile] = await page.evaluate<any[]>('window.measured');
  await page.close();

  const drawn = readdirSync(`${client}art/backdrops`).flatMap((file) => /^(.+)\.svg$/.exec(file)?.[1] ?? []);
  expect(Object.keys(places).sort()).toEqual(drawn.sort());
  for (const [name, { peak, level, seam }] of Object.entries<any>({ ...places, ...layers })) {
    expect(peak, name).toBeLessThan(0.21);
    expect(level, name).toBeGreaterThan(0.004);
    expect(seam, `${name} clicks as it repeats`).toBeLessThan(0.6);
  }
  for (const one of drawn)
    for (const other of drawn.filter((name) => name > one)) {
      const gaps = places[one].bands.map((share: number, band: number) => share - places[other].bands[band]);
      expect(Math.hypot(...gaps), `${one} and ${other}`).toBeGreaterThan(0.2);
    }
  for (const [name, { peak }] of Object.entries<any>({ ...stings, pile })) {
    expect(peak, name).toBeGreaterThan(0.08);
    expect(peak, name).toBeLessThan(1);
  }
});

/** Keeps count of the page's audio contexts, of the loops that are playing, and of the notes that were struck. */
function listen(): void {
  const heard = ((window as any).heard = { contexts: [] as AudioContext[], loops: new Set(), notes: 0 });
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      heard.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context instanceof AudioContext) heard.loops.add(this);
    start.apply(this, times);
  };
  AudioScheduledSourceNode.prototype.stop = function (...times) {
    if (!heard.loops.delete(this) && this.context instanceof AudioContext) heard.notes++;
    stop.apply(this, times);
  };
}

const until = ({ page }: Person, truth: string) =>
  expect.poll(() => page.evaluate(truth), { timeout: 30_000, message: truth }).toBe(true);

test('only the MC’s device plays until a volume is set, and it follows the table', async ({ venue }) => {
  venue.sound = true;
  const table = await venue.table();
  const { key } = await table.player('Ana');
  const [mc, ana] = [await table.open('laptop'), await table.open('phone', key)];
  for (const person of [mc, ana]) {
    await person.page.addInitScript(listen);
    await person.page.reload();
    await person.tap('Menu');
  }
  await until(mc, 'heard.loops.size === 1 && heard.contexts[0].state === "running"');
  await table.act({ type: 'set-battle', on: true });
  await until(mc, 'heard.loops.size === 2 && heard.notes > 0');
  await table.act({ type: 'set-scene', title: 'Drips', backdrop: 'cave', mood: { weather: 'rain' } });
  await table.act({ type: 'pause' });
  await until(mc, 'heard.loops.size === 0');
  await table.act({ type: 'resume' });

  const fetched = 'performance.getEntriesByType("resource").some(({ name }) => /speaker/.test(name))';
  expect(await ana.page.evaluate(`[heard.contexts.length, ${fetched}]`)).toEqual([0, false]);
  await ana.field('Sound').fill('40');
  await until(ana, `heard.loops.size >= 2 && ${fetched}`);
  await ana.shot('sound-menu');
  await ana.field('Sound').fill('0');
  await until(ana, 'heard.contexts[0].state === "closed"');
});

test('under the storyteller, only the device that tapped “Play now” plays', async ({ venue }) => {
  venue.sound = true;
  const ana = await venue.visit('phone');
  await ana.page.addInitScript(listen);
  await ana.page.reload();
  await ana.field('What is your name?').fill('Ana');
  await ana.tap('Play now', 'Sela Voon', 'Invite friends');
  await until(ana, 'heard.loops.size > 0 && heard.contexts[0].state === "running"');

  const ben = await venue.visit('phone', await ana.field('Invitation link').inputValue());
  await ben.field(/our name/).fill('Ben');
  await ben.tap('Join the game', 'Captain Flint', 'Menu');
  await ben.sees('Sound: off');
});
