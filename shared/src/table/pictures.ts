import type { Viewer } from '../engine/audience.ts';
import { limits } from '../engine/limits.ts';
import type { TableEvent } from './events.ts';
import { find, mcOnly, requireRoom, type TableTransaction } from './guards.ts';
import type { TableIntentOf } from './intents.ts';
import type { Table } from './state.ts';

/** The hashes of the pictures that a viewer may fetch. Only the MC sees those not yet shown. */
export function picturesFor(table: Table, viewer: Viewer): readonly string[] {
  return viewer.role === 'mc' ? Object.keys(table.pictures) : table.shown;
}

export function pictureAdded(table: Table, picture: string, name: string): TableEvent {
  if (!(picture in table.pictures)) requireRoom(table.pictures, limits.pictures, 'pictures');
  return { type: 'table.picture-added', picture, name, secret: mcOnly };
}

export function showPicture(tx: TableTransaction, { picture }: TableIntentOf<'show-picture'>): void {
  if (picture !== null) find(tx.state.table.pictures, picture, 'picture');
  tx.emit({ type: 'table.picture-shown', picture });
}
