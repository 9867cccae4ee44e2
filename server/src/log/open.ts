import { PostgresStore } from './postgres/store.ts';
import { SqliteStore } from './sqlite/store.ts';
import type { LogStore } from './store.ts';

export interface Location {
  readonly data: string;
  /** Wins over `data`. */
  readonly databaseUrl?: string | undefined;
  /** Where a data folder's backups go, if not into it. */
  readonly backups?: string | undefined;
  /** In megabytes. */
  readonly diskLimit?: number | undefined;
}

/** An empty address, as from `--database-url "$UNSET"`, means the data folder. */
export function usesPostgres(location: Location): location is Location & { readonly databaseUrl: string } {
  return Boolean(location.databaseUrl);
}

export async function openStore(location: Location): Promise<LogStore> {
  if (!usesPostgres(location)) return new SqliteStore(location.data, location);
  const { connect } = await import('./postgres/database.ts');
  return new PostgresStore(await connect(location.databaseUrl));
}

/** For people to read, so without the database's password. */
export function nameOf(location: Location): string {
  return usesPostgres(location) ? 'PostgreSQL' : location.data;
}
