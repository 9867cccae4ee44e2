import type { Id } from '@cantina/shared/engine/records.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { companionChoice } from '@cantina/shared/simulation/companion.ts';
import { view, type Step } from '@cantina/shared/table/fold.ts';
import { companionSeated } from '@cantina/shared/table/seating.ts';
import { isTold, presentSeats, viewerOf, type Seat } from '@cantina/shared/table/state.ts';
import { report } from '../report.ts';
import { newId } from './keys.ts';
import type { LiveTable } from './live-table.ts';
import { offersInTurns } from './offering.ts';

/** Long enough to read the last thing that happened. */
const thinkingMs = 1600;

/** At a storyteller's table they are played by `Storytelling`. */
function botsAt({ state: { table } }: LiveTable): Seat[] {
  return isTold(table) ? [] : presentSeats(table).filter((seat) => seat.bot);
}

/** Gives the group of the offer that it took, if it took one. */
async function play(table: LiveTable, bot: Seat, itsGo: boolean): Promise<string | undefined> {
  const viewer = viewerOf(bot);
  const { rules, state } = table;
  const seen = view(rules, state, viewer);
  const offered = await offersInTurns(rules, seen, viewer);
  if (table.state !== state) return undefined;
  const choice = rules.bot
    ? rules.bot(seen, viewer, offered, table.chance.random)
    : companionChoice(table.chance.random, offered, itsGo);
  if (choice) await table.submit({ seat: bot.id, key: '' }, newId(), choice.intent);
  return choice?.group;
}

export async function seatCompanions(table: LiveTable, count: number): Promise<void> {
  for (let number = 1; number <= Math.min(count, table.rules.companions ?? count); number++) {
    const seat = newId();
    await table.record((state) => ({ actor: seat, events: [companionSeated(state.table, seat)] }));
  }
  for (const bot of botsAt(table)) await play(table, bot, false);
}

/** Plays a table's bots while someone is there. Each takes one go after a person has had theirs. */
export class Companions {
  private readonly owed = new Set<Id>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly table: LiveTable) {}

  heard({ entry, after }: Step): void {
    const bots = botsAt(this.table);
    if (bots.length === 0) return;
    const byPerson = entry.actor !== null && after.table.seats[entry.actor]?.bot === false;
    const opensRound = entry.events.some(
      (event) => event.type === 'story.scene-read' || this.table.rules.goTakenBy(event),
    );
    if (byPerson && opensRound) bots.forEach(({ id }) => this.owed.add(id));
    this.wake();
  }

  wake(): void {
    this.stop();
    this.timer = setTimeout(() => {
      this.act().catch((error: unknown) => {
        // A person may have got there first.
        if (!(error instanceof Refusal)) report('A bot could not play', error);
      });
    }, thinkingMs).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private async act(): Promise<void> {
    const { rules, state } = this.table;
    const up = rules.whoseTurn?.(state.game)?.id ?? state.table.spotlight;
    const lit = rules.cast(state.game).find(({ id }) => id === up)?.seat;
    const quiet = rules.waiting(state).length === 0;
    for (const bot of botsAt(this.table)) {
      const played = await play(this.table, bot, lit === bot.id || (quiet && !lit && this.owed.has(bot.id)));
      if (played === 'move') this.owed.delete(bot.id);
      // Whatever has happened wakes the bots again.
      if (this.table.state !== state) return;
    }
  }
}
