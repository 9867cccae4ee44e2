import * as field from '@cantina/shared/engine/fields.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { findSeat } from '@cantina/shared/table/guards.ts';
import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
import type { KeyRow, LogStore } from '../log/store.ts';
import { deviceOf, issueLink, signOut } from '../table/devices.ts';
import { hashKey } from '../table/keys.ts';
import type { Route, Visit } from './visit.ts';

/** Everyone looks after their own devices, and the MC after everyone's. A table's owner looks after all but the MC's. */
async function keysOf(store: LogStore, { call, table, viewer }: Visit): Promise<KeyRow[]> {
  const seat = findSeat(table.state.table, field.read(field.id, call.req.param('seat'), 'seat'));
  const minds = viewer.role === 'mc' || (isOwner(table.state.table, viewer.seat) && seat.role !== 'mc');
  if (seat.id !== viewer.seat && !minds) refuse('not-allowed', 'Only the MC can do that for someone else.');
  return (await store.seatKeys(table.id)).filter((key) => key.seat === seat.id);
}

export function addDeviceRoutes(route: Route, store: LogStore): void {
  route('GET', '/seats/:seat/devices', 'seat', async (visit) =>
    visit.call.json((await keysOf(store, visit)).map((key) => deviceOf(key, visit.key))),
  );
  route('DELETE', '/seats/:seat/devices', 'seat', async (visit) => {
    const others = (await keysOf(store, visit)).filter(({ hash }) => hash !== hashKey(visit.key));
    await signOut(store, visit.table, others);
    return visit.call.json({ ok: true });
  });
  route('DELETE', '/seats/:seat/devices/:device', 'seat', async (visit) => {
    const key = (await keysOf(store, visit)).find(
      (each) => deviceOf(each, visit.key).id === visit.call.req.param('device'),
    );
    await signOut(store, visit.table, [key ?? refuse('not-found', 'That device is signed out already.')]);
    return visit.call.json({ ok: true });
  });
  route('POST', '/keys', 'seat', async ({ call, table, viewer }) =>
    call.json({ key: await issueLink(store, table, viewer.seat) }, 201),
  );
}
