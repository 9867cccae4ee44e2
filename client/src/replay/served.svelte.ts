import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import type { Access } from '@cantina/shared/protocol/messages.ts';
import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
import type { Api } from '../connection/api.ts';
import { messageOf, notices } from '../ui/notices.svelte.ts';
import type { Film } from './film.svelte.ts';
import { newFilm } from './reel.ts';

export interface Eyes {
  /** For the route's `as`. Empty is the key's own view. */
  readonly as: string;
  readonly label: string;
  readonly viewer: Viewer;
}

const pageSize = 1000;
const pollMs = 2000;

/** A film that comes from the server, and grows while the game goes on. */
export class ServedFilm {
  film = $state.raw<Film>();
  access = $state.raw<Access>();
  /** Whose eyes the MC can look through. */
  choices = $state.raw<Eyes[]>([]);
  as = $state('');
  loaded = $state(0);
  failure = $state<string>();
  private run = 0;

  constructor(
    readonly api: Api,
    private readonly moment: string,
  ) {}

  stop(): void {
    this.run++;
  }

  async open(eyes?: Eyes): Promise<void> {
    const run = ++this.run;
    try {
      const access = (this.access ??= await this.api.get<Access>(''));
      const picture = async (hash: string): Promise<Blob> =>
        (await this.api.fetch('GET', `/pictures/${hash}`)).blob();
      const film = await newFilm(access.ruleset, eyes?.viewer ?? access, picture);
      const as = eyes?.as ?? '';
      while (run === this.run && (await this.extend(film, as)) === pageSize) this.loaded = film.length;
      if (run !== this.run) return;
      this.show(film, as);
      while (run === this.run) await this.poll(film, as);
    } catch (error) {
      if (run === this.run) this.failure = messageOf(error);
    }
  }

  private show(film: Film, as: string): void {
    const old = this.film;
    if (old) film.find(old.moment, old.timeline.entries[old.position - 1]?.at);
    else if (this.moment && !film.find(this.moment))
      notices.show('That moment is not in this replay, so it starts at the beginning.');
    [this.film, this.as] = [film, as];
    if (as !== '' || this.access?.role !== 'mc') return;
    const { table } = film.timeline.state;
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

  private async poll(film: Film, as: string): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    if (film !== this.film || document.hidden) return;
    // A dropped link is no reason to stop a film that is already here. A revoked one is.
    await this.extend(film, as).catch((error: unknown) => {
      if (error instanceof Refusal && ['bad-key', 'removed', 'no-table'].includes(error.code)) throw error;
    });
  }

  private async extend(film: Film, as: string): Promise<number> {
    const after = film.timeline.entries.at(-1)?.id;
    const query = [after && `after=${after}`, as && `as=${as}`].filter(Boolean).join('&');
    const { entries } = await this.api.get<{ entries: Entry[] }>(`/entries?${query}`);
    film.append(entries);
    return entries.length;
  }
}
