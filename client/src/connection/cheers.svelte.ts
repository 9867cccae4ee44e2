import { cheering, type Cheer, type SeenCheer } from '@cantina/shared/table/cheers.ts';

export const riseMs = 2200;

/** The cheers that are in the air at a table. One's own comes back from the server like any other. */
export class Cheers {
  rising = $state.raw<SeenCheer[]>([]);
  /** How many more the server would take now, so that the buttons can show when to rest. */
  left = $state<number>(cheering.burst);

  constructor(private readonly post: (cheer: Cheer) => void) {}

  send(cheer: Cheer): void {
    if (this.left === 0) return;
    if (this.left-- === cheering.burst) this.recover();
    this.post(cheer);
  }

  raise(cheer: SeenCheer): void {
    this.rising = [...this.rising, cheer];
    setTimeout(() => (this.rising = this.rising.filter((other) => other !== cheer)), riseMs);
  }

  private recover(): void {
    setTimeout(() => ++this.left < cheering.burst && this.recover(), 1000 / cheering.perSecond + 100);
  }
}
