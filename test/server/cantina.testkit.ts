import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Injected } from '@cantina/server/server.ts';

const built = fileURLToPath(new URL('../../bin/cantina.js', import.meta.url));
const rigged = fileURLToPath(new URL('rigged.js', import.meta.url));

/** Left for the end, because a test may start a second server on a stopped one's folder. */
const leftovers: (() => void)[] = [];

/** Ends every server that is still running and deletes the temporary folders. For `afterAll`. */
export function cleanUp(): void {
  for (const remove of leftovers.splice(0).reverse()) remove();
}
process.once('exit', cleanUp);

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'cantina-'));
  leftovers.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

function launch(
  args: readonly string[],
  env: object = {},
  program = built,
  log?: string,
  through: readonly string[] = [],
) {
  // A developer's own settings must not steer a test, least of all to their real tables.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('CANTINA_'));
  const [command, ...rest] = [...through, process.execPath, program, ...args];
  const child = spawn(command!, rest, {
    env: { ...Object.fromEntries(inherited), CANTINA_DATA: temporaryFolder(), ...env },
    stdio: [
      'pipe',
      'pipe',
      log ? openSync(log, 'a') : 'pipe',
      ...(program === rigged ? ['ipc' as const] : []),
    ],
  }) as ChildProcessWithoutNullStreams;
  leftovers.push(() => child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  return { child, printed, closed: once(child, 'close') };
}

export interface Cantina {
  /** Ends in a slash. */
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  readonly data: string;
  readonly hostKey: string;
  output(): string;
  isRunning(): boolean;
  /** For a server started with `rig`: its next dice show these faces, and the rest follow from the seed. */
  loadDice(faces: number[], seed?: number): Promise<void>;
  /** `kill -9`. */
  kill(): Promise<void>;
  stop(): Promise<void>;
}

/** The built server in a process of its own. Pass an earlier one's `data` and `port` to restart it. */
export async function startCantina(
  options: {
    data?: string;
    port?: number;
    args?: readonly string[];
    env?: object;
    program?: string;
    log?: string;
    /** A command that becomes the server, such as nsenter. */
    through?: readonly string[];
    /** Gives it seeded dice, and perhaps shorter timers. */
    rig?: Omit<Injected, 'dice'>;
  } = {},
): Promise<Cantina> {
  const { data = temporaryFolder(), port = 0, args = [], env, program, log, rig } = options;
  const { child, printed, closed } = launch(
    [
      ...(rig ? [JSON.stringify(rig)] : []),
      'serve',
      '--host',
      '127.0.0.1',
      '--port',
      String(port),
      '--data',
      data,
      ...args,
    ],
    env,
    rig ? rigged : program,
    log,
    options.through,
  );
  const output = () => printed.stdout + printed.stderr;
  const [, url, hostKey] = await new Promise<string[]>((resolve, reject) => {
    child.stdout.on('data', () => {
      const link = /(http:\S+\/)#\/host\/(.+)\n/.exec(printed.stdout);
      if (link) resolve(link);
    });
    closed.then(() => reject(new Error(`Cantina did not start: ${output()}`)), reject);
  });
  const end = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    await closed;
  };
  return {
    url: url!,
    pid: child.pid!,
    port: Number(new URL(url!).port),
    data,
    hostKey: hostKey!,
    output,
    isRunning: () => !child.killed && child.exitCode === null,
    async loadDice(faces, seed = 1) {
      child.send({ faces, seed });
      await once(child, 'message');
    },
    kill: () => end('SIGKILL'),
    stop: () => end('SIGTERM'),
  };
}

export async function runCantina(
  args: readonly string[],
  { input, env, through }: { input?: string | Uint8Array; env?: object; through?: readonly string[] } = {},
): Promise<{ status: number | null; stdout: string; stderr: string }> {
  const { child, printed, closed } = launch(args, env, built, undefined, through);
  // A command may refuse before it has read everything.
  child.stdin.on('error', () => undefined).end(input);
  const [status] = await closed;
  return { status, ...printed };
}

/** `path` is such as `/api/health`. A body of text or bytes goes as it is, and anything else as JSON. */
export async function api(
  url: string,
  method: string,
  path: string,
  {
    key,
    hostKey,
    body,
    headers: more,
  }: { key?: string; hostKey?: string; body?: unknown; headers?: object } = {},
): Promise<{ status: number; body: any; bytes: Buffer; headers: Headers }> {
  const response = await fetch(new URL(path, url), {
    method,
    headers: {
      ...more,
      ...(key && { authorization: `Bearer ${key}` }),
      ...(hostKey && { 'cantina-host-key': hostKey }),
    },
    body: typeof body === 'string' || body instanceof Uint8Array ? (body as BodyInit) : JSON.stringify(body),
  });
  const { status, headers } = response;
  const bytes = Buffer.from(await response.arrayBuffer());
  const json = headers.get('content-type')?.startsWith('application/json');
  return { status, body: json ? JSON.parse(bytes.toString()) : bytes.toString(), bytes, headers };
}
