import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type Database from 'better-sqlite3';
import { makeFolder, putInPlace } from './folder.ts';

function partialFor(file: string): string {
  makeFolder(dirname(file));
  rmSync(`${file}.partial`, { force: true });
  return `${file}.partial`;
}

/** SQLite's backup API starts again whenever another process writes. This reads one snapshot instead. */
export function copyDatabase(db: Database.Database, file: string): void {
  const partial = partialFor(file);
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    putInPlace(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

const copying = `
  const { library, source, partial } = require('node:worker_threads').workerData;
  try {
    const db = new (require(library))(source, { readonly: true });
    db.pragma('synchronous = FULL');
    db.prepare('VACUUM INTO ?').run(partial);
    db.close();
  } catch ({ message }) {
    // SQLite's own errors lose their message between threads.
    throw new Error(message);
  }`;

/** The same on a thread of its own, so that play goes on. */
export async function copyBeside(source: string, file: string): Promise<void> {
  const partial = partialFor(file);
  const library = createRequire(import.meta.url).resolve('better-sqlite3');
  try {
    await once(
      new Worker(copying, { eval: true, execArgv: [], workerData: { library, source, partial } }),
      'exit',
    );
    putInPlace(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
