import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import type { Access } from '@cantina/shared/protocol/messages.ts';
import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
import type { Api } from '../connection/api.ts';
import { messageOf, notices } from '../ui/notices.svelte.ts';
import type { Replay } from './replay.svelte.ts';
import { newReplay } from './reel.ts';

export interface Eyes {
  /** For the route's `as`. Empty is the key's own view. */
  readonly as: string;
  readonly label: string;
  readonly viewer: Viewer;
}

const pollMs = 2000;

/** A replay that comes from the server, and grows while the game goes on. */
export class ServedReplay {
  replay = $state.raw<Replay>();
  /** Whose eyes the MC can look through. */
  choices = $state.raw<Eyes[]>([]);
  as = $state('');
  loaded = $state(0);
  failure = $state<string>();
  private run = 0;

  constructor(
    readonly api: Api,
    private readonly access: Access,
    private readonly moment: string,
  ) {}

  /** Fetches the log, once. The storybook and the film do without it. */
  want(): void {
    if (this.run === 0) void this.open();
  }

  stop(): void {
    this.run++;
  }

  async open(eyes?: Eyes): Promise<void> {
    const run = ++this.run;
    try {
      const { access } = this;
      const picture = (hash: string): Promise<Blob> => this.api.picture(hash);
      const replay = await newReplay(access.ruleset, eyes?.viewer ?? access, picture);
      const as = eyes?.as ?? '';
      while (run === this.run && (await this.extend(replay, as))) this.loaded = replay.length;
      if (run !== this.run) return;
      this.show(replay, as);
      while (run === this.run) await this.poll(replay, as);
    } catch (error) {
      if (run === this.run) this.failure = messageOf(error);
    }
  }

  private show(replay: Replay, as: string): void {
    const old = this.replay;
    if (old) replay.find(old.moment, old.timeline.entries[old.position - 1]?.at);
    else if (!replay.find(this.moment) && this.moment)
      notices.show('That moment is not in this replay, so it starts at the beginning.');
    [this.replay, this.as] = [replay, as];
    if (as !== '' || this.access.role !== 'mc') return;
    const { table } = replay.timeline.state;
    this.choices = [
      { as: '', label: 'My own eyes', viewer: this.access },
      ...presentSeats(table)
        .filter(({ role }) => role !== 'mc')
        .map(({ id, role }) => ({
          as: id,
          label: `${seatName(table, id)}’s eyes`,
          viewer: { seat: id, role },
        })),
      { as: 'watcher', label: 'A stranger’s eyes', viewer: { seat: null, role: 'watcher' } },
    ];
  }

  private async poll(replay: Replay, as: string): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    if (replay !== this.replay || document.hidden) return;
    // A dropped link is no reason to stop a replay that is already here. A revoked one is.
    await this.extend(replay, as).catch((error: unknown) => {
      if (error instanceof Refusal && ['bad-key', 'removed', 'no-table'].includes(error.code)) throw error;
    });
  }

  /** Says whether there is more. */
  private async extend(replay: Replay, as: string): Promise<boolean> {
    const after = replay.timeline.entries.at(-1)?.id;
    const query = [after && `after=${after}`, as && `as=${as}`].filter(Boolean).join('&');
    const { entries, more } = await this.api.get<{ entries: Entry[]; more: boolean }>(`/entries?${query}`);
    replay.append(entries);
    return more;
  }
}
