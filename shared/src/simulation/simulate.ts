import { onlooker, seesAny, type Viewer } from '../engine/audience.ts';
import { pick } from '../engine/chance.ts';
import type { Notation, Random } from '../engine/dice.ts';
import { isUndoable, type Entry } from '../engine/entry.ts';
import { isRecord, type Id } from '../engine/records.ts';
import { redactEntry, visibleTarget } from '../engine/redact.ts';
import { Refusal } from '../engine/refusal.ts';
import { seededRandom } from '../engine/seeded.ts';
import { readEntry } from '../protocol/read-entry.ts';
import { view, type Step } from '../table/fold.ts';
import { feedItem } from '../table/narrate.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { Timeline } from '../table/timeline.ts';
import { choose, type Weights } from './bot.ts';
import { PaperTable } from './paper-table.ts';

/** Enough of everything to reach every rule, with most of the time spent playing. */
export const weights: Weights = {
  answer: 400,
  'new-hero': 400,
  'carry-on': 300,
  next: 100,
  move: 120,
  miss: 100,
  rescue: 60,
  harm: 40,
  'mc-move': 30,
  tempt: 25,
  threat: 25,
  correct: 20,
  tidy: 15,
  pace: 15,
  finish: 3,
  fleet: 5,
  halt: 1,
  'another-hero': 0,
};

/** States never change in place, so a branch that matched at the last step need not be read again. */
const matched = new WeakMap<object, unknown>();

/** It also fails on `undefined`, which a snapshot cannot hold. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  if (matched.get(a) === b) return true;
  const keys = Object.keys(a);
  const equal =
    same(keys, Object.keys(b)) && keys.every((key) => a[key] !== undefined && same(a[key], b[key]));
  if (equal) matched.set(a, b);
  return equal;
}

/** One viewer's own copy of the log, which must always fold to that viewer's view. */
export class Witness {
  private readonly timeline: Timeline;
  private readonly anchors = new Map<Id, Id | undefined>();

  constructor(
    private readonly rules: Ruleset,
    private readonly viewer: Viewer,
  ) {
    this.timeline = new Timeline(rules);
  }

  hear(entry: Entry): void {
    const target = visibleTarget(entry, this.viewer);
    const heard = redactEntry(entry, this.viewer, target && this.anchors.get(target));
    if (heard) this.timeline.append(heard);
    this.anchors.set(entry.id, this.timeline.entries.at(-1)?.id);
  }

  fault(step: Step): string | undefined {
    this.hear(step.entry);
    if (!same(this.timeline.state, view(this.rules, step.after, this.viewer))) {
      return `a ${this.viewer.role}’s own log does not fold to their view`;
    }
    const item = feedItem(this.rules, step, this.viewer);
    if (seesAny(this.viewer, step.entry) !== (item !== null))
      return 'the feed and the log disagree on who sees it';
    const garbled = item?.lines.find(({ text }) => text === '' || /undefined|\[object|NaN/.test(text));
    return garbled && `it is narrated as “${garbled.text}”`;
  }
}

function takeTurn(table: PaperTable, random: Random, seats: readonly Id[]): Step | undefined {
  const seat = pick(random, seats) ?? table.mc;
  if (seat === table.mc && random(25) === 1) {
    const entry = pick(random, table.timeline.entries.slice(-12).filter(isUndoable))?.id;
    const intents = [{ type: 'undo' }, { type: 'undo', entry }, { type: 'redo' }, { type: 'redo', entry }];
    try {
      return table.act(seat, pick(random, intents));
    } catch (error) {
      if (error instanceof Refusal && error.code.startsWith('nothing-to')) return undefined;
      throw error;
    }
  }
  const offered = table.offers(seat);
  // A game's own bot plays to win, so chance gets some goes too, to reach the rules that it avoids.
  const planned =
    table.rules.bot && random(8) > 1
      ? table.rules.bot(table.view(seat), table.viewer(seat), offered, random)
      : undefined;
  const busy = planned ?? offered.some((offer) => offer.intent && (weights[offer.group] ?? 0) > 50);
  // With nothing to play, a seat mostly waits its turn.
  if (!busy && random(6) > 1) return undefined;
  const offer = planned ?? choose(random, offered, weights, 8);
  try {
    return offer && table.act(seat, offer.intent);
  } catch (error) {
    throw new Error(`the offer ${JSON.stringify(offer?.intent)} failed: ${String(error)}`, { cause: error });
  }
}

export interface Simulation {
  readonly seed: number;
  readonly entries: number;
  readonly notation: Notation;
}

/** Bots play from `offers`. Throws at the first entry that breaks an invariant. */
export function simulate(rules: Ruleset, { seed, entries, notation }: Simulation): PaperTable {
  const table = new PaperTable(rules, { seed, notation });
  const random = seededRandom(seed + 0x5eed);
  const players = ['Red', 'Gold', 'Green', 'Blue'].map((colour) => table.join(`${colour} Bot`));
  const viewers = [
    ...[table.mc, ...players].map((seat) => table.viewer(seat)),
    onlooker,
    { ...onlooker, revealed: true },
  ];
  const witnesses = viewers.map((viewer) => new Witness(rules, viewer));
  for (const entry of table.timeline.entries) witnesses.forEach((witness) => witness.hear(entry));

  while (table.timeline.entries.length < entries) {
    const number = table.timeline.entries.length + 1;
    try {
      const step = takeTurn(table, random, [table.mc, table.mc, ...players]);
      if (!step) continue;
      readEntry(rules, step.entry);
      const [fault] = [
        ...rules.violations(step.after),
        ...witnesses.flatMap((witness) => witness.fault(step) ?? []),
      ];
      if (fault) throw new Error(fault);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`Seed ${seed} broke an invariant at entry ${number}: ${cause}`, { cause: error });
    }
  }
  return table;
}
