/** Each step raises `user_version` by one. Released steps never change. */
export const migrations = [
  `CREATE TABLE tables (
     id TEXT PRIMARY KEY, ruleset TEXT NOT NULL, name TEXT NOT NULL DEFAULT '', invite TEXT NOT NULL UNIQUE,
     created_at INTEGER NOT NULL, epoch INTEGER NOT NULL DEFAULT 0, draft INTEGER NOT NULL DEFAULT 1
   ) STRICT;
   CREATE TABLE entries (
     table_id TEXT NOT NULL, seq INTEGER NOT NULL, id TEXT NOT NULL, intent_id TEXT, actor TEXT,
     at INTEGER NOT NULL, restores INTEGER, events TEXT NOT NULL,
     PRIMARY KEY (table_id, seq), UNIQUE (table_id, id), UNIQUE (table_id, intent_id)
   ) STRICT;
   CREATE TABLE snapshots (
     table_id TEXT NOT NULL, seq INTEGER NOT NULL, shape INTEGER NOT NULL, state TEXT NOT NULL, crc INTEGER NOT NULL,
     PRIMARY KEY (table_id, seq)
   ) STRICT;
   CREATE TABLE keys (hash TEXT PRIMARY KEY, table_id TEXT NOT NULL, seat TEXT, knock TEXT, share TEXT) STRICT;
   CREATE INDEX keys_by_table ON keys (table_id);
   CREATE TABLE pictures (
     table_id TEXT NOT NULL, hash TEXT NOT NULL, mime TEXT NOT NULL, bytes BLOB NOT NULL,
     PRIMARY KEY (table_id, hash)
   ) STRICT;`,
  `CREATE TABLE blobs (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
   INSERT OR IGNORE INTO blobs SELECT hash, bytes FROM pictures;
   ALTER TABLE pictures DROP COLUMN bytes;
   CREATE INDEX pictures_by_hash ON pictures (hash);
   ALTER TABLE keys ADD COLUMN device TEXT;
   CREATE INDEX IF NOT EXISTS undos ON entries (table_id, seq, restores) WHERE restores IS NOT NULL;
   DELETE FROM snapshots;`,
];

export const databaseFormat = migrations.length;
