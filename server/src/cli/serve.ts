import type { Command } from 'commander';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { links } from '@cantina/shared/protocol/messages.ts';
import { SqliteStore } from '../log/sqlite.ts';
import type { RunningServer } from '../server.ts';
import { openTunnel } from '../tunnel.ts';
import { dataFlag, flag, portFlag, publicUrlFlag, wholeNumber } from './flags.ts';

interface Flags {
  readonly port: number;
  readonly host?: string;
  readonly data: string;
  readonly publicUrl?: string;
  readonly share?: boolean;
  readonly cloudflared: string;
  readonly hostOnly?: boolean;
  readonly trustProxy?: boolean;
  readonly intentsPerSecond: number;
  readonly open: boolean;
}

function explainListening(error: unknown, { port, host }: Flags): never {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'EADDRINUSE')
    refuse(
      'busy',
      `Port ${port} is in use, perhaps by another Cantina; close that or use --port ${port + 1}.`,
    );
  if (code === 'EACCES') refuse('busy', `This user may not open port ${port}; try --port 2567.`);
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND')
    refuse('bad-host', `This machine has no address ${host}.`);
  throw error;
}

function greet({ localUrl, hostKey, addresses }: RunningServer, data: string): void {
  const rows = [
    ['Open', localUrl],
    ['Home network', addresses.networkUrl],
    ['Other homes', addresses.publicUrl ?? 'start with --share to invite them'],
    ['Host link', `${localUrl}${links.host(hostKey)}`],
    ['Saved in', data],
  ];
  const table = rows.flatMap(([label, value]) => (value ? `  ${label?.padEnd(14)}${value}` : []));
  const advice = 'The host link opens every table as its MC, so keep it to yourself. Ctrl+C stops Cantina.';
  console.log(['Cantina is open.', '', ...table, '', advice].join('\n'));
}

async function serve(flags: Flags, clientFolder: string): Promise<void> {
  const { startServer } = await import('../server.ts');
  const options = {
    ...flags,
    store: new SqliteStore(flags.data),
    clientFolder,
    hostOnly: flags.hostOnly || flags.share,
  };
  const server = await startServer(options).catch((error: unknown) => explainListening(error, flags));
  const publish = (publicUrl: string | null): void => {
    server.addresses = { ...server.addresses, publicUrl };
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => void server.close().finally(() => process.exit(0)));
  }

  publish(flags.publicUrl ?? null);
  if (flags.share) {
    const tunnel = await openTunnel(flags.cloudflared, server.localUrl, () => {
      publish(null);
      console.error('The tunnel has closed, so other homes cannot connect until you start Cantina again.');
    });
    publish(tunnel.url);
  }
  greet(server, flags.data);
  if (!flags.open || !process.stdout.isTTY) return;
  const { default: open } = await import('open');
  // With no browser to open, the printed address still works.
  const opener = await open(`${server.localUrl}${links.host(server.hostKey)}`).catch(() => undefined);
  opener?.once('error', () => undefined);
}

export function addServe(program: Command, clientFolder: string): void {
  program
    .command('serve')
    .description('serve the app, the API and the sockets on one port')
    .addOption(portFlag())
    .addOption(flag('--host <address>', 'listen on this address only, in place of all'))
    .addOption(dataFlag())
    .addOption(publicUrlFlag())
    .addOption(flag('--share', 'open a tunnel with cloudflared, so that other homes can join'))
    .addOption(flag('--cloudflared <path>', 'where that program is').default('cloudflared'))
    .addOption(flag('--host-only', 'let only the host create tables, as --share does'))
    .addOption(flag('--trust-proxy', 'take each visitor’s address from X-Forwarded-For'))
    .addOption(
      flag('--intents-per-second <number>', 'how fast one seat may act')
        .default(limits.intentsPerSecond)
        .argParser(wholeNumber(1, 1_000_000)),
    )
    .addOption(flag('--no-open', 'do not open a browser'))
    .action((flags: Flags, command: Command) => {
      if (flags.share && flags.publicUrl)
        command.error('--share makes its own address, so leave out --public-url');
      return serve(flags, clientFolder);
    });
}
