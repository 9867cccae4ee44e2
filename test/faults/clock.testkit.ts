import { setImmediate } from 'node:timers/promises';
import { randomId } from '@cantina/shared/engine/chance.ts';
import type { Random } from '@cantina/shared/engine/dice.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';

/** Seeded time and chance. Nothing in a simulation happens except through this. */
export class Clock {
  readonly random: Random;
  /** While this is off, nothing goes wrong, so that everything should come right. */
  stormy = true;
  private time = Date.UTC(2026, 0, 3);
  private due: { at: number; work?: () => unknown }[] = [];
  private failure: { error: unknown } | undefined;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  now = () => this.time;
  newId = () => randomId(this.random);

  after = (ms: number, work: () => unknown) => {
    const task: (typeof this.due)[number] = { at: this.time + ms, work };
    this.due.splice(this.due.findLastIndex(({ at }) => at <= task.at) + 1, 0, task);
    return () => void (task.work = undefined);
  };

  /** A fault that strikes one time in so many. */
  strikes(oneIn: number): boolean {
    return this.stormy && this.random(oneIn) === 1;
  }

  /** Mostly short, and now and then very long. */
  delay(): number {
    return this.strikes(30) ? this.random(3000) : this.random(20);
  }

  /** The code under test catches errors, so a broken promise is kept here instead of thrown there. */
  fail(error: unknown): void {
    this.failure ??= { error };
  }

  async runUntil(done: () => boolean, patienceMs: number): Promise<boolean> {
    const limit = this.time + patienceMs;
    while (!done()) {
      // Long work gives way for real turns of the event loop, and may not yet have asked for the disk.
      for (let turn = 0; turn < 1000 && this.due.length === 0; turn++) await setImmediate();
      const task = this.due.shift();
      if (!task || task.at > limit) return false;
      this.time = task.at;
      if (!task.work) continue;
      task.work();
      // Lets every promise that the task set off run as far as it can.
      await setImmediate();
      if (this.failure) throw this.failure.error;
    }
    return true;
  }
}
