import type { Offer } from '../../engine/offer.ts';
import type { Problem } from '../../engine/refusal.ts';
import type { CastMember, Overview } from '../ruleset.ts';
import { isTold, presentSeats, standstill, type Seat, type State } from '../state.ts';
import type { Ask } from './state.ts';

export function whyNotChoose(
  { table }: State,
  ask: Ask,
  seat: Seat,
  cast: readonly CastMember[],
): Problem | undefined {
  const hero = cast.find(({ id }) => id === ask.who);
  if (!isTold(table)) return { code: 'not-allowed', message: 'The MC has taken over from the storyteller.' };
  if (seat.role !== 'player' || (seat.bot && !hero))
    return { code: 'not-allowed', message: 'That is for the players to choose.' };
  if (hero && hero.seat !== seat.id) return { code: 'not-allowed', message: `It is ${hero.name}’s go.` };
  const settled = {
    go: ask.deed !== undefined,
    listen: seat.id in ask.answers,
    pick: Object.keys(ask.answers).length > 0,
  }[ask.kind];
  return settled ? { code: 'stale-prompt', message: 'That choice has been made already.' } : undefined;
}

/** What the storyteller has put to this seat. A move shows the sum that it would roll now. */
export function askOffers(overview: Overview, view: State, seat: Seat): Offer[] {
  const { ask } = view.story;
  if (!ask || standstill(view.table) || whyNotChoose(view, ask, seat, overview.cast(view.game))) return [];
  return ask.options.map(({ label, detail, icon, intent: move }, option): Offer => {
    const made = move && overview.offerOf?.(view, move);
    const { odds, modifiers } = made ?? {};
    const said = [made?.label ?? detail, made?.warning].filter(Boolean).join('. ') || undefined;
    const shown = { group: 'story', label, detail: said, icon, character: ask.who, odds, modifiers } as const;
    return made?.why
      ? { ...shown, why: made.why }
      : { ...shown, intent: { type: 'choose', ask: ask.id, option } };
  });
}

/** Someone else who has asked to take something back, while this seat has yet to answer. */
export function oopsFor({ table }: State, seat: Seat): Seat | undefined {
  if (!isTold(table) || seat.role !== 'player' || seat.bot || seat.signal === 'oops') return undefined;
  return seat.agrees === undefined ? presentSeats(table).find(({ signal }) => signal === 'oops') : undefined;
}

export function storytellerOffers(overview: Overview, view: State, seat: Seat): Offer[] {
  const agreeing = (oopsFor(view, seat) ? [true, false] : []).map((yes): Offer => ({
    group: 'story',
    label: yes ? 'Yes, take it back' : 'No, it stands',
    intent: { type: 'agree', yes },
  }));
  return [...askOffers(overview, view, seat), ...agreeing];
}
