import type pg from 'pg';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { openAlone } from '../sqlite/file.ts';
import { storable, type Database } from './database.ts';

/** What is copied of a table, in an order that keeps references whole. Snapshots are rebuilt. */
const parts = [
  { name: 'tables', columns: 'id, ruleset, name, invite, created_at', where: 'id = ?' },
  {
    name: 'entries',
    columns: 'table_id, seq, id, intent_id, actor, at, restores, events',
    where: 'table_id = ?',
  },
  {
    name: 'keys',
    columns: 'hash, table_id, seat, knock, share, device',
    where: 'table_id = ? ORDER BY rowid',
  },
  { name: 'blobs', columns: 'hash, bytes', where: 'hash IN (SELECT hash FROM pictures WHERE table_id = ?)' },
  { name: 'pictures', columns: 'table_id, hash, mime', where: 'table_id = ?' },
];

async function insert(
  client: pg.PoolClient,
  name: string,
  columns: string,
  rows: unknown[][],
): Promise<void> {
  let count = 0;
  const places = rows.map((row) => `(${row.map(() => `$${++count}`).join()})`).join();
  if (count > 0)
    await client.query(
      `INSERT INTO cantina.${name} (${columns}) VALUES ${places} ${name === 'blobs' ? 'ON CONFLICT DO NOTHING' : ''}`,
      rows.flat().map(storable),
    );
}

/** Copies every table in a data folder, all or none, and gives how many. The folder is left as it was. */
export async function migrateFolder(folder: string, database: Database): Promise<number> {
  const source = openAlone(folder);
  try {
    const ids = source.prepare<[], string>('SELECT id FROM tables WHERE draft = 0').pluck().all();
    await database.transaction(async (client) => {
      const known = await client.query<{ name: string }>(
        'SELECT name FROM cantina.tables WHERE id = ANY ($1)',
        [ids],
      );
      for (const { name } of known.rows)
        refuse('exists', `The table “${name}” is in that database already, so nothing was copied.`);
      for (const id of ids) {
        for (const { name, columns, where } of parts) {
          const batch: unknown[][] = [];
          const select = source.prepare<[string], unknown[]>(`SELECT ${columns} FROM ${name} WHERE ${where}`);
          for (const row of select.raw().iterate(id)) {
            if (batch.push(row) === (name === 'blobs' ? 1 : 200))
              await insert(client, name, columns, batch.splice(0));
          }
          await insert(client, name, columns, batch);
        }
      }
      await client.query('UPDATE cantina.tables SET draft = 0 WHERE id = ANY ($1)', [ids]);
    });
    return ids.length;
  } finally {
    source.close();
  }
}
