import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../server/cantina.testkit.ts';

const at = '2026-01-03T18:00:00Z';

export const addressOf = (run: number) => `https://seasonal-deck-${run}.trycloudflare.com`;

/** What cloudflared prints. RUN is how often the stand-in has been started. */
export const says = {
  address: `${at} INF Requesting new quick Tunnel on trycloudflare.com...
${at} INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
${at} INF |  https://seasonal-deck-RUN.trycloudflare.com    |\n`,
  connected: (line = 0) =>
    `${at} INF Registered tunnel connection connIndex=${line} location=ams01 protocol=http2\n`,
  dialError: (line = 0) =>
    `${at} ERR Unable to establish connection with Cloudflare edge error="DialContext error: i/o timeout" connIndex=${line}
${at} INF Retrying connection in up to 2s connIndex=${line}\n`,
  noAddress: 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host\n',
};

/**
 * A program that prints what cloudflared prints, and reaches nothing but the address that it is given.
 * With `port`, it passes HTTPS on that local port on to there, as a tunnel would.
 */
export function standIn(opening: string, { stays = true, port = 0 } = {}) {
  const folder = temporaryFolder();
  const [program, started, ended, more] = ['cloudflared.cjs', 'started', 'ended', 'more'].map((name) =>
    join(folder, name),
  );
  const pem = join(folder, 'certificate.pem');
  const certificate = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=tunnel';
  if (port)
    execFileSync('openssl', [...certificate.split(' '), '-keyout', pem, '-out', pem], { stdio: 'ignore' });
  const script = `#!${process.execPath}
    const fs = require('node:fs'), net = require('node:net');
    const [started, ended, more] = ${JSON.stringify([started, ended, more])};
    const run = fs.existsSync(started) ? JSON.parse(fs.readFileSync(started, 'utf8')).run + 1 : 1;
    const args = process.argv.slice(2);
    fs.writeFileSync(started + '.new', JSON.stringify({ run, pid: process.pid, args, token: process.env.TUNNEL_TOKEN }));
    fs.renameSync(started + '.new', started);
    process.on('SIGTERM', () => process.exit(fs.writeFileSync(ended, '')));
    const begin = () => process.stderr.write(${JSON.stringify(opening)}.replace('RUN', run));
    if (${port}) {
      const pem = fs.readFileSync(${JSON.stringify(pem)});
      require('node:tls').createServer({ key: pem, cert: pem }, (near) => {
        const far = net.connect(new URL(args.at(-1)).port, '127.0.0.1');
        require('node:stream').pipeline(near, far, near, () => {});
      }).listen(${port}, '127.0.0.1', begin);
    } else begin();
    const parent = process.ppid;
    if (${stays}) setInterval(() => {
      if (process.ppid !== parent) process.exit();
      if (!fs.existsSync(more)) return;
      process.stderr.write(fs.readFileSync(more));
      fs.rmSync(more);
    }, 20);`;
  writeFileSync(program!, script, { mode: 0o755 });
  return {
    program: program!,
    args: ['--cloudflared', program!],
    started: () => JSON.parse(readFileSync(started!, 'utf8')),
    ended: () => existsSync(ended!),
    /** Resolves once it has been printed. */
    async say(text: string) {
      writeFileSync(`${more}.new`, text);
      renameSync(`${more}.new`, more!);
      while (existsSync(more!)) await new Promise((resolve) => setTimeout(resolve, 10));
    },
  };
}
