import { refuse } from '@cantina/shared/engine/refusal.ts';

/** A token bucket for each name. Full buckets are forgotten, so memory follows only recent use. */
export class Rate {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();
  private sweepAt = 1000;
  /** Lets other processes charge their own buckets. */
  onTake: ((name: string) => void) | undefined;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    private readonly message: string,
  ) {}

  private tokens(name: string, now: number): number {
    const bucket = this.buckets.get(name);
    return bucket
      ? Math.min(this.burst, bucket.tokens + ((now - bucket.at) / 1000) * this.perSecond)
      : this.burst;
  }

  allows(name: string): boolean {
    return this.tokens(name, performance.now()) >= 1;
  }

  /** Refuses if the bucket is empty, without taking from it. */
  check(name: string): void {
    if (!this.allows(name)) refuse('too-fast', this.message);
  }

  take(name: string): void {
    this.check(name);
    this.charge(name);
    this.onTake?.(name);
  }

  charge(name: string): void {
    const now = performance.now();
    this.buckets.set(name, { tokens: this.tokens(name, now) - 1, at: now });
    if (this.buckets.size < this.sweepAt) return;
    for (const other of this.buckets.keys())
      if (this.tokens(other, now) >= this.burst) this.buckets.delete(other);
    this.sweepAt = 1000 + 2 * this.buckets.size;
  }
}
