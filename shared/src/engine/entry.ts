import type { Id } from './records.ts';

export interface Intent {
  readonly type: string;
  readonly [field: string]: unknown;
}

export interface Event {
  readonly type: string;
  /** Absent: everyone sees it. Present: the MC and these seats. */
  readonly secret?: readonly Id[] | undefined;
}

/** All that one intent did. Its number and its intent id never leave the server. */
export interface Entry {
  readonly id: Id;
  readonly actor: Id | null;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly events: readonly Event[];
  /** The shape of its events; see `upcast`. Absent is 1. */
  readonly version?: number | undefined;
}

/** Events named `table.…` stand outside undo and belong to the people, not the story. */
export function isPermanent(event: Event): boolean {
  return event.type.startsWith('table.');
}

export function isUndoable(entry: Entry): boolean {
  return !entry.events.every(isPermanent);
}

export interface Restoration extends Event {
  readonly type: 'table.restored';
  readonly to: Id;
  readonly redo: boolean;
}

export function isRestoration(event: Event): event is Restoration {
  return event.type === 'table.restored';
}

export function restorationIn(entry: Entry): Restoration | undefined {
  return entry.events.find(isRestoration);
}
