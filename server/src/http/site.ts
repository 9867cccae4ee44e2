import { isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { z } from 'zod';
import { read } from '@cantina/shared/engine/fields.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { hostKeyHeader } from '@cantina/shared/protocol/messages.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { peerHeader } from '../cluster/relay.ts';
import type { Hosting } from '../host/hosting.ts';
import type { Rate } from '../rate.ts';
import type { Rooms } from '../room/rooms.ts';
import { refuseOversized } from '../table/envelope.ts';
import { cleanInvite, hashKey } from '../table/keys.ts';
import type { Tables } from '../table/tables.ts';

/** What the routes work with. */
export interface Site {
  readonly tables: Tables;
  readonly rooms: Rooms;
  readonly cluster: Cluster | undefined;
  readonly hostKeyHash: string;
  readonly trustProxy: boolean;
  /** Names this build of the browser's app, so that a page from another can tell. */
  readonly app: string | null;
  readonly rates: Record<'tables' | 'joins' | 'guesses', Rate>;
  readonly hosting: Hosting;
}

export type Env = { Bindings: HttpBindings; Variables: { invited?: Id } };
export type Call = Context<Env>;

/** The visitor's address, if another of our processes passed this request on. */
function relayedFor({ cluster }: Site, call: Call): string | undefined {
  const [token = '', visitor] = call.req.header(peerHeader)?.split(' ') ?? [];
  return visitor && cluster?.token && hashKey(token) === hashKey(cluster.token)
    ? decodeURIComponent(visitor)
    : undefined;
}

/** Whom a rate limit counts against. */
export function addressOf(site: Site, call: Call): string {
  const relayed = relayedFor(site, call);
  if (relayed) return relayed;
  // A proxy adds the address that it saw last. Anything before that is only the visitor's word.
  const forwarded = site.trustProxy
    ? call.req.header('x-forwarded-for')?.split(',').at(-1)?.trim()
    : undefined;
  const address = forwarded || call.env.incoming.socket.remoteAddress || 'unknown';
  if (!isIPv6(address) || address.includes('.')) return address;
  // One home has a whole /64 of IPv6 addresses to pick from.
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Only the key counts. A request through a tunnel arrives from this machine too. */
export async function isHost({ hostKeyHash, cluster }: Site, call: Call): Promise<boolean> {
  const key = call.req.header(hostKeyHeader);
  if (!key) return false;
  const hash = hashKey(key);
  return hash === hostKeyHash || (await cluster?.find(({ hostKey }) => hostKey === hash)) !== undefined;
}

function refuseStranger(): never {
  return refuse(
    'host-only',
    'Only the host can do that. Open the host link that Cantina printed when it started.',
  );
}

export async function requireHost(site: Site, call: Call): Promise<void> {
  if (!(await isHost(site, call))) refuseStranger();
}

export async function requireFounder(site: Site, call: Call): Promise<void> {
  // Whatever others do from the same address, the host is never locked out.
  if (await isHost(site, call)) return;
  if (site.hosting.hostOnly) refuseStranger();
  site.rates.tables.take(addressOf(site, call));
}

/** The table that the path's invitation code names. A cluster asks first, and the route is given the same answer. */
export async function invited(site: Site, call: Call): Promise<Id> {
  const known = call.get('invited');
  if (known) return known;
  const [{ guesses }, address] = [site.rates, addressOf(site, call)];
  guesses.check(address);
  const table = await site.tables.store.tableWithInvite(cleanInvite(call.req.param('invite') ?? ''));
  // Again, or a right guess among thousands sent together would get through.
  guesses.check(address);
  if (table) {
    call.set('invited', table);
    return table;
  }
  guesses.take(address);
  return refuse(
    'no-invite',
    'No table has that invitation code. Check it, or ask the MC for the newest one.',
  );
}

/** Leaves the connection open if the reader stops early, so that a refusal can still be sent. */
export function bodyStream(call: Call): AsyncIterable<Uint8Array> {
  return call.env.incoming.iterator({ destroyOnReturn: false });
}

export async function bodyBytes(call: Call, most: number, refuseBig: () => never): Promise<Buffer> {
  if (Number(call.req.header('content-length')) > most) refuseBig();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bodyStream(call)) {
    size += chunk.length;
    if (size > most) refuseBig();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function bodyJson(call: Call): Promise<unknown> {
  const text = (await bodyBytes(call, 2 * limits.intentBytes, refuseOversized)).toString().trim();
  try {
    return JSON.parse(text || '{}');
  } catch {
    return refuse('malformed', 'The body of the request is not JSON.');
  }
}

export async function body<T>(call: Call, schema: z.ZodType<T>): Promise<T> {
  return read(schema, await bodyJson(call), 'body');
}
