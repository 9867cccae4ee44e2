import { sum } from '../../engine/dice.ts';
import { limits } from '../../engine/limits.ts';
import type { ById } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { remembered } from '../../engine/remembered.ts';
import { changedNames, renewed } from '../../table/pack-versions.ts';
import { itemsOf, type Item, type Pack } from '../../table/packs.ts';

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

/** A kit with all that it has from one pack as the pack has it now, and with the pack's copy of each move `given`. */
export function renewedCopy<Playbook extends Item, Move extends Item>(
  pack: Pack,
  kit: PackCopy<Playbook, Move>,
  given: readonly string[] = [],
): PackCopy<Playbook, Move> {
  const listed = itemsOf<Move>([pack], 'moves');
  const more = listed.filter(({ id }) => given.includes(id) && !kit.moves.some((move) => move.id === id));
  const [playbook] = kit.playbook ? renewed([kit.playbook], itemsOf<Playbook>([pack], 'playbooks')) : [];
  return { ...(playbook && { playbook }), moves: [...renewed(kit.moves, listed), ...more] };
}

type Named = Item & { readonly name: string };
type Kit = PackCopy<Named, Named> | undefined;

/** The names of what differs between two kits. Who else may pick a move, or the ready hero's name, is no news. */
export function newsIn(before: Kit, after: Kit): string[] {
  const own = (item: Named | undefined): Named[] =>
    item ? [Object.assign({ ...item }, { playbooks: undefined, readyHero: undefined })] : [];
  return [
    ...changedNames(own(before?.playbook), own(after?.playbook)),
    ...changedNames(before?.moves.flatMap(own) ?? [], after?.moves.flatMap(own) ?? []),
  ];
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
