import type { Viewer } from '@cantina/shared/engine/audience.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { counted } from '@cantina/shared/engine/words.ts';
import { contentsOf } from '@cantina/shared/packs/check.ts';
import { tooLarge } from '@cantina/shared/packs/parse.ts';
import { problemText } from '@cantina/shared/packs/problems.ts';
import { decodePack, readPack } from '@cantina/shared/packs/read.ts';
import type { PackAccepted, PackRefused } from '@cantina/shared/protocol/messages.ts';
import { packsAt } from '@cantina/shared/table/packs.ts';
import { packAdded } from '@cantina/shared/table/pack-changes.ts';
import { Rate } from '../rate.ts';
import type { LiveTable } from '../table/live-table.ts';
import { bodyBytes, type Call } from './site.ts';

interface Visit {
  readonly call: Call;
  readonly table: LiveTable;
  readonly viewer: Viewer;
}

type Route = (method: string, path: string, who: 'mc', handle: (visit: Visit) => Promise<Response>) => void;

/** Reading a large pack holds up every table for a moment. */
const readings = new Rate(0.5, 20, 'That is a lot of packs at once. Wait a few seconds and try again.');

async function receive({ call, table, viewer }: Visit, adding: boolean): Promise<Response> {
  readings.take(table.id);
  const bytes = await bodyBytes(call, limits.packBytes, () => refuse('too-large', tooLarge));
  const { rules, state } = table;
  const text = decodePack(bytes, (encoding) => new TextDecoder(encoding));
  const { pack, problems } = readPack(text, [rules], state.table);
  if (!pack) {
    const [first = ''] = problems.map(problemText);
    const message = `The pack has ${counted(problems.length, 'problem')}. ${first}`;
    const error: PackRefused = { code: 'bad-pack', message, problems };
    return call.json({ error }, 422);
  }
  const known = packsAt(state.table).some(({ id }) => id === pack.id);
  const change = packAdded(rules, state.table, pack).length === 0 ? 'none' : known ? 'changed' : 'new';
  const reply: PackAccepted = { pack, contents: contentsOf(rules, pack), change };
  if (!adding || change === 'none') return call.json(reply);
  await table.record(({ table: now }) => {
    // The table may have moved on while this waited in its queue.
    if (viewer.seat === null || now.seats[viewer.seat]?.role !== 'mc')
      refuse('not-allowed', 'Only the MC can do that.');
    const events = packAdded(rules, now, pack);
    if (events.length === 0) refuse('no-change', 'That pack is on the table already.');
    return { actor: viewer.seat, events };
  });
  return call.json(reply, 201);
}

/** The body of each is the pack's file. */
export function addPackRoutes(route: Route): void {
  route('POST', '/packs', 'mc', (visit) => receive(visit, true));
  route('POST', '/packs/check', 'mc', (visit) => receive(visit, false));
}
