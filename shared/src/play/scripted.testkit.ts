import { sum, type Notation } from '../engine/dice.ts';
import type { Entry, Event, Intent } from '../engine/entry.ts';
import type { FeedItem } from '../engine/line.ts';
import type { Offer } from '../engine/offer.ts';
import { isRecord, type ById, type Id } from '../engine/records.ts';
import { redact } from '../engine/redact.ts';
import { refuse, Refusal } from '../engine/refusal.ts';
import { PaperTable } from '../simulation/paper-table.ts';
import type { Ruleset } from '../table/ruleset.ts';
import type { State } from '../table/state.ts';
import { Timeline } from '../table/timeline.ts';
import { surprises } from './forecast.testkit.ts';

/** Stands in for the server's parser, which shared code cannot import. */
const plainDice: Notation = (dice, random) => {
  const [, count, size, bonus = 0] = /^(\d+)d(\d+)([+-]\d+)?$/.exec(dice) ?? refuse('bad-dice', 'Try 2d6.');
  const sides = Array.from({ length: Number(count) }, () => Number(size));
  const faces = sides.map((each) => random(each));
  return { dice, faces, sides, total: sum(faces) + Number(bonus) };
};

const thingFields = 'hero heroes crew friend character sittingOut target threat ship npc on'.split(' ');
const seatFields = ['seat', 'to'];

/**
 * A table with scripted dice, where names stand in for ids: in intents, and in options such as `calm:Rex`.
 * A hero's player has the hero's name, and the MC is `MC`.
 */
export abstract class ScriptedTable<Game, GameEvent extends Event> {
  readonly paper: PaperTable<Game>;
  private readonly seats = new Map<string, Id>();
  private readonly things = new Map<string, Id>();
  private script: number[] = [];

  constructor(rules: Ruleset<Game>) {
    const random = (sides: number): number => {
      const face = this.script.shift();
      if (face === undefined) throw new Error('The rules rolled a die that the test did not script.');
      if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
      return face;
    };
    this.paper = new PaperTable<Game>(rules, { seed: 1, notation: plainDice, random });
    this.seats.set('MC', this.paper.mc);
  }

  get state() {
    return this.paper.state;
  }

  get log(): readonly Entry[] {
    return this.paper.timeline.entries;
  }

  join(name: string, role: 'player' | 'watcher' = 'player'): void {
    this.seats.set(name, this.paper.join(name, role));
  }

  seat(name: string): Id {
    return this.seats.get(name) ?? fail(`Nobody called ${name} has a seat.`);
  }

  id(name: string): Id {
    return this.things.get(name) ?? fail(`Nothing called ${name} has been on the table.`);
  }

  as(who: string, intent: Intent, dice: readonly number[] = []): Entry {
    this.script = [...dice];
    const { entry } = this.paper.act(this.seat(who), this.withIds(intent));
    if (this.script.length > 0) fail(`The rules never rolled these dice: ${this.script.join(', ')}.`);
    for (const { id, name } of Object.values(this.named())) {
      this.things.set(name, id);
    }
    return entry;
  }

  mc(intent: Intent, dice: readonly number[] = []): Entry {
    return this.as('MC', intent, dice);
  }

  hardMove(move: string, heroes: string[], more: object = {}, dice: number[] = []): Entry {
    return this.mc({ type: 'mc-move', move, heroes, ...more }, dice);
  }

  correct(hero: string, change: object): Entry {
    return this.mc({ type: 'correct-hero', hero, ...change });
  }

  pick(hero: string, option: string, dice: number[] = [], words: object = {}): Entry {
    return this.as(hero, { ...this.answer(hero, option), ...words }, dice);
  }

  /** The intent that answers a hero's newest prompt, for anyone to send. */
  answer(hero: string, option: string): Intent {
    const parts = option.split(':').map((part) => this.things.get(part) ?? part);
    return { type: 'answer', prompt: this.prompt(hero).id, option: parts.join(':') };
  }

  /** The first of someone's buttons whose label starts so. */
  button(who: string, start: string): Offer {
    const found = this.paper.offers(this.seat(who)).find(({ label }) => label.startsWith(start));
    return found ?? fail(`${who} has no button called “${start}”.`);
  }

  /** Taps it, and fails the test if anything but its forecast follows. */
  tap(who: string, start: string, dice: readonly number[] = []): Entry {
    const { intent, forecast, why } = this.button(who, start);
    const entry = this.as(who, intent ?? fail(`“${start}” is closed: ${why}`), dice);
    const [surprise] = surprises(forecast ?? {}, entry.events);
    return surprise ? fail(`“${start}”: ${surprise}`) : entry;
  }

  /** The code that an action is refused with. It fails the test if the action works or leaves a trace. */
  refusal(action: () => unknown): string {
    const [{ length }, state] = [this.log, this.state];
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.log.length !== length || this.state !== state) fail('A refusal changed the table.');
      return error.code;
    }
    return fail('That was allowed.');
  }

  refused(who: string, intent: Intent): string {
    return this.refusal(() => this.as(who, intent));
  }

  /** Every thing that a test may call by name. */
  protected abstract named(): ById<{ id: Id; name: string }>;

  abstract prompt(hero: string): { id: Id };

  /** An option's id, with names in place of ids. */
  protected spelt(option: string): string {
    const names = new Map([...this.things].map(([name, id]) => [id, name]));
    return option.replace(/[^:]+/g, (part) => names.get(part) ?? part);
  }

  /** The newest entry's events of one type. */
  latest<T extends GameEvent['type']>(type: T): Extract<GameEvent, { type: T }>[] {
    return (this.log.at(-1)?.events ?? []).filter(
      (event): event is Extract<GameEvent, { type: T }> => event.type === type,
    );
  }

  /** All that reaches one seat. */
  seenBy(who: string): { log: Entry[]; view: State<Game>; feed: FeedItem[] } {
    const log = redact(this.log, this.paper.viewer(this.seat(who)));
    return { log, view: this.paper.view(this.seat(who)), feed: new Timeline(this.paper.rules, log).feed() };
  }

  private withIds(value: unknown, field = ''): unknown {
    if (Array.isArray(value)) return value.map((item) => this.withIds(item, field));
    if (isRecord(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.withIds(item, key)]));
    }
    const known = seatFields.includes(field) ? this.seats : thingFields.includes(field) ? this.things : null;
    return (typeof value === 'string' && known?.get(value)) || value;
  }
}

export function fail(message: string): never {
  throw new Error(message);
}

/** Two faces that come to this much. */
export function facesFor(thrown: number): number[] {
  return [Math.floor(thrown / 2), Math.ceil(thrown / 2)];
}
