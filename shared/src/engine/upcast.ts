import type { Entry } from './entry.ts';
import { refuse } from './refusal.ts';

/** An event of some earlier shape, which today's types no longer describe. */
export interface OldEvent {
  readonly type: string;
  readonly [field: string]: unknown;
}

/**
 * Brings an event up by one version, or gives it back as it is. It sees one event alone, because a player's file
 * lacks the others, and it names no constant of the rules, because those may change again.
 */
export type Upgrade = (event: OldEvent) => OldEvent;

export interface Versioned {
  /** The first takes entries of version 1 to version 2, and so on. A released one never changes. */
  readonly upgrades?: readonly Upgrade[];
}

/** Marks an entry whose events have today's shape. Version 1 goes unsaid, as it did in the first release. */
export function stamped({ upgrades = [] }: Versioned, entry: Entry): Entry {
  return upgrades.length > 0 ? { ...entry, version: upgrades.length + 1 } : entry;
}

/** An entry of any earlier version, as today's rules would have written it. */
export function upcast(rules: Versioned, entry: Entry): Entry {
  const { upgrades = [] } = rules;
  const { version = 1 } = entry;
  if (version > upgrades.length + 1) {
    refuse(
      'newer-format',
      `The log has an entry of version ${version} and this Cantina reads up to ${upgrades.length + 1}, so update Cantina.`,
    );
  }
  const due = upgrades.slice(version - 1);
  if (due.length === 0) return entry;
  const events = entry.events.map((event) =>
    due.reduce<OldEvent>((so, upgrade) => upgrade(so), { ...event }),
  );
  return stamped(rules, { ...entry, events });
}
