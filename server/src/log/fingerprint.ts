import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';

/** A number that changes with any of the code in a folder. It fits PostgreSQL's `integer`. */
export function fingerprintOf(folder: string): number {
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.[jt]s$/.test(name),
  );
  return code.sort().reduce((crc, name) => crc32(readFileSync(join(folder, name)), crc), 0) | 0;
}

/** All that folds a log is in `shared`. In the bundle, this file and all of that lie in one folder. */
const foldingCode = new URL(import.meta.url.endsWith('.ts') ? '../../../shared/src' : '.', import.meta.url);

/** Only the code that made a snapshot trusts it. This is read at start, as an update may replace the files later. */
export const fingerprint = fingerprintOf(fileURLToPath(foldingCode));
