import type { Command } from 'commander';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { links } from '@cantina/shared/protocol/messages.ts';
import { nameOf } from '../log/open.ts';
import { logger, report } from '../report.ts';
import type { Injected, RunningServer, ServerOptions } from '../server.ts';
import { openTunnel } from '../tunnel.ts';
import {
  databaseUrlFlag,
  dataFlag,
  flag,
  oneOf,
  peerAddress,
  portFlag,
  publicUrlFlag,
  wholeNumber,
} from './flags.ts';

interface Flags extends Omit<ServerOptions, 'clientFolder'> {
  readonly publicUrl?: string;
  readonly share?: boolean;
  readonly cloudflared: string;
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

function greet({ localUrl, hostKey, addresses }: RunningServer, flags: Flags): void {
  const rows = [
    ['Open', localUrl],
    ['Home network', addresses.networkUrl],
    ['Other homes', addresses.publicUrl ?? 'start with --share to invite them'],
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
  const publish = (publicUrl: string | null): void => {
    server.addresses = { ...server.addresses, publicUrl };
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      // A silent database must not hold up a stop. What was not answered is sent again by its page.
      setTimeout(() => process.exit(1), 9000);
      void server.close().finally(() => process.exit(0));
    });
  }

  // One library's stray promise must not end everyone's game.
  process.on('unhandledRejection', (error) => report('Something went wrong', error));

  publish(flags.publicUrl ?? null);
  if (flags.share) {
    const tunnel = await openTunnel(flags.cloudflared, server.localUrl, () => {
      publish(null);
      console.error('The tunnel has closed, so other homes cannot connect until you start Cantina again.');
    });
    publish(tunnel.url);
  }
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
    .addOption(dataFlag())
    .addOption(databaseUrlFlag())
    .addOption(
      flag('--redis-url <url>', 'the Redis that several processes share').argParser((text) => text.trim()),
    )
    .addOption(flag('--peer-url <url>', 'where the other processes reach this one').argParser(peerAddress))
    .addOption(publicUrlFlag())
    .addOption(flag('--share', 'open a tunnel with cloudflared, so that other homes can join'))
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
      if (flags.share && flags.publicUrl)
        command.error('--share makes its own address, so leave out --public-url');
      if (flags.redisUrl && !flags.databaseUrl)
        command.error('--redis-url is for several processes, which also need --database-url');
      if (flags.hostKey !== undefined && !/^\w{24,200}$/.test(flags.hostKey))
        command.error('--host-key takes 24 to 200 letters and digits, such as from “openssl rand -hex 20”');
      return serve(flags, clientFolder, injected);
    });
}
