import { execFile, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { temporaryFolder } from '../server/cantina.testkit.ts';
import { program } from './programs.testkit.ts';

/** From below the range that the system hands out, so that no other test's socket takes it meanwhile. */
export async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer().listen(10_000 + Math.floor(Math.random() * 20_000), '127.0.0.1');
    if (!(await once(probe, 'listening').catch(() => false))) continue;
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), 'close');
    return port;
  }
}

/** A real program of the test's own, which can be crashed and started again. */
export class Service {
  private child: ChildProcess | undefined;

  constructor(
    private readonly name: string,
    private readonly args: string[],
    private readonly ready: RegExp,
    private readonly crash: NodeJS.Signals,
    private readonly options: SpawnOptions = {},
  ) {}

  async start(): Promise<this> {
    const child = (this.child = spawn(program(this.name)!, this.args, this.options));
    let output = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout!, child.stderr!])
        stream.on('data', (text) => this.ready.test((output += text)) && resolve(undefined));
      child.once('exit', () => reject(new Error(`${this.name} did not start: ${output}`)));
    });
    return this;
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill(this.crash)) await once(child, 'exit');
  }
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', temporaryFolder()];
  const service = await new Service('redis-server', args, /Ready to accept/, 'SIGKILL').start();
  return { service, url: `redis://127.0.0.1:${port}` };
}

export async function query(url: string, text: string, ...values: unknown[]): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** PostgreSQL and its pooler will not run as root. */
const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

export async function startPostgres() {
  const [folder, port] = [temporaryFolder(), await freePort()];
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: folder, env: { LC_ALL: 'C' } };
  await promisify(execFile)(
    program('initdb')!,
    ['-D', 'data', '-U', 'cantina', '-A', 'trust', '-E', 'UTF8', '-N'],
    options,
  );
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  // SIGQUIT ends it with no checkpoint, so that it comes back through crash recovery.
  const service = await new Service(
    'postgres',
    args,
    /ready to accept connections/,
    'SIGQUIT',
    options,
  ).start();
  const urlOf = (name: string) => `postgres://cantina:hush-hush@127.0.0.1:${port}/${name}`;
  let count = 0;
  return {
    service,
    async newDatabase(settings = ''): Promise<string> {
      const name = `test${++count}`;
      await query(urlOf('postgres'), `CREATE DATABASE ${name} ${settings}`);
      return urlOf(name);
    },
  };
}

/** In transaction mode, with fewer connections than Cantina opens. Gives the same database's address through it. */
export async function startPgBouncer(direct: string) {
  const [folder, port, url] = [temporaryFolder(), await freePort(), new URL(direct)];
  const settings = `[databases]\n* = host=127.0.0.1 port=${url.port} user=cantina\n[pgbouncer]\nlisten_addr = 127.0.0.1
listen_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  chmodSync(folder, 0o755);
  const options = { ...nobody, cwd: folder };
  const service = await new Service('pgbouncer', ['pgbouncer.ini'], /process up/, 'SIGKILL', options).start();
  url.port = `${port}`;
  return { service, url: url.href };
}

/** Tries until it works, as a page does. */
export async function eventually<T>(work: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (tries === 300) throw error;
      await sleep(200);
    }
  }
}
