import { rollNotation } from '@cantina/server/dice.ts';
import type { Random } from '@cantina/shared/engine/dice.ts';
import type { Event, Intent } from '@cantina/shared/engine/entry.ts';
import { isOpen, type Offer, type OpenOffer } from '@cantina/shared/engine/offer.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { surprises } from '@cantina/shared/play/forecast.testkit.ts';
import type { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { decide } from '@cantina/shared/table/decide.ts';
import { evolve, view } from '@cantina/shared/table/fold.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { presentSeats, standstill, viewerOf, type Seat, type State } from '@cantina/shared/table/state.ts';
import { dialogOffers } from './dialogs.testkit.ts';

/** In a simulated game, a button that stays on offer is tried once in this many entries. */
const spacing = 50;

/** The worst dice, nearly the best (the very best would ace for ever), and some between. */
function dice(seed: number): Random[] {
  // A run of one face has to end, or a tie that is rolled again would never be broken.
  const run = (face: Random): Random => {
    const after = seededRandom(seed);
    let rolls = 0;
    return (sides) => (++rolls > 100 ? after : face)(sides);
  };
  return [run(() => 1), run((sides) => Math.max(1, sides - 1)), seededRandom(seed), seededRandom(~seed)];
}

function offersTo(rules: Ruleset, state: State, seat: Seat): Offer[] {
  const viewer = viewerOf(seat);
  const seen = view(rules, state, viewer);
  return [...rules.offers(seen, viewer), ...(dialogOffers[rules.id]?.(seen, viewer) ?? [])];
}

/** The events that follow a tap. States are immutable, so the game itself is left as it was. */
function tap(rules: Ruleset, start: State, seat: Seat, offer: OpenOffer, random: Random): Event[] {
  const events: Event[] = [];
  let [state, ids] = [start, 0];
  const send = (actor: Seat, intent: Intent): void => {
    const context = { actor: actor.id, random, notation: rollNotation, newId: () => `tried${++ids}` };
    const decision = decide(rules, state, intent, context);
    for (const event of decision.kind === 'events' ? decision.events : []) {
      events.push(event);
      state = evolve(rules, state, event);
    }
  };
  send(seat, offer.intent);
  const mc = presentSeats(state.table).find(({ role }) => role === 'mc')!;
  while (offer.forecast?.inTheEnd) {
    const opened = rules.waiting(state).find(({ prompt }) => prompt.startsWith('tried'));
    if (!opened) break;
    const wayOut = offersTo(rules, state, mc).findLast(({ prompt }) => prompt === opened.prompt);
    send(mc, wayOut!.intent!);
  }
  return events;
}

function faultsOf(rules: Ruleset, state: State, seat: Seat, offer: OpenOffer, seed: number): string[] {
  for (const random of dice(seed)) {
    let rolled = false;
    try {
      const events = tap(rules, state, seat, offer, (sides) => ((rolled = true), random(sides)));
      const faults = surprises(offer.forecast!, events);
      if (faults.length > 0 || !rolled) return faults;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return [`it was refused: ${error.message}`];
    }
  }
  return [];
}

/** Buttons that differ only in names, ids and numbers are of one kind. */
function kindOf({ intent, forecast }: OpenOffer): string {
  const telling = /^(type|move|option|power|kind|cost|condition|cause)$/;
  return JSON.stringify([intent, forecast], (field, value) => {
    if (typeof value === 'string') return telling.test(field) ? value.split(':')[0] : '';
    return typeof value === 'number' || field === 'modifiers' || field === 'path' ? 0 : value;
  });
}

/** Whether a seat has just been asked something, or has a go running. */
function awaited(rules: Ruleset, before: State, state: State): (seat: Seat) => boolean {
  const old = rules.waiting(before).map(({ prompt }) => prompt);
  const fresh = rules.waiting(state).filter(({ prompt }) => !old.includes(prompt));
  const characters = [
    ...fresh.map(({ on, character }) => (on === 'player' ? character : null)),
    ...(fresh.length > 0 ? [] : (rules.goes?.(state.game) ?? []).map(({ who }) => who)),
  ];
  const seats = characters.map((id) => rules.cast(state.game).find((each) => each.id === id)?.seat);
  return ({ id, role }) => seats.includes(id) || (role === 'mc' && seats.includes(undefined));
}

/** Takes the offers that state a forecast, all through these games, as those who are offered them. */
export function tryOffers(rules: Ruleset, games: readonly PaperTable[]): { broken: string[]; kinds: number } {
  const broken = new Map<string, string>();
  const kinds = new Set<string>();
  for (const [game, { timeline }] of games.entries()) {
    const tried = new Map<string, number>();
    const isScripted = timeline.entries.length < 2 * spacing;
    for (let count = 1; count <= timeline.entries.length; count++) {
      const [before, state] = [timeline.stateAfter(count - 1), timeline.stateAfter(count)];
      if (standstill(state.table) || state.game === before.game) continue;
      const seats = presentSeats(state.table).filter(({ role }) => role !== 'watcher');
      // Listing offers is the dear part, so most moments ask only those whom the table is waiting for.
      const asked = isScripted || count % 16 === 0 ? seats : seats.filter(awaited(rules, before, state));
      for (const seat of asked) {
        for (const offer of offersTo(rules, state, seat).filter(isOpen)) {
          if (!offer.forecast) continue;
          const kind = kindOf(offer);
          if (!offer.prompt && !isScripted && count < (tried.get(kind) ?? -spacing) + spacing) continue;
          tried.set(kind, count);
          kinds.add(kind);
          const [fault] = faultsOf(rules, state, seat, offer, count);
          const where = `game ${game}, entry ${count}`;
          if (fault) broken.set(kind, `“${offer.label}: ${offer.detail ?? ''}” (${where}): ${fault}`);
        }
      }
    }
  }
  return { broken: [...broken.values()], kinds: kinds.size };
}
