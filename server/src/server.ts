import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { limits } from '@cantina/shared/engine/limits.ts';
import type { Addresses } from '@cantina/shared/protocol/messages.ts';
import { createApp } from './http/app.ts';
import type { LogStore } from './log/store.ts';
import { Rate } from './rate.ts';
import { Rooms } from './room/rooms.ts';
import { hashKey, newKey } from './table/keys.ts';
import { Tables } from './table/tables.ts';

export interface ServerOptions {
  readonly store: LogStore;
  readonly clientFolder: string;
  readonly port: number;
  readonly host?: string | undefined;
  readonly hostOnly?: boolean | undefined;
  readonly trustProxy?: boolean | undefined;
  readonly intentsPerSecond?: number | undefined;
}

export interface RunningServer {
  readonly localUrl: string;
  /** Good for this run only, and never stored. */
  readonly hostKey: string;
  addresses: Addresses;
  close(): Promise<void>;
}

/** The address that a phone on the same Wi-Fi most likely reaches, ahead of any from Docker or a VPN. */
function homeAddress(): string | undefined {
  const rank = (name: string, address: string): number =>
    (/^(docker|br-|veth|vEthernet|vmnet|vbox|virtualbox|utun|tun|tailscale)/i.test(name) ? 2 : 0) +
    (address.startsWith('192.168.') ? 0 : 1);
  return Object.entries(networkInterfaces())
    .flatMap(([name, list]) => (list ?? []).map((each) => ({ ...each, rank: rank(name, each.address) })))
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => a.rank - b.rank)[0]?.address;
}

function urlsFor(host: string | undefined, port: number): { localUrl: string; networkUrl: string | null } {
  const url = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  if (host && host !== '0.0.0.0' && host !== '::') {
    return { localUrl: url(host), networkUrl: /^(localhost|127\.|::1$)/.test(host) ? null : url(host) };
  }
  const home = homeAddress();
  return { localUrl: url('localhost'), networkUrl: home ? url(home) : null };
}

/** The name of the page's first script. It holds a hash of all the others, so any upgrade changes it. */
function appIn(clientFolder: string): string | null {
  const page = join(clientFolder, 'index.html');
  return (existsSync(page) && /assets\/index-[\w-]+\.js/.exec(readFileSync(page, 'utf8'))?.[0]) || null;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, hostOnly = false, trustProxy = false } = options;
  // A long import may take longer to upload than Node's five minutes.
  const http = createServer({ requestTimeout: 60 * 60 * 1000 });
  const tables = new Tables(store, options.intentsPerSecond ?? limits.intentsPerSecond);
  const rooms = new Rooms(http, tables);
  const hostKey = newKey();
  const rates = {
    tables: new Rate(1, 200, 'That is a lot of new tables. Wait a minute and try again.'),
    joins: new Rate(2, 300, 'That is a lot of people joining. Wait a minute and try again.'),
    guesses: new Rate(0.5, 60, 'Too many wrong codes were tried. Wait a minute and try again.'),
  };
  const site = {
    tables,
    rooms,
    rates,
    hostOnly,
    trustProxy,
    app: appIn(options.clientFolder),
    hostKeyHash: hashKey(hostKey),
    addresses: (): Addresses => running.addresses,
  };
  http.on('request', getRequestListener(createApp(site, options.clientFolder).fetch));
  await rooms.listen(options.port, options.host);

  const bound = http.address();
  const { localUrl, networkUrl } = urlsFor(
    options.host,
    typeof bound === 'object' && bound ? bound.port : options.port,
  );
  const running: RunningServer = {
    localUrl,
    hostKey,
    addresses: { publicUrl: null, networkUrl },
    async close() {
      await tables.drain();
      await rooms.close();
      http.closeAllConnections();
      await store.close();
    },
  };
  return running;
}
