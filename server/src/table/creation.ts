import { restorationIn, type Entry } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { clipped } from '@cantina/shared/engine/words.ts';
import type { NewTable } from '@cantina/shared/protocol/messages.ts';
import { readLog, type LogSource } from '@cantina/shared/protocol/read-log.ts';
import { initialState, type Step } from '@cantina/shared/table/fold.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { opening, toldOpening } from '@cantina/shared/table/seating.ts';
import { requireStoryteller } from '@cantina/shared/table/storyteller/decide.ts';
import { standardPacks } from '@cantina/shared/table/pack-changes.ts';
import { mcOf, type State } from '@cantina/shared/table/state.ts';
import { History } from '../log/history.ts';
import { snapshotFor } from '../log/snapshots.ts';
import type { Commit, LogStore, Snapshot } from '../log/store.ts';
import { causeOf } from '../report.ts';
import { issueKey, newId, newInvite } from './keys.ts';
import { readPicture } from './picture.ts';
import { pictureDeleted } from '@cantina/shared/table/pictures/album.ts';

const eventsAtOnce = 200;

function refuseUnsaved(error: unknown): never {
  if (error instanceof Refusal) throw error;
  return refuse('not-saved', `The server could not save the table (${causeOf(error)}).`);
}

/** A table being written in batches. Nobody can find it until it is published. */
class Draft {
  readonly id = newId();
  readonly invite = newInvite();
  readonly history: History;
  state: State;
  private seq = 0;
  private events = 0;
  private entries: Commit['entries'][number][] = [];
  private snapshots: Snapshot[] = [];

  constructor(
    private readonly store: LogStore,
    rules: Ruleset,
  ) {
    this.history = new History(store, this.id, rules);
    this.state = initialState(rules);
  }

  async add(entry: Entry): Promise<Step> {
    const repeats =
      this.entries.some((each) => each.entry.id === entry.id) || (await this.store.seqOf(this.id, entry.id));
    if (repeats) throw new Error('it repeats the id of an earlier entry');
    // An undo reads earlier entries back from the store.
    if (restorationIn(entry) || this.events >= eventsAtOnce) await this.flush();
    const stored = await this.history.place(++this.seq, entry);
    const step = await this.history.propose(this.state, stored);
    this.history.keep(stored.seq, step.after);
    this.events += entry.events.length;
    this.state = step.after;
    this.entries.push({ ...stored, intentId: null });
    const snapshot = snapshotFor(stored.seq, step);
    if (snapshot) this.snapshots.push(snapshot);
    return step;
  }

  async flush(): Promise<void> {
    const { id: table, entries, snapshots } = this;
    [this.entries, this.snapshots, this.events] = [[], [], 0];
    await this.store
      .append({ table, epoch: 0, entries, snapshots, name: this.state.table.name })
      .catch(refuseUnsaved);
  }
}

/** `fill` begins a draft and writes to it. If anything fails, nothing is left behind. The key is the MC's, or else `keyHolder`'s. */
async function found(
  store: LogStore,
  fill: (begin: (rules: Ruleset) => Promise<Draft>) => Promise<unknown>,
  keyHolder?: Id,
): Promise<NewTable> {
  const drafts: Draft[] = [];
  try {
    await fill(async (rules) => {
      const draft = new Draft(store, rules);
      await store.draftTable(draft.id, rules.id, draft.invite);
      drafts.push(draft);
      return draft;
    });
    const [draft] = drafts;
    if (!draft) throw new Error('no table was begun');
    await draft.flush();
    const key = await (keyHolder
      ? issueSeatKey(store, draft.id, keyHolder)
      : issueMcKey(store, draft.id, draft.state));
    await store.publishTable(draft.id);
    return { table: draft.id, key, invite: draft.invite };
  } catch (error) {
    // A draft that cannot be deleted now is cleared away later.
    for (const { id } of drafts) await store.deleteTable(id).catch(() => undefined);
    throw error;
  }
}

async function issueSeatKey(store: LogStore, table: Id, seat: Id): Promise<string> {
  const { key, row } = issueKey(table, { seat });
  await store.addKey(row);
  return key;
}

export function issueMcKey(store: LogStore, table: Id, state: State): Promise<string> {
  return issueSeatKey(store, table, (mcOf(state.table) ?? refuse('damaged', 'That table has no MC.')).id);
}

/** With a `player`, the storyteller runs the table, and the key is that player's. */
export function createTable(
  store: LogStore,
  rules: Ruleset,
  name: string,
  player?: string,
): Promise<NewTable> {
  const [seat, owner] = [newId(), newId()];
  if (player) requireStoryteller(rules);
  const events = [
    ...opening(rules.id, name, seat),
    ...(player ? toldOpening(owner, player) : []),
    ...standardPacks(rules),
  ];
  const first = { id: newId(), actor: seat, at: Date.now(), events };
  return found(store, async (begin) => (await begin(rules)).add(first), player && owner);
}

/** A new table whose log is this one's, up to and including entry `seq`. */
export function branchTable(store: LogStore, source: History, seq: number, name?: string): Promise<NewTable> {
  return found(store, async (begin) => {
    const draft = await begin(source.rules);
    for await (const { entry } of source.forwards(1, seq)) await draft.add(entry);
    const { table } = draft.state;
    // What was deleted after this moment stays deleted.
    const hashes = Object.keys(table.pictures);
    const kept = await store.sharePictures(source.table, draft.id, hashes);
    const gone = hashes.filter((hash) => !kept.includes(hash)).map((hash) => pictureDeleted(table, hash));
    const renamed = { type: 'table.renamed', name: name ?? clipped(`What if… ${table.name}`, 80) };
    await draft.add({
      id: newId(),
      actor: mcOf(table)?.id ?? null,
      at: Date.now(),
      events: [renamed, ...gone],
    });
  });
}

export function importTable(store: LogStore, source: LogSource): Promise<NewTable> {
  return found(store, (begin) => {
    let draft: Draft;
    return readLog(source, {
      async begin({ viewer }, rules) {
        if (viewer.role !== 'mc') {
          refuse(
            'partial-log',
            'This file holds only what one player or watcher saw, so it opens as a replay but cannot become a table.',
          );
        }
        draft = await begin(rules);
      },
      entry: (entry) => draft.add(entry),
      async picture({ hash, data }) {
        const picture = readPicture(Buffer.from(data, 'base64'));
        if (picture.hash !== hash || !(hash in draft.state.table.pictures))
          throw new Error('its picture is not one of the table’s');
        await store.putPicture(draft.id, hash, picture).catch(refuseUnsaved);
      },
    });
  });
}
