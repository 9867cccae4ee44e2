import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { oneLine } from '@cantina/shared/engine/words.ts';
import { decodePack } from '@cantina/shared/packs/read.ts';
import type { LogSource } from '@cantina/shared/protocol/read-log.ts';
import { logSource } from '../log/log-stream.ts';

/** Whatever people typed stays on its line, and cannot steer the terminal. */
export function say(text: string): void {
  console.log(oneLine(text));
}

export function sayJson(value: unknown): void {
  // JSON escapes the low control characters but not these, which some terminals obey.
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped));
}

/** Shows how far a long job has come, only where a person is watching. */
async function* withProgress<T extends { length: number }>(
  chunks: AsyncIterable<T> | Iterable<T>,
  verb: string,
  total = 0,
): AsyncGenerator<T> {
  let done = 0;
  let shownAt = performance.now();
  try {
    for await (const chunk of chunks) {
      done += chunk.length;
      yield chunk;
      if (!process.stderr.isTTY || performance.now() - shownAt < 250) continue;
      shownAt = performance.now();
      process.stderr.write(
        `\r${verb} ${total ? `${Math.floor((100 * done) / total)}%` : `${(done / 2 ** 20).toFixed(1)} MB`}`,
      );
    }
  } finally {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

/** `-` is standard input. */
export async function openLog(file: string, recover = false): Promise<LogSource> {
  if (file === '-') return logSource(withProgress(process.stdin, 'Reading'), recover);
  const found = await stat(file).catch(() => refuse('not-found', `There is no file called ${file}.`));
  if (found.isDirectory()) refuse('not-found', `${file} is a folder, not a log file.`);
  return logSource(withProgress(createReadStream(file), 'Reading', found.size), recover);
}

async function open(file: string, kind: string): Promise<AsyncIterable<Uint8Array>> {
  if (file === '-') return process.stdin;
  const found = await stat(file).catch(() => refuse('not-found', `There is no file called ${file}.`));
  if (found.isDirectory()) refuse('not-found', `${file} is a folder, not a ${kind}.`);
  return createReadStream(file);
}

/** A file that a person wrote, no larger than a pack. */
export async function readText(
  file: string,
  kind: string,
  tooLarge: string,
  most: number = limits.packBytes,
): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of await open(file, kind)) {
    size += chunk.length;
    if (size > most) refuse('too-large', tooLarge);
    chunks.push(chunk);
  }
  return decodePack(Buffer.concat(chunks), (encoding) => new TextDecoder(encoding));
}

/** A failure leaves an existing file as it was. */
export async function writeOut(
  chunks: AsyncIterable<string> | Iterable<string>,
  file: string | undefined,
): Promise<void> {
  if (file === undefined || file === '-') return pipeline(chunks, process.stdout, { end: false });
  const existing = await stat(file).catch(() => undefined);
  if (existing?.isDirectory()) refuse('bad-path', `${file} is a folder, so give a file name.`);
  // A device or a pipe must be written to, not replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(file));
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(withProgress(chunks, 'Writing'), createWriteStream(partial));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    refuse('bad-path', `Cantina cannot write ${file} (${error.message.split(',')[0]}).`);
  }
}
