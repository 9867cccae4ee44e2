import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { LiveTable } from '../table/live-table.ts';
import type { Call } from './site.ts';

/** A request to a table, whose key has been checked. */
export interface Visit {
  readonly call: Call;
  readonly table: LiveTable;
  readonly viewer: Viewer;
  readonly key: string;
}

export type Route = (
  method: string,
  path: string,
  who: 'anyone' | 'seat' | 'owner' | 'mc',
  handle: (visit: Visit) => Response | Promise<Response>,
) => void;
