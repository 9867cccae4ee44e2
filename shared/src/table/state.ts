import type { Role, Viewer } from '../engine/audience.ts';
import type { Event } from '../engine/entry.ts';
import type { ById, Id } from '../engine/records.ts';
import type { Writing } from './adventures/state.ts';
import type { BookWords } from './book/words.ts';
import type { Clock, Knock, Note, Prepared, Scene, StoryEvent, TableEvent } from './events.ts';
import type { Looks } from './looks/state.ts';
import type { Remembering } from './moments/state.ts';
import type { Pack } from './packs.ts';
import type { Sheets } from './pictures/sheet.ts';
import type { Told } from './storyteller/state.ts';
import type { Belongings, HeroNote } from './things/state.ts';
import type { Vote } from './votes/state.ts';

export interface Seat {
  readonly id: Id;
  readonly name: string;
  readonly role: Role;
  readonly bot: boolean;
  readonly muted: boolean;
  /** Removed seats stay, so that old lines keep their names. */
  readonly removed: boolean;
  readonly steppedOut: boolean;
  readonly signal: 'hand' | 'oops' | null;
  /** Which of the seat's characters the hand is up for, if it said. */
  readonly handFor?: Id | undefined;
  /** Their answer to the oops that is up, at a storyteller's table. */
  readonly agrees?: boolean | undefined;
  /** Someone who cannot read yet sits here, and is shown a few big pictures. */
  readonly little?: boolean;
}

export interface Settings {
  readonly askFirst: boolean;
  readonly realDice: boolean;
  readonly whispers: boolean;
  readonly sketching: boolean;
  readonly door: 'open' | 'ask' | 'locked';
  /** On, if left out. */
  readonly cheers?: boolean;
}

/** The people and their arrangements. Undo leaves all of this alone. */
export interface Table extends Looks, Remembering, Sheets, Writing {
  readonly name: string;
  readonly ruleset: Id;
  readonly settings: Settings;
  readonly seats: ById<Seat>;
  /** The player who started it, if it began with a storyteller. */
  readonly owner?: Id;
  /** By seat, so that an anonymous link can leave them out too. No screen is sent them. */
  readonly formerNames: ById<readonly string[]>;
  readonly session: { readonly number: number; readonly open: boolean; readonly note: string };
  readonly paused: boolean;
  readonly spotlight: Id | null;
  readonly sittingOut: readonly Id[];
  /** Every picture that the table has been shown, by hash. */
  readonly shown: readonly string[];
  readonly packs: ById<Pack>;
  /** Pictures that wait for the MC, by hash. Anyone else sees only their own. */
  readonly handedIn: ById<{ readonly seat: Id; readonly name: string }>;
  /** By `noteKey`. Anyone but the MC sees only their own. */
  readonly heroNotes: ById<HeroNote>;
  /** It is fetched when it is opened, and never travels with a screen. */
  readonly book: BookWords;
  // The rest is the MC's alone.
  /** The link to the family's call. */
  readonly call?: string;
  readonly secretPacks: ById<Pack>;
  readonly knocks: ById<Knock>;
  readonly notes: ById<Note>;
  readonly prepared: ById<Prepared>;
  readonly pictures: ById<string>;
  readonly keptDice: ById<readonly number[]>;
}

export interface Story extends Belongings, Told {
  readonly scene: Scene | null;
  readonly vote?: Vote;
  readonly clocks: ById<Clock>;
  /** How many of each character's actions have rolled, which names their next dice. Only the MC's view has it. */
  readonly rolls?: ById<number>;
}

/** A view has this same shape, with the secrets absent. */
export interface State<Game = unknown> {
  readonly table: Table;
  readonly story: Story;
  readonly game: Game;
}

export function isTableEvent(event: Event): event is TableEvent {
  return event.type.startsWith('table.');
}

export function isStoryEvent(event: Event): event is StoryEvent {
  return event.type.startsWith('story.');
}

export function presentSeats(table: Table): Seat[] {
  return Object.values(table.seats).filter((seat) => !seat.removed);
}

export function mcOf(table: Table): Seat | undefined {
  return presentSeats(table).find((seat) => seat.role === 'mc');
}

/** Whether the storyteller has the MC's seat. */
export function isTold({ seats }: Pick<Table, 'seats'>): boolean {
  for (const id in seats) if (seats[id]?.role === 'mc') return seats[id].bot;
  return false;
}

/** Whoever has the MC's seat, at the start of a sentence or inside one. */
export function teller(table: Table, article: 'The' | 'the' = 'The'): string {
  return `${article} ${isTold(table) ? 'storyteller' : 'MC'}`;
}

export function viewerOf(seat: Seat): Viewer {
  return { seat: seat.id, role: seat.role };
}

export const formerMc = 'Former MC';

export function isMcTitle(name: string): boolean {
  return /^(the )?m\.? ?c\.?$/i.test(name);
}

/** Only the MC goes by that title, or someone else would be sent their whispers. */
function shownName({ name, role, bot }: Seat): string {
  if (role === 'mc' && bot) return 'The storyteller';
  return role === 'mc' || !isMcTitle(name) ? name : role === 'player' ? 'Player' : 'Watcher';
}

/** Two people may share a name, so the later one gets a number wherever they must be told apart. */
export function seatName(table: Table, id: Id): string {
  const seat = table.seats[id];
  if (!seat) return 'Someone';
  const name = shownName(seat);
  const place = Object.values(table.seats)
    .filter((other) => shownName(other) === name && (!other.removed || other === seat))
    .indexOf(seat);
  return place > 0 ? `${name} (${place + 1})` : name;
}

/** Why the game itself is standing still, if it is. */
export function standstill(table: Table): string | undefined {
  if (table.paused) return `The game is paused.${isTold(table) ? '' : ' The MC will start it again.'}`;
  if (table.session.open) return undefined;
  const who = table.owner && isTold(table) ? seatName(table, table.owner) : 'The MC';
  return `The table has stopped for tonight. ${who} starts the next session.`;
}
