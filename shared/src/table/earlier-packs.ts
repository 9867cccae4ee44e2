import type { Entry } from '../engine/entry.ts';
import { limits } from '../engine/limits.ts';
import type { Id } from '../engine/records.ts';
import { emptyTable, evolveTable } from './evolve.ts';
import { eventsOfType } from './guards.ts';
import { isAlike, type Versions } from './pack-versions.ts';
import { packsAt, type Pack } from './packs.ts';

/** A pack as it was until some entry replaced or removed it. */
export interface EarlierPack {
  readonly entry: Id;
  readonly at: number;
  readonly how: 'replaced' | 'removed';
  readonly pack: Pack;
}

/** The way back from replacing or removing a pack. The log has every version, so nothing more is stored. */
export class EarlierPacks {
  /** Newest first, with none twice, and none that is on the table now. */
  all: readonly EarlierPack[] = [];
  private table = emptyTable;

  /** Takes each entry of a log, in order. */
  read({ id: entry, at, events }: Entry): void {
    const changes = [
      ...eventsOfType(events, 'table.pack-removed'),
      ...eventsOfType(events, 'table.pack-added'),
    ];
    if (changes.length === 0) return;
    const before = packsAt(this.table);
    this.table = changes.reduce(evolveTable, this.table);
    const now = packsAt(this.table);
    const isThere = (pack: Pack): boolean => now.some((each) => isAlike(each, pack));
    const gone = before
      .filter((pack) => !isThere(pack))
      .map((pack): EarlierPack => {
        const how = now.some(({ id }) => id === pack.id) ? 'replaced' : 'removed';
        return { entry, at, how, pack };
      });
    const all = [...gone, ...this.all.filter(({ pack }) => !isThere(pack))];
    const ageOf = (each: EarlierPack): number =>
      all.filter(({ pack }) => pack.id === each.pack.id).indexOf(each);
    const kept = all.filter((each) => ageOf(each) < limits.packVersions);
    // The newest of each pack goes last, so that much editing of some cannot push out one that was removed.
    const spared = kept.toSorted((a, b) => ageOf(a) - ageOf(b)).slice(0, limits.earlierPacks);
    this.all = kept.filter((each) => spared.includes(each));
  }
}

/** A pack that is on the table or about to be, and then all that it has been there. */
export function versionsAt(pack: Pack, onTable: readonly Pack[], earlier: readonly EarlierPack[]): Versions {
  return [pack, ...[...onTable, ...earlier.map((each) => each.pack)].filter(({ id }) => id === pack.id)];
}
