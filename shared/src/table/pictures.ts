import type { Viewer } from '../engine/audience.ts';
import type { Table } from './state.ts';

/** The hashes of the pictures that a viewer may fetch. Only the MC sees those not yet shown. */
export function picturesFor(table: Table, viewer: Viewer): readonly string[] {
  return viewer.role === 'mc' ? Object.keys(table.pictures) : table.shown;
}
