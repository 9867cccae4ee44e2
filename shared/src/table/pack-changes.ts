import { drop, put, type Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import type { TableEvent } from './events.ts';
import { isAlike } from './pack-versions.ts';
import { packsAt, whyOverfull, type Pack, type TablePacks } from './packs.ts';
import type { Ruleset } from './ruleset.ts';
import { mcOnly, requireChange, type TableTransaction } from './guards.ts';

const packs = [
  { shelf: 'packs', audience: {} },
  { shelf: 'secretPacks', audience: { secret: mcOnly } },
] as const;

export function isSecretKind(rules: Ruleset, kind: string): boolean {
  return kind === 'adventures' || kind === 'looks' || rules.packs?.kinds[kind]?.secret === true;
}

function halfOf(rules: Ruleset, pack: Pack, secret: boolean): Pack | undefined {
  const lists = Object.entries(pack.content).filter(([kind]) => isSecretKind(rules, kind) === secret);
  return lists.length > 0 ? { ...pack, content: Object.fromEntries(lists) } : undefined;
}

/** Something in a pack whose id another pack at the table has taken. */
export interface Clash {
  readonly kind: string;
  readonly index: number;
  readonly other: Pack;
}

export function clashesOf(rules: Ruleset, table: TablePacks, pack: Pack): Clash[] {
  const others = packsAt(table).filter(({ id }) => id !== pack.id);
  return Object.entries(pack.content)
    .filter(([kind]) => kind !== 'looks' && !rules.packs?.kinds[kind]?.repeats)
    .flatMap(([kind, items]) =>
      items.flatMap(({ id }, index) => {
        const other = others.find(({ content }) => content[kind]?.some((item) => item.id === id));
        return other ? [{ kind, index, other }] : [];
      }),
    );
}

/** What is wrong with a table's packs taken together. */
function whyPacksConflict(rules: Ruleset, table: TablePacks): string | undefined {
  const [clash] = packsAt(table).flatMap((pack) => clashesOf(rules, table, pack));
  return clash ? `another pack uses a name from the pack “${clash.other.name}”` : whyOverfull(table);
}

/**
 * The events that add a pack, in place of any with its id. None, if it is there already.
 * A half that did not change makes no event, so players cannot tell when the MC's half does.
 */
export function packAdded(rules: Ruleset, table: TablePacks, pack: Pack): TableEvent[] {
  const after = { packs: table.packs, secretPacks: table.secretPacks };
  const events = packs.flatMap(({ shelf, audience }): TableEvent[] => {
    const half = halfOf(rules, pack, shelf === 'secretPacks');
    if (isAlike(half, table[shelf][pack.id])) return [];
    after[shelf] = half ? put(table[shelf], half) : drop(table[shelf], pack.id);
    return half
      ? [{ type: 'table.pack-added', pack: half, ...audience }]
      : [{ type: 'table.pack-removed', pack: pack.id, ...audience }];
  });
  const fault = whyPacksConflict(rules, after);
  return fault ? refuse('limit', `There is no room for that pack: ${fault}. Remove one first.`) : events;
}

/** For a table's first entry. */
export function standardPacks(rules: Ruleset): TableEvent[] {
  return (rules.packs?.standard ?? [])
    .flatMap((pack) => packAdded(rules, { packs: {}, secretPacks: {} }, pack))
    .map((event) => ({ ...event, standard: true }));
}

export function removePack(tx: TableTransaction, pack: Id): void {
  const holding = packs.filter(({ shelf }) => pack in tx.state.table[shelf]);
  if (holding.length === 0) refuse('not-found', 'That pack is not on the table any more.');
  for (const { audience } of holding) tx.emit({ type: 'table.pack-removed', pack, ...audience });
}

/** Brings back one of the packs that a new table starts with. */
export function restorePack(tx: TableTransaction, rules: Ruleset, id: Id): void {
  const pack = rules.packs?.standard.find((each) => each.id === id);
  if (!pack) refuse('not-found', `${rules.name} does not come with that pack.`);
  const events = packAdded(rules, tx.state.table, pack);
  requireChange(events.length > 0, 'That pack is on the table already.');
  for (const event of events) tx.emit(event);
}
