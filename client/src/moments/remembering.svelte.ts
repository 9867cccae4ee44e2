import type { Id } from '@cantina/shared/engine/records.ts';
import { latestAction } from '@cantina/shared/table/moments/latest.ts';
import type { TableContext } from '../table/context.svelte.ts';

/** Long enough to notice the offer of words, and short enough not to be in the way. */
const offerMs = 8000;

/** One seat's "Remember this!": a tap, then an offer of words that goes away by itself. */
export class Remembering {
  showing = $state<'offer' | 'words'>();
  /** What the last tap was about. */
  entry = $state<Id>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: TableContext) {}

  async tap(): Promise<void> {
    // It names what is on the screen, so that a slow link cannot move it to whatever comes next.
    const entry = latestAction(this.context.source.feed)?.id;
    const again = entry !== undefined && entry === this.entry;
    if (!again && !(await this.context.send({ type: 'remember', entry }))) return;
    [this.entry, this.showing] = [entry, 'offer'];
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.showing === 'offer' && (this.showing = undefined), offerMs);
  }

  /** The dialog may have let the moment go, so the next tap asks the table again. */
  close(): void {
    [this.showing, this.entry] = [undefined, undefined];
  }
}
