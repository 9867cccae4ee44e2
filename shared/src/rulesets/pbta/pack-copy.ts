import { sum } from '../../engine/dice.ts';
import { limits } from '../../engine/limits.ts';
import type { ById } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { remembered } from '../../engine/remembered.ts';
import type { Item } from '../../table/packs.ts';

/** The playbooks and moves in a table's packs, as they were written. */
export interface Packed<Playbook, Move> {
  readonly playbooks: ById<Playbook>;
  readonly moves: ById<Move>;
}

/** A hero's own copy of what they took from packs. */
interface PackCopy<Playbook, Move> {
  playbook?: Playbook;
  moves: Move[];
}

/** The kit for a sheet, to spread into it or into an event. What is in `kept` stays as it was. */
export function packCopyFrom<Playbook extends Item, Move extends Item>(
  packed: Packed<Playbook, Move>,
  sheet: { readonly playbook: string; readonly moves: readonly string[] },
  kept?: PackCopy<Playbook, Move>,
): { kit?: PackCopy<Playbook, Move> } {
  const playbook = kept?.playbook?.id === sheet.playbook ? kept.playbook : packed.playbooks[sheet.playbook];
  const moves = sheet.moves.flatMap(
    (id) => kept?.moves.find((move) => move.id === id) ?? packed.moves[id] ?? [],
  );
  return playbook || moves.length > 0 ? { kit: { ...(playbook && { playbook }), moves } } : {};
}

type Heroes = ById<{ readonly kit?: object | undefined }>;

const sizeOf = remembered((kit: object) => JSON.stringify(kit).length);

/** Every hero travels to every screen with their kit. */
export function arePackCopiesSmall(heroes: Heroes): boolean {
  return sum(Object.values(heroes).map(({ kit }) => (kit ? sizeOf(kit) : 0))) <= limits.packCopyBytes;
}

export function requireSmallPackCopies(heroes: Heroes): void {
  if (!arePackCopiesSmall(heroes))
    refuse('limit', 'The heroes at this table have taken all that they can from packs.');
}
