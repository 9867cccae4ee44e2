import type { Role } from '../engine/audience.ts';
import type { Intent } from '../engine/entry.ts';
import type { FeedItem } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { Problem } from '../engine/refusal.ts';
import type { ChapterEdits, Moment } from '../table/moments/state.ts';
import type { PackProblem } from '../packs/problems.ts';
import type { Outdated } from '../table/pack-holders.ts';
import type { Pack } from '../table/packs.ts';
import type { ReplyTo } from '../table/reply.ts';
import type { Settings } from '../table/state.ts';

/** The socket's `intent` message, and the body of the intents route. */
export interface Envelope {
  readonly id: string;
  readonly intent: Intent;
  readonly replyTo?: ReplyTo | undefined;
}

/** The socket's `ack` message. It follows the patch that shows the action. */
export interface Ack {
  readonly id: string | null;
  readonly error?: Problem;
}

/** Refusals that say "not now" rather than "no". Sending the same envelope again is safe. */
export const retryCodes: readonly string[] = ['not-saved', 'too-fast'];

/** How many feed items the live state holds, and a page of older ones too. */
export const feedPageSize = 40;

/** How often the server checks each socket. Either end gives up after two, which is under ten seconds. */
export const beatMs = 4800;

export const hostKeyHeader = 'Cantina-Host-Key';

/** Sent by Cantina's own pages. A browser lets no other site's page send it. */
export const pageHeader = 'Cantina-Page';

export interface FeedPage {
  readonly items: FeedItem[];
  readonly more: boolean;
}

export interface NewTable {
  readonly table: Id;
  readonly key: string;
  readonly invite: string;
}

export interface NewSeat {
  readonly table: Id;
  readonly seat: Id;
  readonly key: string;
  /** The key works once the MC has let them in. */
  readonly waiting?: true;
}

export interface TableSummary {
  readonly id: Id;
  readonly name: string;
  readonly ruleset: Id;
  readonly invite: string;
  readonly entries: number;
  readonly createdAt: string;
  readonly playedAt: string;
}

export interface Doorstep {
  readonly table: Id;
  readonly name: string;
  readonly game: string;
  readonly ruleset: Id;
  readonly door: Settings['door'];
  readonly seats: readonly { id: Id; name: string; characters: readonly string[] }[];
}

export interface Access {
  readonly name: string;
  readonly ruleset: Id;
  readonly seat: Id | null;
  readonly role: Role;
  /** For the player who looks after a storyteller's table. */
  readonly owner?: true;
  /** For a shared link that is either of these. */
  readonly revealed?: true;
  readonly anonymous?: true;
}

/** One seat's own moments of one session, and what has been said about its chapter. */
export interface Caught {
  readonly session: number;
  /** `about` is what happened, as the table was told it. */
  readonly moments: readonly (Moment & { readonly about: string; readonly secret: boolean })[];
  readonly edits: ChapterEdits;
}

export interface Addresses {
  /** From `--public-url` or a tunnel. */
  readonly publicUrl: string | null;
  readonly networkUrl: string | null;
}

export interface Invitation extends Addresses {
  readonly invite: string;
}

/** One of a seat's keys. */
export interface Device {
  readonly id: Id;
  readonly name: string;
  /** When it last opened the table, to within an hour. */
  readonly seen: number | null;
  /** Whether it is the one that asked. */
  readonly current: boolean;
}

export interface Share {
  readonly id: Id;
  readonly revealed: boolean;
  /** Absent if not. */
  readonly anonymous?: true;
  readonly createdAt: number;
}

/** The reply to adding or checking a pack that is good. */
export interface PackAccepted {
  readonly pack: Pack;
  /** Such as "1 playbook and 5 moves". */
  readonly contents: string;
  readonly change: 'new' | 'changed' | 'none';
  /** Those who have just been given the pack's newest, and those who still hold an earlier version. */
  readonly updated: readonly Outdated[];
  readonly outdated: readonly Outdated[];
}

/** The `error` of a refusal with the code `bad-pack`. */
export interface PackRefused extends Problem {
  readonly problems: readonly PackProblem[];
}

export interface ServerInfo {
  readonly mayCreate: boolean;
  readonly isHost: boolean;
}

/** Everything after the # stays in the browser, so keys never reach a server's or proxy's logs. */
export const links = {
  join: (invite: string): string => `#/join/${invite}`,
  seat: (table: Id, key: string): string => `#/seat/${table}/${key}`,
  host: (key: string): string => `#/host/${key}`,
  shared: (table: Id, key: string): string => `#/shared/${table}/${key}`,
};

/** What an adventure's file brought that the table did not have. */
export interface AdventuresAdded {
  readonly adventures: readonly { readonly id: Id; readonly title: string }[];
  readonly cards: number;
  readonly pictures: number;
}
