import { sum } from '../../engine/dice.ts';
import { limits } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { findSeat, requireChange, requireMc, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import type { CastMember } from '../ruleset.ts';
import { heroNotesOf, noteKey } from './state.ts';

/** An empty text erases the note, which its writer or the MC may do whatever has become of the hero. */
export function writeHeroNote(
  tx: TableTransaction,
  cast: readonly CastMember[],
  { character, text, seat = tx.actor.id }: TableIntentOf<'write-hero-note'>,
): void {
  const { table } = tx.state;
  if (seat !== tx.actor.id) requireMc(tx);
  const old = table.heroNotes[noteKey(character, seat)]?.text ?? '';
  if (text) {
    const hero =
      cast.find(({ id }) => id === character) ?? refuse('not-found', 'That hero is not at this table.');
    if (findSeat(table, seat).role === 'watcher' || hero.seat !== seat)
      refuse('not-allowed', `Only ${hero.name}’s player keeps ${hero.name}’s notes.`);
    // Counted for each seat, so that nobody fills the table for the others, or learns how much they wrote.
    const written = sum(
      Object.values(heroNotesOf(table.heroNotes, seat)).map((note) => [...note.text].length),
    );
    if (written - [...old].length + [...text].length > limits.seatNotes)
      refuse('limit', `One player’s notes hold at most ${limits.seatNotes} characters. Erase some old ones.`);
  }
  requireChange(text !== old, 'Those notes are saved already.');
  tx.emit({ type: 'table.hero-note-written', character, seat, text, secret: [seat] });
}
