import { fork, type ChildProcess } from 'node:child_process';
import { on, once } from 'node:events';

/** Five clients at one table. */
export interface Seated {
  /** Rolls, or answers the last roll. Resolves to which it was, once all five have decoded it. */
  act(): Promise<'roll' | 'answer'>;
  /** All that one player's socket has been sent. */
  bytes(): number;
  leave(): void;
}

const profiles = process.env.CANTINA_PROFILES;
const profiling = profiles ? ['--cpu-prof', `--cpu-prof-dir=${profiles}`] : [];

/** A server under measurement, in a process of its own. */
export class Subject {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** `script` is from this folder, and prints its address once it is serving. */
  static async start(script: string, args: readonly string[]): Promise<Subject> {
    const child = fork(new URL(script, import.meta.url), args, {
      execArgv: [...profiling, '--expose-gc', `--import=${new URL('probe.js', import.meta.url)}`],
      // A developer's own settings must not point a benchmark at their real tables.
      env: {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('CANTINA_'))),
        NODE_ENV: 'production',
      },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout!.on('data', (text) => /http:\S+?:\d+\//.exec(text)?.forEach((found) => resolve(found)));
      child.once('exit', () => reject(new Error(`${script} did not start.`)));
    });
    return new Subject(child, url);
  }

  private async ask(question: string): Promise<any> {
    this.child.send(question);
    // Colyseus sends messages of its own, for a process manager.
    for await (const [message] of on(this.child, 'message')) if (message.answer) return message.answer;
  }

  /** Milliseconds so far, over all its threads. */
  cpu(): Promise<number> {
    return this.ask('cpu');
  }

  /** Bytes after a full collection: what the heap and buffers hold, and the resident size. */
  memory(): Promise<{ held: number; rss: number }> {
    return this.ask('memory');
  }

  async stop(): Promise<void> {
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}

/** Resolves once it has been told of all five clients. */
export class Countdown {
  private left = 0;
  private done = () => {};

  wait(): Promise<void> {
    this.left = 5;
    return new Promise((resolve) => (this.done = resolve));
  }

  readonly heard = (): void => {
    if (--this.left === 0) this.done();
  };
}
