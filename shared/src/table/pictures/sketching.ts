import { limits } from '../../engine/limits.ts';
import type { Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { requireChange, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import type { Thing } from '../looks/state.ts';
import { standstill, type Seat, type Table } from '../state.ts';
import { sheetOf, strokesOn } from './sheet.ts';

/** Why a seat may not draw, point or drag on the sheet, if so. */
export function whyNoSketching(table: Table, seat: Seat): string | undefined {
  if (seat.role === 'mc') return undefined;
  if (seat.muted) return 'The MC has muted you, so you cannot sketch for now.';
  return table.settings.sketching ? standstill(table) : 'The MC has switched sketching off.';
}

function requireSheet({ state: { table }, actor }: TableTransaction, sheet: string): void {
  const why = whyNoSketching(table, actor);
  if (why) refuse(actor.muted ? 'muted' : table.settings.sketching ? 'standstill' : 'not-allowed', why);
  if (sheetOf(table) !== sheet) refuse('moved-on', 'That picture has been put away.');
}

export function showSheet(tx: TableTransaction): void {
  requireChange(!tx.state.table.blank, 'The blank sheet is out already.');
  tx.emit({ type: 'table.sheet-shown' });
}

export function sketch(tx: TableTransaction, { type: _, ...drawn }: TableIntentOf<'sketch'>): void {
  requireSheet(tx, drawn.sheet);
  if (strokesOn(tx.state.table, drawn.sheet).length >= limits.sheetStrokes)
    refuse('limit', `A sheet holds ${limits.sheetStrokes} lines. Rub some out, or ask the MC to wipe it.`);
  tx.emit({ type: 'table.sketch-drawn', stroke: { id: tx.newId(), seat: tx.actor.id, ...drawn } });
}

/** Two erasers may meet on one line, so one that has gone is passed over. */
export function eraseStrokes(tx: TableTransaction, ids: readonly Id[]): void {
  const found = [...new Set(ids)].flatMap((id) => tx.state.table.strokes[id] ?? []);
  requireChange(found.length > 0, 'That has been rubbed out already.');
  if (tx.actor.role !== 'mc' && found.some(({ seat }) => seat !== tx.actor.id))
    refuse('not-allowed', 'You can only rub out your own lines.');
  tx.emit({ type: 'table.sketch-erased', strokes: found.map(({ id }) => id) });
}

/** `known` is what everyone can see, so that a face never gives away something hidden. */
export function placeFace(
  tx: TableTransaction,
  { sheet, face, at }: TableIntentOf<'place-face'>,
  known: readonly Thing[],
): void {
  requireSheet(tx, sheet);
  const placed = tx.state.table.faces[sheet] ?? {};
  const isKnown = (who: Id): boolean => known.some(({ id }) => id === who);
  if (!at) requireChange(face in placed, 'That face is not on the sheet.');
  else if (!isKnown(face)) refuse('not-found', 'They are not at this table.');
  // Those who have left the story give up their places.
  for (const gone of Object.keys(placed).filter((other) => other !== face && !isKnown(other)))
    tx.emit({ type: 'table.sketch-face-placed', sheet, face: gone, at: null });
  if (!(face in placed) && Object.keys(placed).filter(isKnown).length >= limits.sheetFaces)
    refuse('limit', `A sheet holds ${limits.sheetFaces} faces. Drag one off first.`);
  tx.emit({ type: 'table.sketch-face-placed', sheet, face, at });
}

export function wipeSheet(tx: TableTransaction, sheet: string): void {
  const { table } = tx.state;
  const marks = strokesOn(table, sheet).length + Object.keys(table.faces[sheet] ?? {}).length;
  requireChange(marks > 0, 'There is nothing on it to wipe.');
  tx.emit({ type: 'table.sketch-wiped', sheet });
}
