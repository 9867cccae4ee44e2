import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender } from './contenders.ts';
import type { Seated, Subject } from './subject.ts';

/** What a stretch of load cost. */
export interface Sample {
  readonly actions: number;
  readonly ms: number;
  readonly serverCpuMs: number;
  readonly generatorCpuMs: number;
  /** To one client of each table. */
  readonly bytes: number;
  /** Milliseconds from each roll's intent to the last of its five clients. */
  readonly rolls: number[];
  /** What it was joined from. */
  readonly rounds?: readonly Sample[];
}

export const cpuEach = ({ serverCpuMs, actions }: Sample) => serverCpuMs / actions;

function joined(samples: readonly Sample[]): Sample {
  return samples.reduce((a, b) => ({
    actions: a.actions + b.actions,
    ms: a.ms + b.ms,
    serverCpuMs: a.serverCpuMs + b.serverCpuMs,
    generatorCpuMs: a.generatorCpuMs + b.generatorCpuMs,
    bytes: a.bytes + b.bytes,
    rolls: [...a.rolls, ...b.rolls],
  }));
}

function ownCpu(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A server and the tables that are seated at it. */
export class Hall {
  private next = 0;

  constructor(
    readonly server: Subject,
    readonly tables: Seated[] = [],
  ) {}

  /** Seats tables until there are `count`. Each plays enough to fill its feed. */
  async fill(contender: Contender, count: number): Promise<this> {
    const from = this.tables.length;
    let number = from;
    const seat = async () => {
      while (number < count) this.tables.push(await contender.seat(this.server.url, number++));
    };
    await Promise.all(Array.from({ length: 8 }, seat));
    await Promise.all(
      this.tables.slice(from).map(async (table) => {
        for (let action = 0; action < 40; action++) await table.act();
      }),
    );
    return this;
  }

  private async sampled(work: (act: (table: Seated) => Promise<void>) => Promise<unknown>): Promise<Sample> {
    const bytes = () => this.tables.reduce((sum, table) => sum + table.bytes(), 0);
    const before = { server: await this.server.cpu(), own: ownCpu(), bytes: bytes(), at: performance.now() };
    const rolls: number[] = [];
    let actions = 0;
    await work(async (table) => {
      const start = performance.now();
      if ((await table.act()) === 'roll') rolls.push(performance.now() - start);
      actions++;
    });
    return {
      actions,
      rolls,
      ms: performance.now() - before.at,
      generatorCpuMs: ownCpu() - before.own,
      bytes: bytes() - before.bytes,
      serverCpuMs: (await this.server.cpu()) - before.server,
    };
  }

  /** The tables take turns on a fixed beat. A slow answer does not put off other tables' actions. */
  paced(perSecond: number, seconds: number): Promise<Sample> {
    return this.sampled(async (act) => {
      const start = performance.now();
      const last = new Map<Seated, Promise<void>>();
      for (let count = 0; count < perSecond * seconds; count++) {
        const wait = start + (count * 1000) / perSecond - performance.now();
        if (wait > 0) await sleep(wait);
        const table = this.tables[this.next++ % this.tables.length]!;
        last.set(
          table,
          (last.get(table) ?? Promise.resolve()).then(() => act(table)),
        );
      }
      await Promise.all(last.values());
    });
  }

  /** Every table acts again as soon as its last action has reached all five. */
  saturated(seconds: number): Promise<Sample> {
    return this.sampled((act) => {
      const end = performance.now() + seconds * 1000;
      return Promise.all(
        this.tables.map(async (table) => {
          while (performance.now() < end) await act(table);
        }),
      );
    });
  }

  idle(seconds: number): Promise<Sample> {
    return this.sampled(() => sleep(seconds * 1000));
  }

  async close(): Promise<void> {
    this.tables.forEach((table) => table.leave());
    await this.server.stop();
  }
}

/** Takes turns, so that a noisy moment on the machine falls on all alike. Gives one sample for each. */
export async function interleaved<T>(
  rounds: number,
  subjects: readonly T[],
  measure: (subject: T) => Promise<Sample>,
): Promise<Sample[]> {
  const samples = subjects.map((): Sample[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) samples[index]!.push(await measure(subject));
  }
  return samples.map((rounds) => ({ ...joined(rounds), rounds }));
}
