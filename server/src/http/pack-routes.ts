import { z } from 'zod';
import type { Event } from '@cantina/shared/engine/entry.ts';
import { read } from '@cantina/shared/engine/fields.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { counted } from '@cantina/shared/engine/words.ts';
import { contentsOf } from '@cantina/shared/packs/check.ts';
import { tooLarge } from '@cantina/shared/packs/parse.ts';
import { problemText } from '@cantina/shared/packs/problems.ts';
import { decodePack } from '@cantina/shared/packs/read.ts';
import type { PackAccepted, PackRefused } from '@cantina/shared/protocol/messages.ts';
import { packsAt } from '@cantina/shared/table/packs.ts';
import { versionsAt } from '@cantina/shared/table/earlier-packs.ts';
import { packChange } from '@cantina/shared/table/pack-holders.ts';
import { isAlike } from '@cantina/shared/table/pack-versions.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { rollNotation } from '../dice.ts';
import { Rate } from '../rate.ts';
import { earlierPacksOf } from '../table/earlier-packs.ts';
import { readPackAside } from './pack-reading.ts';
import { bodyBytes } from './site.ts';
import type { Route, Visit } from './visit.ts';

/** Large packs are read one at a time. */
const readings = new Rate(0.5, 20, 'That is a lot of packs at once. Wait a few seconds and try again.');

const holdersChoice = z.enum(['update', 'keep']).optional();

async function receive({ call, table, viewer }: Visit, adding: boolean): Promise<Response> {
  readings.take(table.id);
  const bytes = await bodyBytes(call, limits.packBytes, () => refuse('too-large', tooLarge));
  const { rules } = table;
  const choice = read(holdersChoice, call.req.query('holders'), 'answer for “holders”');
  const text = decodePack(bytes, (encoding) => new TextDecoder(encoding));
  const { packs, secretPacks } = table.state.table;
  const { pack, problems } = await readPackAside({ text, game: rules.id, table: { packs, secretPacks } });
  if (!pack) {
    const [first = ''] = problems.map(problemText);
    const message = `The pack has ${counted(problems.length, 'problem')}. ${first}`;
    const error: PackRefused = { code: 'bad-pack', message, problems };
    return call.json({ error }, 422);
  }
  const nameBefore = packsAt(table.state.table).find(({ id }) => id === pack.id)?.name;
  const earlier = await earlierPacksOf(table);
  const weigh = (state: State): [PackAccepted, readonly Event[]] => {
    // The table may have moved on while this waited.
    const actor = viewer.seat;
    if (actor === null || state.table.seats[actor]?.role !== 'mc')
      refuse('not-allowed', 'Only the MC can do that.');
    const there = packsAt(state.table);
    const known = there.find(({ id }) => id === pack.id);
    if (known && known.name !== nameBefore && known.name !== pack.name)
      refuse('not-allowed', `The pack “${known.name}” has just been added. Try again.`);
    const context = { ...table.chance, actor, notation: rollNotation };
    const versions = versionsAt(pack, there, earlier);
    const { events, updated, outdated } = packChange(rules, state, versions, choice, context);
    const change = isAlike(known, pack) ? 'none' : known ? 'changed' : 'new';
    return [{ pack, contents: contentsOf(rules, pack), change, updated, outdated }, events];
  };
  let [reply, events] = weigh(table.state);
  if (!adding || events.length === 0) return call.json(reply);
  await table.record((state) => {
    [reply, events] = weigh(state);
    if (events.length === 0) refuse('no-change', 'That pack is on the table already.');
    return { actor: viewer.seat, events };
  });
  return call.json(reply, 201);
}

/** The body of each POST is the pack's file. */
export function addPackRoutes(route: Route): void {
  route('POST', '/packs', 'mc', (visit) => receive(visit, true));
  route('POST', '/packs/check', 'mc', (visit) => receive(visit, false));
  route('GET', '/packs/earlier', 'mc', async ({ call, table }) =>
    call.json({ earlier: await earlierPacksOf(table) }),
  );
}
