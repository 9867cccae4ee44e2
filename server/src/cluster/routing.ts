import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Hono, type MiddlewareHandler } from 'hono';
import type { Id } from '@cantina/shared/engine/records.ts';
import { addressOf, invited, type Call, type Env, type Site } from '../http/site.ts';
import { Elsewhere, type Cluster } from './cluster.ts';
import { peerHeader, relayRequest, relaySocket } from './relay.ts';

/** Longer than it takes for a dead owner's lease to run out. */
const patienceMs = 8000;

/** Passes each request about a table to the process that owns it, so a load balancer needs no rules. */
export function ownerRoutes(site: Site, cluster: Cluster): Hono<Env> {
  const toOwner =
    (tableOf: (call: Call) => Id | Promise<Id>): MiddlewareHandler<Env> =>
    async (call, next) => {
      const table = await tableOf(call);
      for (const deadline = performance.now() + patienceMs; ; await sleep(200)) {
        try {
          await site.tables.use(table, () => undefined);
          break;
        } catch (error) {
          if (!(error instanceof Elsewhere) || performance.now() > deadline) throw error;
          // One hop at most, so that two processes never pass a request back and forth.
          if (error.owner && call.req.header(peerHeader)) throw error;
          const peer = await cluster.find(({ token }) => token === error.owner);
          // An owner at our own address is this process before a crash, and its lease will run out.
          const reply =
            peer &&
            peer.address !== cluster.address &&
            (await relayRequest(call.env.incoming, peer, addressOf(site, call)));
          if (reply) return reply;
        }
      }
      return next();
    };
  const named = toOwner((call) => call.req.param('table') ?? '');
  return new Hono<Env>()
    .use('/tables/:table/*', named)
    .use('/host/tables/:table/*', named)
    .use(
      '/invites/:invite/*',
      toOwner((call) => invited(site, call)),
    );
}

/** The same for sockets, whose addresses are /<process>/<room>. */
export function routeSockets(http: Server, cluster: Cluster, ownName: () => string): void {
  const local = http.listeners('upgrade');
  http
    .removeAllListeners('upgrade')
    .on('upgrade', (incoming: IncomingMessage, socket: Duplex, head: Buffer) => {
      const wanted = /\/([\w-]+)\/[\w-]+\?/.exec(incoming.url ?? '')?.[1];
      if (wanted === ownName() || incoming.headers[peerHeader]) {
        return local.forEach((listener) => listener.call(http, incoming, socket, head));
      }
      socket.on('error', () => undefined);
      cluster
        .find(({ name }) => name === wanted)
        .then((peer) => (peer ? relaySocket(incoming, socket, head, peer) : socket.destroy()))
        .catch(() => socket.destroy());
    });
}
