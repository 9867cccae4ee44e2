import { PostgresStore } from './postgres/store.ts';
import { SqliteStore } from './sqlite/store.ts';
import type { LogStore } from './store.ts';

export interface Location {
  readonly data: string;
  /** Wins over `data`. */
  readonly databaseUrl?: string | undefined;
}

export async function openStore({ data, databaseUrl }: Location): Promise<LogStore> {
  if (!databaseUrl) return new SqliteStore(data);
  const { connect } = await import('./postgres/database.ts');
  return new PostgresStore(await connect(databaseUrl));
}

/** For people to read, so without the database's password. */
export function nameOf({ data, databaseUrl }: Location): string {
  return databaseUrl ? 'PostgreSQL' : data;
}
