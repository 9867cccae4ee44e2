import { basename } from 'node:path';
import type { Command } from 'commander';
import { omniscient } from '@cantina/shared/engine/audience.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { counted, loosely } from '@cantina/shared/engine/words.ts';
import { links } from '@cantina/shared/protocol/messages.ts';
import { exportLog } from '../log/log-stream.ts';
import { backUp, restore } from '../log/sqlite/backup.ts';
import { backupsIn, hasDatabase } from '../log/sqlite/folder.ts';
import { nameOf, openStore, usesPostgres, type Location } from '../log/open.ts';
import type { LogStore } from '../log/store.ts';
import { importTable, issueMcKey } from '../table/creation.ts';
import { historyOf } from '../log/history.ts';
import {
  backupsFlag,
  databaseUrlFlag,
  dataFlag,
  diskLimitFlag,
  flag,
  jsonFlag,
  outFlag,
  portFlag,
  publicUrlFlag,
  recoverFlag,
} from './flags.ts';
import { openLog, say, sayJson, writeOut } from './terminal.ts';

interface Flags extends Location {
  readonly json?: boolean;
  readonly out?: string;
  readonly recover?: boolean;
  readonly yes?: boolean;
  readonly mcLink?: string;
  readonly port: number;
  readonly publicUrl?: string;
}

/** Looking must not make a data folder. */
function exists(location: Location): boolean {
  return usesPostgres(location) || hasDatabase(location.data);
}

async function withStore<T>(location: Location, work: (store: LogStore) => Promise<T>): Promise<T> {
  const store = await openStore(location);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** `typed` is a table's id, or its name if only one has it. */
function withTable(
  location: Location,
  typed: string,
  work: (store: LogStore, table: Id) => Promise<void>,
): Promise<void> {
  const missing = (): never =>
    refuse('no-table', `There is no table “${typed}” in ${nameOf(location)}; the tables command lists them.`);
  if (!exists(location)) missing();
  return withStore(location, async (store) => {
    const wanted = loosely(typed);
    const [table, twin] = (await store.tables()).filter(
      ({ id, name }) => id === wanted || loosely(name) === wanted,
    );
    if (twin)
      refuse(
        'ambiguous',
        `More than one table is called “${typed}”, so give its id from the tables command.`,
      );
    await work(store, table?.id ?? missing());
  });
}

function mcLink({ publicUrl, port }: Flags, table: Id, key: string): string {
  return `${publicUrl ?? `http://localhost:${port}/`}${links.seat(table, key)}`;
}

async function tables(flags: Flags): Promise<void> {
  if (flags.mcLink !== undefined) {
    return withTable(flags, flags.mcLink, async (store, table) => {
      const state = await (await historyOf(store, table)).stateAt(await store.head(table));
      const key = await issueMcKey(store, table, state);
      const link = mcLink(flags, table, key);
      return flags.json ? sayJson({ table, key, link }) : say(link);
    });
  }
  const all = exists(flags) ? await withStore(flags, (store) => store.tables()) : [];
  if (flags.json) return sayJson(all);
  if (all.length === 0) say(`There are no tables in ${nameOf(flags)} yet.`);
  for (const { id, ruleset, playedAt, entries, name } of all) {
    say(`${id} | ${ruleset} | ${playedAt.slice(0, 10)} | ${counted(entries, 'entry', 'entries')} | ${name}`);
  }
}

async function importFile(file: string, flags: Flags): Promise<void> {
  const source = await openLog(file, flags.recover);
  const made = await withStore(flags, (store) => importTable(store, source));
  const link = mcLink(flags, made.table, made.key);
  if (flags.json) return sayJson({ ...made, link });
  say(`Imported as table ${made.table}, with invitation code ${made.invite}.`);
  say(`The MC opens ${link}`);
}

function backup(target: string, flags: Flags): void {
  if (usesPostgres(flags)) refuse('bad-flag', 'This backs up a data folder; for PostgreSQL, use pg_dump.');
  say(`Backed up to ${backUp(flags.data, target)}.`);
}

function restoreFrom(source: string | undefined, flags: Flags): void {
  if (usesPostgres(flags)) refuse('bad-flag', 'This restores a data folder; for PostgreSQL, use pg_restore.');
  const { data, backups = data } = flags;
  const known = backupsIn(backups);
  if (source === undefined) {
    for (const { file, madeAt } of known) say(`${new Date(madeAt).toLocaleString()} | ${file}`);
    return say(
      known.length > 0
        ? 'Put one back with “cantina restore FILE”, or “cantina restore latest”.'
        : `There are no backups in ${backups}.`,
    );
  }
  const latest = known.find(({ reason }) => reason !== 'replaced');
  const named = loosely(source) === 'latest' ? latest : known.find(({ file }) => basename(file) === source);
  const { tables, kept } = restore(named?.file ?? source, data, backups);
  say(
    `Restored ${counted(tables, 'table')} into ${data}.${kept ? ` What was there is kept as ${kept}.` : ''}`,
  );
}

function deleteTable(typed: string, flags: Flags): Promise<void> {
  return withTable(flags, typed, async (store, table) => {
    const name = (await store.table(table))?.name;
    if (!flags.yes) refuse('bad-flag', `This deletes “${name}” for good. Add --yes if you are sure.`);
    await store.deleteTable(table);
    say(`Deleted “${name}”.`);
  });
}

async function migrate(flags: Flags): Promise<void> {
  if (!usesPostgres(flags)) refuse('bad-flag', 'Say where to with --database-url.');
  const { data, databaseUrl } = flags;
  const { connect } = await import('../log/postgres/database.ts');
  const { migrateFolder } = await import('../log/postgres/migrate-folder.ts');
  const database = await connect(databaseUrl);
  const count = await migrateFolder(data, database).finally(() => database.close());
  say(`Copied ${counted(count, 'table')} to PostgreSQL, with every link and seat. ${data} is unchanged.`);
}

/** Commands on the stored tables. All but `restore` and `migrate` are safe while a server is using them. */
export function addStored(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(dataFlag())
      .addOption(backupsFlag())
      .addOption(diskLimitFlag())
      .addOption(databaseUrlFlag());
  const printingLinks = (made: Command): Command =>
    made.addOption(jsonFlag()).addOption(portFlag()).addOption(publicUrlFlag());

  printingLinks(command('tables', 'list the stored tables'))
    .addOption(flag('--mc-link <table>', 'issue a new MC link for one table'))
    .action(tables);
  command('export <table>', 'write a table’s whole log')
    .addOption(outFlag())
    .action((typed: string, flags: Flags) =>
      withTable(flags, typed, async (store, table) =>
        writeOut(exportLog(store, await historyOf(store, table), omniscient), flags.out),
      ),
    );
  printingLinks(command('import <file>', 'add a table from a log file'))
    .addOption(recoverFlag())
    .action(importFile);
  command('backup <dir>', 'copy every table into a new data folder').action(backup);
  command('restore [backup]', 'put a backup in place of the data, or list the backups').action(restoreFrom);
  // It has no twin in the environment, where it could be left set.
  command('delete <table>', 'delete a table for good').option('--yes', 'go ahead').action(deleteTable);
  command('migrate', 'copy every table from a data folder into PostgreSQL').action(migrate);
}
