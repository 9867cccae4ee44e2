import { jointAudience } from '../engine/audience.ts';
import type { Entry } from '../engine/entry.ts';
import type { Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import { gameEventsOf, planRewind, type Rewind, type RewindPlan } from '../engine/undo.ts';
import type { TableEvent } from './events.ts';
import { presentSeats, type Table } from './state.ts';
import { eventsOfType, mcOnly, type TableTransaction } from './guards.ts';

function goesSpentIn(entries: readonly Entry[]): Id[] {
  return entries.flatMap(({ events }) =>
    eventsOfType(events, 'table.spotlit').flatMap(({ spent }) => spent ?? []),
  );
}

/** The spotlight stands outside undo, but an undo gives back the first go that it cancels, and a redo spends it again. */
function goRestored({ spotlight, sittingOut }: Table, { cancelled, revived }: RewindPlan): TableEvent[] {
  if (spotlight && goesSpentIn(revived).includes(spotlight))
    return [{ type: 'table.spotlit', character: null }];
  const character = goesSpentIn(cancelled).at(-1);
  return character && character !== spotlight && !sittingOut.includes(character)
    ? [{ type: 'table.spotlit', character }]
    : [];
}

/**
 * The events of an undo or redo, from the newest entries of the log.
 * Null asks for more of them; with the `whole` log in hand there is always an answer.
 */
export function rewind(
  table: Table,
  tail: readonly Entry[],
  whole: boolean,
  intent: Rewind,
): TableEvent[] | null {
  const plan = planRewind(tail, intent);
  if (!plan && !whole) return null;
  if (!plan) {
    return intent.type === 'undo'
      ? refuse('nothing-to-undo', 'There is nothing there to take back.')
      : refuse('nothing-to-redo', 'There is nothing to bring back.');
  }

  const secret = jointAudience(gameEventsOf([...plan.cancelled, ...plan.revived]));
  const events: TableEvent[] = [
    { type: 'table.restored', to: plan.to, redo: intent.type === 'redo', ...(secret && { secret }) },
  ];
  // Newest first, so that the choice about to reopen is the last to be forgotten.
  const dice = plan.cancelled
    .flatMap((entry) => eventsOfType(entry.events, 'table.dice-drawn').flatMap((event) => event.dice))
    .filter(({ name, faces }) => faces.length >= (table.keptDice[name]?.length ?? 0));
  if (dice.length > 0) events.push({ type: 'table.dice-kept', dice: dice.slice(-100), secret: mcOnly });
  events.push(...goRestored(table, plan));
  for (const seat of presentSeats(table)) {
    const answered = seat.signal === 'oops' && !secret;
    if (answered) events.push({ type: 'table.signalled', seat: seat.id, signal: null });
  }
  return events;
}

/** Notes what an action rolled, for an undo to keep. */
export function recordDice(tx: TableTransaction): void {
  const dice = [...tx.dice.drawn].map(([name, faces]) => ({ name, faces }));
  const counted = [...tx.dice.counted];
  if (dice.length + counted.length > 0)
    tx.emit({ type: 'table.dice-drawn', dice, ...(counted.length > 0 && { counted }), secret: mcOnly });
}
