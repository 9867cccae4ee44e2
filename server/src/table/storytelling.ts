import { omniscient } from '@cantina/shared/engine/audience.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { storytellers } from '@cantina/shared/rulesets/registry-storytellers.ts';
import { hasOops, nextPlay, type Play } from '@cantina/shared/simulation/told-play.ts';
import { bookOf } from '@cantina/shared/story/book/book.ts';
import { view, type Step } from '@cantina/shared/table/fold.ts';
import { isTold, presentSeats, viewerOf } from '@cantina/shared/table/state.ts';
import type { Stored } from '../log/store.ts';
import { report } from '../report.ts';
import type { Listener, LiveTable } from './live-table.ts';
import { prepareOffers } from './offering.ts';

/** In milliseconds. */
const usualPace = {
  /** So that the dice land before it says what they did. */
  afterDice: 1300,
  /** For a bot's tap, so that people can follow it. */
  bot: 1400,
  usual: 120,
  /** It looks again this often, to see who has gone away. */
  watching: 5000,
  /** After this long with nothing done, it goes on without whoever the others are waiting for. */
  stalled: 180_000,
  /** Someone has gone away after this long unheard, which allows for a reload or a dip in the Wi-Fi. */
  away: 25_000,
};

export type Pace = typeof usualPace;

/** Plays the storyteller's seat and the bots at its table, for as long as that is in memory. */
export class Storytelling implements Listener {
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  private changedAt = Date.now();

  private readonly pace: Pace;

  constructor(
    private readonly table: LiveTable,
    pace?: Partial<Pace>,
  ) {
    this.pace = { ...usualPace, ...pace };
    this.wait(this.pace.usual);
  }

  committed(_: Stored, { entry }: Step): void {
    // Chat or a drawing should neither hurry it nor hold it up.
    if (entry.events.every(({ type }) => /^table\.(chatted|rolled|sketch-)/.test(type))) return;
    this.changedAt = Date.now();
    const rolled = entry.events.some(({ type }) => type === 'story.deed-done');
    this.wait(rolled ? this.pace.afterDice : this.pace.usual);
  }

  closed(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private wait(ms: number): void {
    clearTimeout(this.timer);
    if (this.stopped || !isTold(this.table.state.table)) return;
    this.timer = setTimeout(() => {
      this.wait(this.pace.watching);
      this.table
        .play(() => this.next())
        .catch((error: unknown) => {
          // A table that cannot be saved has said so already, and is tried again.
          if (!(error instanceof Refusal))
            report(`The storyteller of table ${this.table.id} could not play`, error);
        });
    }, ms).unref();
  }

  private async next(): Promise<Play | undefined> {
    const { rules, state, history, head, presence, chance } = this.table;
    const storyteller = storytellers[rules.id];
    if (this.stopped || !storyteller || !isTold(state.table)) return undefined;
    const memory = await this.table.remember();
    for (const viewer of presentSeats(state.table)
      .filter(({ bot }) => bot)
      .map(viewerOf))
      await prepareOffers(rules, view(rules, state, viewer), viewer);
    const quiet = Date.now() - this.changedAt;
    const play = nextPlay(rules, storyteller, {
      view: state,
      random: chance.random,
      away: Object.keys(state.table.seats).filter((seat) => presence.unheardFor(seat) > this.pace.away),
      stalled: quiet > this.pace.stalled,
      feed: hasOops(state) ? (await history.feed(omniscient, head)).items : [],
      cards: () => bookOf(memory, omniscient),
    });
    const early = play && state.table.seats[play.seat]?.role === 'player' ? this.pace.bot - quiet : 0;
    if (early <= 0) return play;
    this.wait(early);
    return undefined;
  }
}
