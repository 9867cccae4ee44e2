import type { Role, Viewer } from '../engine/audience.ts';
import { randomId } from '../engine/chance.ts';
import type { Notation, Random } from '../engine/dice.ts';
import type { Event } from '../engine/entry.ts';
import type { Offer } from '../engine/offer.ts';
import { need, type Id } from '../engine/records.ts';
import { seededRandom } from '../engine/seeded.ts';
import { stamped } from '../engine/upcast.ts';
import { bookOf } from '../story/book/book.ts';
import type { Card } from '../story/book/card.ts';
import { Chronicle } from '../story/book/chronicle.ts';
import { decide } from '../table/decide.ts';
import { view, type Step } from '../table/fold.ts';
import { subjectIn } from '../table/moments/subject.ts';
import { offers } from '../table/offers.ts';
import { rewind } from '../table/rewind.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { opening, seatTaken } from '../table/seating.ts';
import { standardPacks } from '../table/pack-changes.ts';
import { viewerOf, type State } from '../table/state.ts';
import { Timeline } from '../table/timeline.ts';

export interface PaperOptions {
  readonly seed: number;
  readonly notation: Notation;
  /** The dice. Ids and the clock come from the seed whatever this is. */
  readonly random?: Random;
}

/** A whole table in memory, on the same rules as a live one, with seeded ids, dice and clock. */
export class PaperTable<Game = unknown> {
  readonly timeline: Timeline<Game>;
  readonly mc: Id;
  private readonly chronicle: Chronicle;
  private readonly ids: Random;
  private readonly random: Random;
  /** Bots look again and again while they wait for their turn. */
  private offered = new Map<Id, Offer[]>();
  private now = Date.UTC(2026, 0, 3, 18);

  constructor(
    readonly rules: Ruleset<Game>,
    private readonly options: PaperOptions,
  ) {
    this.ids = seededRandom(~options.seed);
    this.random = options.random ?? seededRandom(options.seed);
    this.timeline = new Timeline(rules);
    this.chronicle = new Chronicle(rules);
    this.mc = this.newId();
    this.record(this.mc, [...opening(rules.id, 'A simulated table', this.mc), ...standardPacks(rules)]);
  }

  get state(): State<Game> {
    return this.timeline.state;
  }

  newId(): Id {
    return randomId(this.ids);
  }

  record(actor: Id | null, events: readonly Event[]): Step<Game> {
    this.offered = new Map();
    this.now += 1000 * (2 + this.ids(20));
    return this.timeline.append(stamped(this.rules, { id: this.newId(), actor, at: this.now, events }));
  }

  join(name: string, role: Role = 'player'): Id {
    const seat = this.newId();
    this.record(seat, [seatTaken(this.state.table, seat, name, role)]);
    return seat;
  }

  /** Throws a `Refusal` and records nothing, or records one entry. */
  act(actor: Id, intent: unknown): Step<Game> {
    const { notation } = this.options;
    const memory = (): Chronicle => this.memory();
    const context = { actor, random: this.random, notation, newId: (): Id => this.newId(), memory };
    const decision = decide(this.rules, this.state, intent, {
      ...context,
      subject: subjectIn(this.timeline, intent),
    });
    if (decision.kind === 'events') return this.record(decision.anonymous ? null : actor, decision.events);
    const { entries } = this.timeline;
    for (let reach = 64; ; reach *= 8) {
      const events = rewind(
        this.state.table,
        entries.slice(-reach),
        reach >= entries.length,
        decision.rewind,
      );
      if (events) return this.record(actor, events);
    }
  }

  memory(): Chronicle {
    return this.chronicle.through(this.timeline);
  }

  viewer(seat: Id): Viewer {
    return viewerOf(need(this.state.table.seats, seat));
  }

  view(seat: Id): State<Game> {
    return view(this.rules, this.state, this.viewer(seat));
  }

  book(seat: Id): Card[] {
    return bookOf(this.memory(), this.viewer(seat));
  }

  offers(seat: Id): Offer[] {
    const offered = this.offered.get(seat) ?? offers(this.rules, this.view(seat), this.viewer(seat));
    this.offered.set(seat, offered);
    return offered;
  }
}
