import { limits } from '@cantina/shared/engine/limits.ts';
import { clipped, sentence } from '@cantina/shared/engine/words.ts';
import { idFrom } from '@cantina/shared/packs/spelling.ts';
import { readPack, type Reading } from '@cantina/shared/packs/read.ts';
import { storedPackText } from '@cantina/shared/packs/write-stored.ts';
import type { PackAccepted } from '@cantina/shared/protocol/messages.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { versionsAt, type EarlierPack } from '@cantina/shared/table/earlier-packs.ts';
import { outdatedBy, type HoldersChoice, type Outdated } from '@cantina/shared/table/pack-holders.ts';
import { isAlike } from '@cantina/shared/table/pack-versions.ts';
import { packsAt, type Pack } from '@cantina/shared/table/packs.ts';
import { useLive, useTable } from '../table/context.svelte.ts';
import { attempt, notices } from '../ui/notices.svelte.ts';
import { have, namesOf } from './holder-words.ts';

/** A good pack on its way to the table. */
export interface Arrival {
  readonly pack: Pack;
  readonly file: Blob;
  /** The pack that the MC knows it will replace. */
  readonly replaces?: Pack | undefined;
  /** It is an edit of a pack, or an earlier version of one. */
  readonly from?: 'edit' | 'earlier' | undefined;
  readonly ondone?: () => void;
}

const changes = { new: 'is on the table', changed: 'has been updated', none: 'was on the table already' };

function told({ pack, contents, change, updated, outdated }: PackAccepted): string {
  return [
    (change !== 'none' || updated.length === 0) && `“${pack.name}” ${changes[change]}: ${contents}.`,
    updated.length > 0 && `${namesOf(updated)} now ${have(updated)} this version.`,
    outdated.length > 0 && sentence(`Nothing changes yet for ${namesOf(outdated)}`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The packs on this table, and the one way by which any gets there. Make it while a component starts. */
export class Shelf {
  private readonly context = useTable();
  private readonly live = useLive();
  readonly rules = rulesetFor(this.context.view.table.ruleset);
  readonly packs = $derived(packsAt(this.context.view.table));
  earlier = $state.raw<readonly EarlierPack[]>([]);
  /** Waits for the MC's answer. */
  asking = $state.raw<Arrival>();
  private sending = false;
  private asked = 0;

  constructor() {
    const contents = $derived(JSON.stringify(this.packs));
    $effect(() => {
      void contents;
      void this.recall();
    });
  }

  find(id: string | undefined): Pack | undefined {
    return this.packs.find((pack) => pack.id === id);
  }

  read(text: string): Reading {
    return readPack(text, [this.rules], this.context.view.table);
  }

  /** Who on the table has an earlier version of something in this pack. */
  outdatedBy(pack: Pack): Outdated[] {
    return outdatedBy(this.rules, this.context.view, versionsAt(pack, this.packs, this.earlier));
  }

  /** The pack that this one would push off the table, if the MC has not said that it may. */
  inTheWayOf({ pack, replaces }: Arrival): Pack | undefined {
    const there = this.find(pack.id);
    return isAlike(there, pack) || isAlike(there, replaces) ? undefined : there;
  }

  /** The same pack under the first name that is free. */
  renamed(pack: Pack): { text: string; reading: Reading } {
    for (let number = 2; ; number++) {
      const name = `${clipped(pack.name, 2 * limits.name - 3)} ${number}`;
      const id = idFrom(name);
      if (this.packs.some((each) => each.id === id || each.name === name)) continue;
      const text = storedPackText(this.rules, { ...pack, id, name });
      return { text, reading: this.read(text) };
    }
  }

  /** Adds it, once every question about it has been answered. */
  offer(arrival: Arrival): void {
    if (this.inTheWayOf(arrival) || this.outdatedBy(arrival.pack).length > 0) this.asking = arrival;
    else void this.send(arrival, 'keep');
  }

  /** For a pack that is on the table, or has been. */
  offerStored(pack: Pack): void {
    const text = storedPackText(this.rules, pack, pack.id);
    const [problem] = this.read(text).problems ?? [];
    if (problem) notices.show(`“${pack.name}” cannot be put on the table as it is. ${problem.message}`);
    else this.offer({ pack, file: new Blob([text]), from: 'earlier' });
  }

  async send({ file, ondone }: Arrival, holders: HoldersChoice): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    const reply = await attempt(() => this.live.api.post<PackAccepted>(`/packs?holders=${holders}`, file));
    this.sending = false;
    this.asking = undefined;
    if (!reply) return;
    ondone?.();
    notices.show(told(reply), 'good');
  }

  private async recall(): Promise<void> {
    const asked = ++this.asked;
    const reply = await attempt(() => this.live.api.get<{ earlier: EarlierPack[] }>('/packs/earlier'));
    if (reply && asked === this.asked) this.earlier = reply.earlier;
  }
}
