import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import type { Random } from '@cantina/shared/engine/dice.ts';
import { Cluster } from './cluster/cluster.ts';
import { routeSockets } from './cluster/routing.ts';
import { Hosting, type HostingOptions, type StandIns } from './host/hosting.ts';
import { createApp } from './http/app.ts';
import type { Site } from './http/site.ts';
import { openStore, usesPostgres } from './log/open.ts';
import { PostgresStore } from './log/postgres/store.ts';
import { checkAfterCrash } from './log/sqlite/file.ts';
import { Rate } from './rate.ts';
import { logger } from './report.ts';
import { Rooms } from './room/rooms.ts';
import { hashKey, newKey } from './table/keys.ts';
import type { Pace } from './table/storytelling.ts';
import { Tables } from './table/tables.ts';
import { version } from './version.ts';

export interface ServerOptions extends HostingOptions {
  readonly clientFolder: string;
  readonly port: number;
  readonly hostKey?: string | undefined;
  readonly trustProxy?: boolean | undefined;
  readonly intentsPerSecond: number;
  readonly metricsPort?: number | undefined;
  readonly peerUrl?: string | undefined;
}

/** What tests replace. Only a program that imports this one can: no flag, variable or request leads here. */
export interface Injected extends StandIns {
  readonly dice?: Random;
  readonly leaseMs?: number;
  readonly pace?: Partial<Pace>;
}

export interface RunningServer {
  readonly localUrl: string;
  /** Unless the host chose it, it is good for this run only. */
  readonly hostKey: string;
  readonly hosting: Hosting;
  close(): Promise<void>;
}

/** The name of the page's first script. It holds a hash of all the others, so any upgrade changes it. */
function appIn(clientFolder: string): string | null {
  const page = join(clientFolder, 'index.html');
  return (existsSync(page) && /assets\/index-[\w-]+\.js/.exec(readFileSync(page, 'utf8'))?.[0]) || null;
}

export async function startServer(options: ServerOptions, injected: Injected = {}): Promise<RunningServer> {
  const { trustProxy = false, hostKey = newKey(), host, redisUrl, metricsPort } = options;
  if (!usesPostgres(options)) checkAfterCrash(options.data);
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
  const hosting = new Hosting(options, store, injected);
  const site: Site = {
    tables,
    rooms,
    cluster,
    rates: {
      tables: new Rate(1, 200, 'That is a lot of new tables. Wait a minute and try again.'),
      joins: new Rate(2, 300, 'That is a lot of people joining. Wait a minute and try again.'),
      guesses: new Rate(0.5, 60, 'Too many wrong codes were tried. Wait a minute and try again.'),
    },
    trustProxy,
    app: appIn(options.clientFolder),
    hostKeyHash: hashKey(hostKey),
    hosting,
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
  hosting.port = port;
  const { localUrl } = hosting;
  const running: RunningServer = {
    localUrl,
    hostKey,
    hosting,
    async close() {
      logger.info('Stopping');
      await tables.drain();
      await rooms.close();
      await cluster?.leave();
      http.closeAllConnections();
      metrics?.close();
      await hosting.close();
      await store.close();
    },
  };
  const address = options.peerUrl ?? hosting.peerUrl;
  await cluster?.join({ name: rooms.processName, address, hostKey: site.hostKeyHash });
  void hosting.backups?.ifChanged();
  logger.info({ version, port }, 'Serving');
  return running;
}
