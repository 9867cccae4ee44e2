import type { Command } from 'commander';
import { omniscient } from '@cantina/shared/engine/audience.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { counted, loosely } from '@cantina/shared/engine/words.ts';
import { links } from '@cantina/shared/protocol/messages.ts';
import { exportLog } from '../log/log-stream.ts';
import { backUp, hasDatabase } from '../log/sqlite-file.ts';
import { SqliteStore } from '../log/sqlite.ts';
import type { LogStore } from '../log/store.ts';
import { importTable, issueMcKey } from '../table/founding.ts';
import { historyOf } from '../log/history.ts';
import { dataFlag, flag, jsonFlag, outFlag, portFlag, publicUrlFlag, recoverFlag } from './flags.ts';
import { openLog, say, sayJson, writeOut } from './terminal.ts';

interface Flags {
  readonly data: string;
  readonly json?: boolean;
  readonly out?: string;
  readonly recover?: boolean;
  readonly mcLink?: string;
  readonly port: number;
  readonly publicUrl?: string;
}

async function withStore<T>(data: string, work: (store: LogStore) => Promise<T>): Promise<T> {
  const store = new SqliteStore(data);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** `typed` is a table's id, or its name if only one has it. */
function withTable(
  data: string,
  typed: string,
  work: (store: LogStore, table: Id) => Promise<void>,
): Promise<void> {
  const missing = (): never =>
    refuse('no-table', `There is no table “${typed}” in ${data}; the tables command lists them.`);
  if (!hasDatabase(data)) missing();
  return withStore(data, async (store) => {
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
    return withTable(flags.data, flags.mcLink, async (store, table) => {
      const state = await (await historyOf(store, table)).stateAt(await store.head(table));
      const key = await issueMcKey(store, table, state);
      const link = mcLink(flags, table, key);
      return flags.json ? sayJson({ table, key, link }) : say(link);
    });
  }
  const all = hasDatabase(flags.data) ? await withStore(flags.data, (store) => store.tables()) : [];
  if (flags.json) return sayJson(all);
  if (all.length === 0) say(`There are no tables in ${flags.data} yet.`);
  for (const { id, ruleset, playedAt, entries, name } of all) {
    say(`${id} | ${ruleset} | ${playedAt.slice(0, 10)} | ${counted(entries, 'entry', 'entries')} | ${name}`);
  }
}

async function importFile(file: string, flags: Flags): Promise<void> {
  const source = await openLog(file, flags.recover);
  const made = await withStore(flags.data, (store) => importTable(store, source));
  const link = mcLink(flags, made.table, made.key);
  if (flags.json) return sayJson({ ...made, link });
  say(`Imported as table ${made.table}, with invitation code ${made.invite}.`);
  say(`The MC opens ${link}`);
}

/** Commands on a data folder. All are safe while a server is using it. */
export function addStored(program: Command): void {
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).addOption(dataFlag());
  const printingLinks = (made: Command): Command =>
    made.addOption(jsonFlag()).addOption(portFlag()).addOption(publicUrlFlag());

  printingLinks(command('tables', 'list the stored tables'))
    .addOption(flag('--mc-link <table>', 'issue a new MC link for one table'))
    .action(tables);
  command('export <table>', 'write a table’s whole log')
    .addOption(outFlag())
    .action((typed: string, { data, out }: Flags) =>
      withTable(data, typed, async (store, table) =>
        writeOut(exportLog(store, await historyOf(store, table), omniscient), out),
      ),
    );
  printingLinks(command('import <file>', 'add a table from a log file'))
    .addOption(recoverFlag())
    .action(importFile);
  command('backup <dir>', 'copy every table into a new data folder').action(
    (target: string, { data }: Flags) => say(`Backed up to ${backUp(data, target)}.`),
  );
}
