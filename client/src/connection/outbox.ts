import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Problem } from '@cantina/shared/engine/refusal.ts';
import { retryCodes, type Ack, type Envelope } from '@cantina/shared/protocol/messages.ts';
import type { ReplyTo } from '@cantina/shared/table/reply.ts';

export interface Letter extends Envelope {
  readonly at: number;
}

/** Where letters wait, so that a reload loses none. */
export interface Shelf {
  all(): Letter[];
  put(letter: Letter): void;
  remove(id: string): void;
}

export interface OutboxEvents {
  /** `delay` says why the server could not take the first letter yet. */
  changed(waiting: number, delay?: Problem): void;
  refused(problem: Problem): void;
}

const retryMs = 1000;

/** `crypto.randomUUID` is missing over plain HTTP. */
function letterId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('-');
}

/** Time and chance. A simulation passes seeded ones. */
export interface World {
  now(): number;
  newId(): string;
  /** Returns the way to call it off. */
  after(ms: number, work: () => void): () => void;
}

const realWorld: World = {
  now: Date.now,
  newId: letterId,
  after(ms, work) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
};

/** Sends intents one at a time, in order, again and again until the server answers. Their ids make that safe. */
export class Outbox {
  private readonly letters: Letter[];
  private readonly answers = new Map<string, (done: boolean) => void>();
  private wire: ((envelope: Envelope) => void) | undefined;
  private cancelRetry: (() => void) | undefined;

  constructor(
    private readonly shelf: Shelf,
    private readonly events: OutboxEvents,
    private readonly world = realWorld,
  ) {
    this.letters = shelf.all().sort((a, b) => a.at - b.at);
    events.changed(this.letters.length);
  }

  /** Resolves to whether this tap was carried out. One that repeats a waiting letter is an impatient tap. */
  post(intent: Intent, replyTo?: ReplyTo): Promise<boolean> {
    // Chat has to be typed again to be sent again, so there a repeat is meant.
    const last = this.letters.at(-1);
    const same = JSON.stringify([last?.intent, last?.replyTo]) === JSON.stringify([intent, replyTo]);
    if (same && intent.type !== 'chat') return Promise.resolve(false);
    const at = Math.max(this.world.now(), (last?.at ?? 0) + 1);
    const letter = {
      id: this.world.newId(),
      intent: JSON.parse(JSON.stringify(intent)),
      at,
      ...(replyTo && { replyTo }),
    };
    this.shelf.put(letter);
    this.events.changed(this.letters.push(letter));
    const answer = new Promise<boolean>((resolve) => this.answers.set(letter.id, resolve));
    if (this.letters.length === 1) this.sendFirst();
    return answer;
  }

  /** Pass nothing when the link drops. */
  connect(wire?: (envelope: Envelope) => void): void {
    this.wire = wire;
    this.sendFirst();
  }

  acknowledge({ id, error }: Ack): void {
    if (id === null || id !== this.letters[0]?.id) return;
    if (error && retryCodes.includes(error.code)) {
      this.events.changed(this.letters.length, error);
      this.cancelRetry?.();
      this.cancelRetry = this.world.after(retryMs, () => this.sendFirst());
      return;
    }
    this.letters.shift();
    this.shelf.remove(id);
    this.events.changed(this.letters.length);
    if (error) this.events.refused(error);
    this.answers.get(id)?.(!error);
    this.answers.delete(id);
    this.sendFirst();
  }

  private sendFirst(): void {
    this.cancelRetry?.();
    const [letter] = this.letters;
    if (!letter) return;
    const { id, intent, replyTo, at } = letter;
    this.wire?.({ id, intent, ...(replyTo && { replyTo: { ...replyTo, waited: this.world.now() - at } }) });
  }
}
