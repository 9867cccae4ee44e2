import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import type { Random } from '@cantina/shared/engine/dice.ts';
import type { Addresses } from '@cantina/shared/protocol/messages.ts';
import { urlsFor } from './addresses.ts';
import { Cluster } from './cluster/cluster.ts';
import { routeSockets } from './cluster/routing.ts';
import { createApp } from './http/app.ts';
import type { Site } from './http/site.ts';
import { openStore, type Location } from './log/open.ts';
import { PostgresStore } from './log/postgres/store.ts';
import { Rate } from './rate.ts';
import { logger } from './report.ts';
import { Rooms } from './room/rooms.ts';
import { hashKey, newKey } from './table/keys.ts';
import type { Pace } from './table/storytelling.ts';
import { Tables } from './table/tables.ts';
import { version } from './version.ts';

export interface ServerOptions extends Location {
  readonly clientFolder: string;
  readonly port: number;
  readonly host?: string | undefined;
  readonly hostOnly?: boolean | undefined;
  readonly hostKey?: string | undefined;
  readonly trustProxy?: boolean | undefined;
  readonly intentsPerSecond: number;
  readonly metricsPort?: number | undefined;
  readonly redisUrl?: string | undefined;
  readonly peerUrl?: string | undefined;
}

/** What tests replace. Only a program that imports this one can: no flag, variable or request leads here. */
export interface Injected {
  readonly dice?: Random;
  readonly leaseMs?: number;
  readonly pace?: Partial<Pace>;
}

export interface RunningServer {
  readonly localUrl: string;
  /** Unless the host chose it, it is good for this run only. */
  readonly hostKey: string;
  addresses: Addresses;
  close(): Promise<void>;
}

/** The name of the page's first script. It holds a hash of all the others, so any upgrade changes it. */
function appIn(clientFolder: string): string | null {
  const page = join(clientFolder, 'index.html');
  return (existsSync(page) && /assets\/index-[\w-]+\.js/.exec(readFileSync(page, 'utf8'))?.[0]) || null;
}

export async function startServer(options: ServerOptions, injected: Injected = {}): Promise<RunningServer> {
  const { hostOnly = false, trustProxy = false, hostKey = newKey(), host, redisUrl, metricsPort } = options;
  const store = await openStore(options);
  const redis = redisUrl ? await (await import('./room/redis.ts')).connectRedis(redisUrl) : undefined;
  // A long import may take longer to upload than Node's five minutes.
  const http = createServer({ requestTimeout: 60 * 60 * 1000 });
  const cluster: Cluster | undefined =
    store instanceof PostgresStore
      ? new Cluster(
          store,
          { deposed: () => tables.abandon(), buried: (name) => rooms.forget(name) },
          injected.leaseMs,
        )
      : undefined;
  const tables: Tables = new Tables(store, options.intentsPerSecond, cluster, injected.dice, injected.pace);
  const rooms: Rooms = new Rooms(http, tables, redis);
  const site: Site = {
    tables,
    rooms,
    cluster,
    rates: {
      tables: new Rate(1, 200, 'That is a lot of new tables. Wait a minute and try again.'),
      joins: new Rate(2, 300, 'That is a lot of people joining. Wait a minute and try again.'),
      guesses: new Rate(0.5, 60, 'Too many wrong codes were tried. Wait a minute and try again.'),
    },
    hostOnly,
    trustProxy,
    app: appIn(options.clientFolder),
    hostKeyHash: hashKey(hostKey),
    addresses: () => running.addresses,
  };
  if (cluster) routeSockets(http, cluster, () => rooms.processName);
  http.on('request', getRequestListener(createApp(site, options.clientFolder).fetch));
  const metrics =
    metricsPort === undefined
      ? undefined
      : await (await import('./metrics.ts')).serveMetrics(tables, metricsPort, host);
  await rooms.shareRates(site.rates);
  await rooms.listen(options.port, host);

  const bound = http.address();
  const port = typeof bound === 'object' && bound ? bound.port : options.port;
  const { localUrl, networkUrl } = urlsFor(host, port);
  const running: RunningServer = {
    localUrl,
    hostKey,
    addresses: { publicUrl: null, networkUrl },
    async close() {
      logger.info('Stopping');
      await tables.drain();
      await rooms.close();
      await cluster?.leave();
      http.closeAllConnections();
      metrics?.close();
      await store.close();
    },
  };
  const address = options.peerUrl ?? networkUrl ?? localUrl;
  await cluster?.join({ name: rooms.processName, address, hostKey: site.hostKeyHash });
  logger.info({ version, port }, 'Serving');
  return running;
}
