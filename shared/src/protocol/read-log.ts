import { omniscient } from '../engine/audience.ts';
import type { Entry } from '../engine/entry.ts';
import { limits } from '../engine/limits.ts';
import type { Id } from '../engine/records.ts';
import { refuse, Refusal } from '../engine/refusal.ts';
import type { Step } from '../table/fold.ts';
import { feedItem } from '../table/narrate.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { mcOf } from '../table/state.ts';
import { Timeline } from '../table/timeline.ts';
import { encodingOf } from './encoding.ts';
import type { Checksum, LogHeader, Picture } from './log-file.ts';
import { LogReader } from './log-reader.ts';

export interface LogSource {
  readonly bytes: AsyncIterable<Uint8Array>;
  readonly checksum: Checksum;
  /** Node and browsers both have `TextDecoder`, but this package assumes neither. */
  readonly decoder: (encoding: string) => {
    decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
  };
  readonly recover: boolean;
  /** Refuses a game that it does not have. */
  readonly rulesetFor: (id: Id) => Ruleset;
}

export interface LogSink {
  begin(header: LogHeader, rules: Ruleset): void | Promise<void>;
  /** Folds the entry. Whatever this throws, other than for want of room, counts as damage at that line. */
  entry(entry: Entry): Step | Promise<Step>;
  picture(picture: Picture): void | Promise<void>;
}

async function* textOf({ bytes, decoder }: LogSource): AsyncGenerator<string> {
  let decoding: ReturnType<LogSource['decoder']> | undefined;
  let start = new Uint8Array();
  let size = 0;
  for await (let chunk of bytes) {
    size += chunk.length;
    if (size > limits.logFileBytes)
      refuse('too-large', `A log file can be at most ${limits.logFileBytes >> 20} MB.`);
    if (!decoding) {
      chunk = start = start.length > 0 ? Uint8Array.from([...start, ...chunk]) : Uint8Array.from(chunk);
      if (start.length < 2) continue;
      decoding = decoder(encodingOf(start));
    }
    yield decoding.decode(chunk, { stream: true });
  }
  yield decoding?.decode() ?? '';
}

async function* linesOf(source: LogSource): AsyncGenerator<string[]> {
  let rest = '';
  let afterReturn = false;
  for await (const text of textOf(source)) {
    // A CRLF can fall across two chunks.
    const lines = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    if (text !== '') afterReturn = text.endsWith('\r');
    lines[0] = rest + (lines[0] ?? '');
    if (lines.some((line) => line.length > limits.logLineBytes)) {
      refuse('too-large', `A line of a log file can be at most ${limits.logLineBytes >> 20} MB.`);
    }
    rest = lines.pop() ?? '';
    yield lines;
  }
  yield [rest];
}

function check(rules: Ruleset, step: Step): void {
  feedItem(rules, step, omniscient);
  const [fault] = mcOf(step.after.table) ? rules.violations(step.after) : ['the table has no MC'];
  if (fault) throw new Error(fault);
  const { packs, secretPacks } = step.after.table;
  const added = step.entry.events.some(({ type }) => type === 'table.pack-added');
  // Twice what an upload may reach, because packs grow as later fields are filled in.
  if (added && JSON.stringify([packs, secretPacks]).length > 2 * limits.tablePackBytes)
    throw new Error('the table’s packs are too large');
}

/** Streams a file into a sink, checking that each entry folds and can be told. Says whether it was whole. */
export async function readLog(source: LogSource, sink: LogSink): Promise<boolean> {
  const reader = new LogReader(source.checksum, source.rulesetFor);
  let rules: Ruleset | undefined;
  for await (const lines of linesOf(source)) {
    for (const line of lines) {
      const record = reader.read(line);
      if (record?.kind === 'header') await sink.begin(record.header, (rules = record.rules));
      try {
        if (record?.kind === 'picture') await sink.picture(record.picture);
        if (record?.kind === 'entry' && rules) check(rules, await sink.entry(record.entry));
      } catch (error) {
        if (error instanceof Refusal && ['not-saved', 'disk-limit'].includes(error.code)) throw error;
        reader.damaged(error instanceof Error ? error.message : 'it does not fold');
      }
    }
  }
  return reader.finish(source.recover);
}

export interface LoadedLog {
  readonly header: LogHeader;
  readonly timeline: Timeline;
  readonly pictures: readonly Picture[];
  readonly whole: boolean;
}

/** Reads a whole file into memory, for a replay or a storybook. */
export async function loadLog(source: LogSource): Promise<LoadedLog> {
  const pictures: Picture[] = [];
  const opened: { header: LogHeader; timeline: Timeline }[] = [];
  const current = (): (typeof opened)[number] => opened[0] ?? refuse('not-a-log', 'The file is empty.');
  const whole = await readLog(source, {
    begin: (header, rules) => void opened.push({ header, timeline: new Timeline(rules) }),
    entry: (entry) => current().timeline.append(entry),
    picture: (picture) => void pictures.push(picture),
  });
  return { ...current(), pictures, whole };
}
