import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import type { TunnelStatus } from '@cantina/shared/protocol/host.ts';
import { links } from '@cantina/shared/protocol/messages.ts';
import { howToInstall } from '../host/cloudflared.ts';
import type { Tunnel } from '../host/tunnel.ts';
import { nameOf } from '../log/open.ts';
import { logger, report } from '../report.ts';
import type { Injected, RunningServer, ServerOptions } from '../server.ts';
import {
  backupsFlag,
  databaseUrlFlag,
  dataFlag,
  diskLimitFlag,
  flag,
  oneOf,
  peerAddress,
  portFlag,
  publicUrlFlag,
  wholeNumber,
} from './flags.ts';

interface Flags extends Omit<ServerOptions, 'clientFolder'> {
  readonly share?: boolean;
  readonly logLevel: string;
  readonly open: boolean;
}

function explainListening(error: unknown, { host, ...flags }: Flags): never {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  const port = error instanceof Error && 'port' in error ? Number(error.port) : flags.port;
  const option = port === flags.port ? '--port' : '--metrics-port';
  if (code === 'EADDRINUSE')
    refuse(
      'busy',
      `Port ${port} is in use, perhaps by another Cantina; close that or use ${option} ${port + 1}.`,
    );
  if (code === 'EACCES') refuse('busy', `This user may not open port ${port}; try ${option} 2567.`);
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND')
    refuse('bad-host', `This machine has no address ${host}.`);
  throw error;
}

/** Waits a while for the first connection. The home network need not wait for ever. */
async function share(tunnel: Tunnel): Promise<void> {
  const settled = new Promise<void>((resolve, reject) => {
    const fail = (message: string): void => reject(new Refusal('no-tunnel', message));
    tunnel.on('change', ({ state }) => {
      if (state === 'missing')
        fail(`--share needs the cloudflared program, so ${howToInstall} and try again.`);
      if (state === 'open') resolve();
    });
    tunnel.once('exit', () =>
      fail(`cloudflared stopped before it opened a tunnel (${tunnel.status.cause}).`),
    );
  });
  tunnel.open();
  await Promise.race([settled, sleep(8000)]);
}

function tell({ state, url, cause }: TunnelStatus): void {
  if (state === 'open') console.log(`Other homes can join at ${url}`);
  if (state === 'down')
    console.error(
      `The tunnel has closed or is down (${cause}), so other homes cannot join. Cantina keeps trying.`,
    );
}

function greet({ localUrl, hostKey, hosting }: RunningServer, flags: Flags): void {
  const { addresses, tunnel } = hosting;
  const otherwise = tunnel.isWanted
    ? 'not connected yet, so they cannot join; Cantina keeps trying'
    : 'tap Invite other homes at your table';
  const rows = [
    ['Open', localUrl],
    ['Home network', addresses.networkUrl],
    ['Other homes', addresses.publicUrl ?? otherwise],
    // A service's output is kept, so a key that outlives this run stays out of it.
    ['Host link', `${localUrl}${links.host(flags.hostKey ? '<your host key>' : hostKey)}`],
    ['Saved in', nameOf(flags)],
  ];
  const table = rows.flatMap(([label, value]) => (value ? `  ${label?.padEnd(14)}${value}` : []));
  const advice = 'The host link opens every table as its MC, so keep it to yourself. Ctrl+C stops Cantina.';
  console.log(['Cantina is open.', '', ...table, '', advice].join('\n'));
}

async function serve(flags: Flags, clientFolder: string, injected: Injected): Promise<void> {
  const { startServer } = await import('../server.ts');
  logger.level = flags.logLevel;
  const options = { ...flags, clientFolder, hostOnly: flags.hostOnly || flags.share };
  const server = await startServer(options, injected).catch((error: unknown) =>
    explainListening(error, flags),
  );
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      // A silent database must not hold up a stop. What was not answered is sent again by its page.
      setTimeout(() => process.exit(1), 9000);
      void server.close().finally(() => process.exit(0));
    });
  }

  // One library's stray promise must not end everyone's game.
  process.on('unhandledRejection', (error) => report('Something went wrong', error));

  const { tunnel } = server.hosting;
  if (flags.share) await share(tunnel);
  tunnel.on('change', tell);
  greet(server, flags);
  if (!flags.open || !process.stdout.isTTY) return;
  const { default: open } = await import('open');
  // With no browser to open, the printed address still works.
  const opener = await open(`${server.localUrl}${links.host(server.hostKey)}`).catch(() => undefined);
  opener?.once('error', () => undefined);
}

export function addServe(program: Command, clientFolder: string, injected: Injected): void {
  program
    .command('serve')
    .description('serve the app, the API and the sockets on one port')
    .addOption(portFlag())
    .addOption(flag('--host <address>', 'listen on this address only, in place of all'))
    .addOption(
      flag('--home-address <name>', 'the network adapter, or its address, to name in invitations').argParser(
        (text) => text.trim(),
      ),
    )
    .addOption(dataFlag())
    .addOption(backupsFlag())
    .addOption(diskLimitFlag())
    .addOption(databaseUrlFlag())
    .addOption(
      flag('--redis-url <url>', 'the Redis that several processes share').argParser((text) => text.trim()),
    )
    .addOption(flag('--peer-url <url>', 'where the other processes reach this one').argParser(peerAddress))
    .addOption(publicUrlFlag())
    .addOption(flag('--share', 'open a tunnel with cloudflared, so that other homes can join'))
    .addOption(
      flag('--tunnel-token <token>', 'a named tunnel’s token, whose address is --public-url').argParser(
        (text) => text.trim().split(/\s+/).at(-1),
      ),
    )
    .addOption(flag('--cloudflared <path>', 'where that program is').default('cloudflared'))
    .addOption(flag('--host-only', 'let only the host create tables, as --share does'))
    .addOption(flag('--host-key <key>', 'a lasting key for the host link, which is then not printed'))
    .addOption(flag('--trust-proxy', 'take each visitor’s address from X-Forwarded-For'))
    .addOption(
      flag('--intents-per-second <number>', 'how fast one seat may act')
        .default(limits.intentsPerSecond)
        .argParser(wholeNumber(1, 1_000_000)),
    )
    .addOption(
      flag('--metrics-port <number>', 'serve Prometheus metrics at /metrics on this port').argParser(
        wholeNumber(1, 65535),
      ),
    )
    .addOption(
      flag('--log-level <level>', 'info adds a line for each request')
        .default('warn')
        .argParser(oneOf('error', 'warn', 'info')),
    )
    .addOption(flag('--no-open', 'do not open a browser'))
    .action((flags: Flags, command: Command) => {
      if (flags.tunnelToken && !flags.publicUrl)
        command.error('--tunnel-token needs that tunnel’s address, as --public-url');
      if (flags.databaseUrl && (flags.diskLimit ?? flags.backups))
        command.error('--disk-limit and --backups are for a data folder, and not for PostgreSQL');
      if (flags.share && flags.publicUrl && !flags.tunnelToken)
        command.error('--share makes its own address, so leave out --public-url');
      if (flags.redisUrl && !flags.databaseUrl)
        command.error('--redis-url is for several processes, which also need --database-url');
      if (flags.hostKey !== undefined && !/^\w{24,200}$/.test(flags.hostKey))
        command.error('--host-key takes 24 to 200 letters and digits, such as from “openssl rand -hex 20”');
      return serve(flags, clientFolder, injected);
    });
}
