import assert from 'node:assert/strict';
import { rollNotation } from '@cantina/server/dice.ts';
import { logger } from '@cantina/server/report.ts';
import { seesAny } from '@cantina/shared/engine/audience.ts';
import { pick } from '@cantina/shared/engine/chance.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { choose } from '@cantina/shared/simulation/bot.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { weights } from '@cantina/shared/simulation/simulate.ts';
import { view } from '@cantina/shared/table/fold.ts';
import { offers } from '@cantina/shared/table/offers.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { Browser } from './browser.testkit.ts';
import { Clock } from './clock.testkit.ts';
import { Disk } from './disk.testkit.ts';
import { Host, type Patch } from './host.testkit.ts';

const minute = 60_000;

/** Bots play one table from what their own screens offer, while everything around it goes wrong. */
class Storm {
  readonly clock: Clock;
  readonly disk: Disk;
  private host: Host;
  private readonly tabs: Browser[];
  private readonly seats: string[];
  /** Each whisper has words of its own: who may read them, and whether it was acknowledged. */
  private readonly whispers = new Map<string, { between: string[]; acknowledged: boolean }>();
  private readonly refused = new Set<unknown>();
  private playing = true;

  constructor(
    private readonly rules: Ruleset,
    seed: number,
  ) {
    const clock = (this.clock = new Clock(seed));
    const paper = new PaperTable(rules, { seed, notation: rollNotation });
    this.seats = [
      paper.mc,
      paper.join('Red'),
      paper.join('Gold'),
      paper.join('Green'),
      paper.join('Blue', 'watcher'),
    ];
    this.disk = new Disk(clock, rules);
    const entries = paper.timeline.entries.map((entry, index) => ({
      entry,
      seq: index + 1,
      restores: null,
      intentId: null,
    }));
    this.disk.write({ table: 'table', epoch: 0, entries, snapshots: [] });
    this.disk.landed = () => clock.strikes(100) && this.crash();
    this.host = new Host(clock, this.disk, rules);

    const tab = (seat: string, shelf = new Map()) =>
      new Browser(clock, () => this.host, seat, shelf, {
        sent: (patch) => this.inspect(patch),
        refused: ({ text }) => this.refused.add(text),
      });
    this.tabs = this.seats.map((seat) => tab(seat));
    // The MC has a second device, and one player a second tab.
    this.tabs.push(tab(paper.mc), tab(this.seats[1]!, this.tabs[1]!.shelf));
    this.tick();
  }

  private crash(): void {
    this.host.crash();
    if (this.clock.strikes(8)) this.disk.loseSnapshots();
    this.clock.after(this.clock.random(500), () => {
      this.host.crash();
      this.host = new Host(this.clock, this.disk, this.rules);
    });
  }

  private tick(): void {
    if (!this.playing) return;
    const { clock } = this;
    const tab = pick(clock.random, this.tabs)!;
    if (clock.strikes(400)) this.crash();
    if (clock.strikes(100)) tab.reload();
    if (tab.viewer && tab.unsent < 2) this.play(tab);
    clock.after(clock.random(400), () => this.tick());
  }

  private play(tab: Browser): void {
    const { random } = this.clock;
    const viewer = tab.viewer!;
    if (random(5) === 1) {
      const [text, to] = [`psst-${this.clock.newId()}`, pick(random, this.seats)!];
      const whisper = { between: [tab.seat, to], acknowledged: false };
      this.whispers.set(text, whisper);
      return void tab.post({ type: 'chat', text, to }).then((done) => (whisper.acknowledged = done));
    }
    let intent: Intent | undefined;
    if (viewer.role === 'mc' && random(12) === 1) {
      intent = {
        type: pick(random, ['undo', 'undo', 'redo'])!,
        ...(random(2) === 1 && { entry: pick(random, tab.feed.slice(-6))!.id }),
      };
    } else if (viewer.role !== 'watcher' || random(10) === 1) {
      const seen = tab.view;
      const offered = offers(this.rules, seen, viewer);
      intent = choose(random, offered, weights, 8)?.intent;
    }
    if (intent) void tab.post(intent);
  }

  /** Every patch, as it leaves the server. */
  private inspect({ viewer, slots, items }: Patch): void {
    try {
      const { log } = this.disk;
      assert.ok(items.length > 0, 'a patch was sent with nothing to tell');
      for (const { id } of items) {
        const entry = log.entries[(log.countThrough(id) ?? 0) - 1];
        assert.ok(entry, 'a seat was shown an entry that is not on disk');
        assert.ok(seesAny(viewer, entry), 'a seat was told of a secret entry');
      }
      if (viewer.role === 'mc') return;
      for (const [text] of JSON.stringify([slots, items]).matchAll(/psst-\w+/g)) {
        assert.ok(this.whispers.get(text)!.between.includes(viewer.seat!), 'a whisper reached another seat');
      }
    } catch (error) {
      this.clock.fail(error);
    }
  }

  /** Stops the faults and the play, and checks that everything comes right by itself. */
  async calm(): Promise<void> {
    const { clock, tabs, rules } = this;
    const { log } = this.disk;
    this.playing = clock.stormy = false;
    await clock.runUntil(() => false, 10 * minute);
    assert.ok(
      tabs.every(({ live, unsent }) => live && unsent === 0),
      'the table is stuck',
    );

    const said = log.entries.flatMap(({ events }) =>
      events.flatMap((event: any) => /^psst-\w+/.exec(event.text ?? '')?.[0] ?? []),
    );
    assert.equal(new Set(said).size, said.length, 'an intent is in the log twice');
    for (const [text, { acknowledged }] of this.whispers)
      assert.ok(!acknowledged || said.includes(text), 'an acknowledged intent was lost');
    for (const text of this.whispers.keys())
      assert.ok(this.refused.has(text) || said.includes(text), 'a tap was lost');
    assert.deepEqual(rules.violations(log.state), []);
    for (const tab of tabs) {
      const own = new Timeline(rules, redact(log.entries, tab.viewer!));
      const seen = JSON.stringify(tab.view);
      assert.ok(
        seen === JSON.stringify(view(rules, log.state, tab.viewer!)),
        'a screen differs from its view',
      );
      assert.ok(seen === JSON.stringify(own.state), 'a screen holds something that its own log does not');
      assert.ok(
        JSON.stringify(tab.feed) === JSON.stringify(own.feed(Math.max(0, own.entries.length - 40))),
        'a feed differs from its log',
      );
    }
  }

  resume(): void {
    this.playing = this.clock.stormy = true;
    this.tick();
  }
}

/** Plays about this many entries, with a calm after each 250. Gives the log. A failure names the seed that repeats it. */
export async function storm(rules: Ruleset, seed: number, entries: number): Promise<Timeline> {
  const game = new Storm(rules, seed);
  const { log } = game.disk;
  // The server reports each failed commit, and here they are all on purpose.
  const { level } = logger;
  logger.level = 'silent';
  try {
    while (log.entries.length < entries) {
      const goal = Math.min(entries, log.entries.length + 250);
      assert.ok(
        await game.clock.runUntil(() => log.entries.length >= goal, 60 * minute),
        'the table is stuck',
      );
      await game.calm();
      if (log.entries.length < entries) game.resume();
    }
    return log;
  } catch (error) {
    const where = `${rules.id} failed near entry ${log.entries.length}: ${(error as Error).message}`;
    throw new Error(
      `${where}\nRepeat it with: npm run soak -- --game ${rules.id} --seed ${seed} --entries ${entries}`,
      { cause: error },
    );
  } finally {
    logger.level = level;
  }
}
