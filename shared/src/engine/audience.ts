import { isPermanent, type Entry, type Event } from './entry.ts';
import type { Id } from './records.ts';

export type Role = 'mc' | 'player' | 'watcher';

export interface Viewer {
  readonly seat: Id | null;
  readonly role: Role;
  /** For a shared replay: shows the game's secrets, but never private chat or notes. */
  readonly revealed?: boolean | undefined;
  /** For a link or a page that leaves the family: no chat, and nothing of who the people are. */
  readonly anonymous?: boolean | undefined;
}

export const onlooker: Viewer = { seat: null, role: 'watcher' };
export const omniscient: Viewer = { seat: null, role: 'mc' };

/** Whether a viewer is in on a secret of the game that these seats share with the MC. */
export function knows(viewer: Viewer, seats: readonly Id[] = []): boolean {
  return viewer.revealed === true || isAmong(viewer, seats);
}

function isAmong(viewer: Viewer, seats: readonly Id[]): boolean {
  return viewer.role === 'mc' || (viewer.seat !== null && seats.includes(viewer.seat));
}

const aboutPeople = new Set([
  'table.chatted',
  'table.seat-renamed',
  'table.seat-muted',
  'table.little-one-set',
]);

export function sees(viewer: Viewer, event: Event): boolean {
  if (viewer.anonymous && aboutPeople.has(event.type)) return false;
  if (!event.secret) return true;
  // An undo is secret only when it takes back the game's secrets, so it travels with them.
  const personal = isPermanent(event) && event.type !== 'table.restored';
  return personal ? isAmong(viewer, event.secret) : knows(viewer, event.secret);
}

export function seesAny(viewer: Viewer, entry: Entry): boolean {
  return entry.events.some((event) => sees(viewer, event));
}

/** The smallest audience that takes in everyone who saw one of these events. */
export function jointAudience(events: readonly Event[]): Id[] | undefined {
  if (events.some((event) => !event.secret)) return undefined;
  return [...new Set(events.flatMap((event) => event.secret ?? []))];
}
