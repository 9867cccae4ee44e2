import type { Event } from '../engine/entry.ts';
import { transact, type Context } from './decide.ts';
import { packAdded } from './pack-changes.ts';
import type { Versions } from './pack-versions.ts';
import type { Holder, Ruleset } from './ruleset.ts';
import type { State } from './state.ts';

// Characters keep their own copies of what they take from packs. This brings those copies up to date.

export interface Outdated extends Pick<Holder, 'id' | 'name' | 'things'> {
  /** They are in the middle of a choice, whose options must not change under them. */
  readonly busy: boolean;
}

/** Everyone whose copy of something in a pack is not the newest. */
export function outdatedBy(rules: Ruleset, state: State, versions: Versions): Outdated[] {
  const busy = rules.waiting(state).map(({ character }) => character);
  return (rules.holders?.(state, versions) ?? []).map(({ id, name, things, unhurried }) => ({
    id,
    name,
    things,
    busy: !unhurried && busy.includes(id),
  }));
}

/** What the MC said about those who hold an earlier version. */
export type HoldersChoice = 'update' | 'keep';

interface PackChange {
  readonly events: readonly Event[];
  readonly updated: readonly Outdated[];
  readonly outdated: readonly Outdated[];
}

/** Adds the first of `versions`, and updates its holders in the same entry if asked. Play need not be running. */
export function packChange(
  rules: Ruleset,
  state: State,
  versions: Versions,
  choice: HoldersChoice | undefined,
  context: Omit<Context, 'memory'>,
): PackChange {
  const all = outdatedBy(rules, state, versions);
  const updated = choice === 'update' ? all.filter(({ busy }) => !busy) : [];
  const outdated = all.filter((each) => !updated.includes(each));
  // Only heroes are named, since a foe may be hidden.
  const kept = rules.cast(state.game).filter(({ id }) => choice && outdated.some((each) => each.id === id));
  const added = packAdded(rules, state.table, versions[0]).map((event) =>
    event.type === 'table.pack-added' && !event.secret && kept.length > 0
      ? { ...event, keptBy: kept.map(({ name }) => name) }
      : event,
  );
  const events = transact(rules, state, context, (tx) => {
    for (const event of added) tx.emit(event);
    for (const holder of rules.holders?.(state, versions) ?? [])
      if (updated.some(({ id }) => id === holder.id)) holder.update(tx);
  });
  return { events, updated, outdated };
}
