import { createHash } from 'node:crypto';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import { LogWriter, type Checksum } from '@cantina/shared/protocol/log-file.ts';
import type { LogSource } from '@cantina/shared/protocol/read-log.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { tableNameFor } from '@cantina/shared/table/anonymous/outgoing.ts';
import { picturesFor } from '@cantina/shared/table/pictures/album.ts';
import type { History } from './history.ts';
import type { LogStore } from './store.ts';

export function sha256(): Checksum {
  const hash = createHash('sha256');
  return { update: (text) => void hash.update(text), hex: () => hash.digest('hex') };
}

export function logSource(bytes: AsyncIterable<Uint8Array>, recover: boolean): LogSource {
  return { bytes, recover, rulesetFor, checksum: sha256(), decoder: (encoding) => new TextDecoder(encoding) };
}

const chunkSize = 32 * 1024;

/** The log file as one viewer may see it, up to the moment that the export began. */
export async function* exportLog(store: LogStore, history: History, viewer: Viewer): AsyncGenerator<string> {
  const head = await store.head(history.table);
  const state = await history.stateAt(head);
  const { table } = state;
  const writer = new LogWriter(sha256());
  let chunk = writer.header(table.ruleset, tableNameFor(viewer, history.rules, state), viewer);
  for await (const entry of history.redacted(viewer, 1, head)) {
    chunk += writer.entry(entry);
    if (chunk.length < chunkSize) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
  for (const hash of picturesFor(table, viewer)) {
    const picture = await store.picture(history.table, hash);
    if (picture)
      yield writer.picture({ hash, mime: picture.mime, data: Buffer.from(picture.bytes).toString('base64') });
  }
  // A table deleted mid-export must not end in a closing line that calls the file whole.
  if ((await store.head(history.table)) >= head) yield writer.end();
}
