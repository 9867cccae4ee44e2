import { z } from 'zod';
import type { Entry } from '../engine/entry.ts';
import { id, read, text } from '../engine/fields.ts';
import { isRecord, type Id } from '../engine/records.ts';
import { limits } from '../engine/limits.ts';
import { refuse, Refusal } from '../engine/refusal.ts';
import { pictureHash } from '../table/looks/schema.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { canonical, logFormat, type Checksum, type LogHeader, type Picture } from './log-file.ts';
import { isTooBig } from './nesting.ts';
import { readEntry } from './read-entry.ts';

const headerLine = z.object({
  kind: z.literal('header'),
  format: z.literal('cantina-log'),
  version: z.int().min(1),
  ruleset: id,
  name: text,
  viewer: z.object({
    seat: id.nullable(),
    role: z.enum(['mc', 'player', 'watcher']),
    revealed: z.boolean().optional(),
    anonymous: z.boolean().optional(),
  }),
});
const pictureLine = z.object({
  hash: pictureHash,
  mime: z.enum(['image/png', 'image/jpeg', 'image/webp']),
  data: z.string(),
});
const endLine = z.object({ entries: z.int(), checksum: z.string() });

export type LogRecord =
  | { readonly kind: 'header'; readonly header: LogHeader; readonly rules: Ruleset }
  | { readonly kind: 'entry'; readonly entry: Entry }
  | { readonly kind: 'picture'; readonly picture: Picture };

const tooMuch = 'it is nested too deeply, or holds too much';

/** Commas and opening brackets outside strings. Counting them is far quicker than parsing millions of values. */
function marksIn(json: string): number {
  let [marks, inString] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const letter = json[at];
    if (letter === '\\') at++;
    else if (letter === '"') inString = !inString;
    else if (!inString && (letter === ',' || letter === '[' || letter === '{')) marks++;
  }
  return marks;
}

/** Checks a log file line by line. It refuses with the cause, and the line where there is one. */
export class LogReader {
  entries = 0;
  private lineNumber = 0;
  private rules: Ruleset | undefined;
  private ended = false;
  /** A line that is not JSON is a cut if nothing follows it, and damage if something does. */
  private brokenLine: number | undefined;

  constructor(
    private readonly checksum: Checksum,
    private readonly rulesetFor: (id: Id) => Ruleset,
  ) {}

  /** Refuses the file because of the line just read. */
  damaged(cause: string): never {
    const clause = cause.replace(/^T/, 't').replace(/\.$/, '');
    return refuse('damaged', `Line ${this.lineNumber} of the file is damaged: ${clause}.`);
  }

  read(line: string): LogRecord | undefined {
    this.lineNumber++;
    const json = line.trim();
    if (json === '') return undefined;
    if (this.brokenLine) refuse('damaged', `Line ${this.brokenLine} of the file is damaged: it is not JSON.`);
    if (this.ended) this.damaged('it comes after the closing line');
    const parsed = this.parse(json);
    if (!parsed) return undefined;
    const sorted = canonical(parsed);
    // The order of a file's keys must not reach the state.
    const value: typeof parsed = sorted === json ? parsed : JSON.parse(sorted);
    if (value.kind !== 'end') this.checksum.update(`${sorted}\n`);
    if (!this.rules) return this.begin(value);
    try {
      return this.readBody(this.rules, value);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'malformed') this.damaged(error.message);
      throw error;
    }
  }

  /** With `recover`, a cut-off file is accepted as far as its whole entries go. Says whether it was whole. */
  finish(recover: boolean): boolean {
    if (!this.rules) refuse('not-a-log', 'The file is empty.');
    if (this.entries === 0) refuse('damaged', 'The file has no whole entries in it.');
    if (this.ended || recover) return this.ended;
    const place = this.brokenLine ? `in line ${this.brokenLine}` : 'before its closing line';
    return refuse(
      'cut-off',
      `The file is cut off ${place}, but its first ${this.entries} entries are whole and can be recovered.`,
    );
  }

  private parse(json: string): Record<string, unknown> | undefined {
    if (this.rules && json.length > limits.entryValues && marksIn(json) > 2 * limits.entryValues)
      this.damaged(tooMuch);
    let value: unknown;
    try {
      value = JSON.parse(json);
    } catch {
      this.brokenLine = this.lineNumber;
    }
    if (!this.rules && !(isRecord(value) && value.format === 'cantina-log')) {
      if (this.brokenLine && /^{.*"cantina-log"/.test(json.slice(0, 1000)))
        this.damaged('its header is cut off, or is not JSON');
      refuse('not-a-log', `This is not a Cantina log: line ${this.lineNumber} is not a log’s header.`);
    }
    if (this.brokenLine) return undefined;
    if (isTooBig(value, limits.entryDepth, limits.entryValues)) this.damaged(tooMuch);
    return isRecord(value) ? value : this.damaged('it is not a JSON object');
  }

  private begin(value: Record<string, unknown>): LogRecord {
    if (typeof value.version === 'number' && value.version > logFormat) {
      refuse(
        'newer-format',
        `The file is in format ${value.version} (line ${this.lineNumber}) and this Cantina reads up to ${logFormat}, so update Cantina.`,
      );
    }
    const header = headerLine.safeParse(value).data ?? this.damaged('its header is incomplete');
    this.rules = this.rulesetFor(header.ruleset);
    return { kind: 'header', header, rules: this.rules };
  }

  private readBody(rules: Ruleset, value: Record<string, unknown>): LogRecord | undefined {
    if (value.kind === 'picture') return { kind: 'picture', picture: read(pictureLine, value, 'picture') };
    if (value.kind === 'entry') {
      if (value.n !== this.entries + 1) this.damaged(`entry ${this.entries + 1} should be here`);
      const entry = readEntry(rules, value);
      const opens = entry.events.some((event) => 'ruleset' in event && event.ruleset === rules.id);
      if (opens !== (this.entries === 0)) this.damaged('a table opens in its first entry, and only there');
      this.entries++;
      return { kind: 'entry', entry };
    }
    if (value.kind !== 'end') this.damaged('it is not an entry, a picture or the closing line');
    const end = read(endLine, value, 'closing line');
    if (end.entries !== this.entries)
      this.damaged(`it counts ${end.entries} entries, but the file has ${this.entries}`);
    if (end.checksum.toLowerCase() !== this.checksum.hex()) {
      refuse(
        'damaged',
        `The file has been changed since it was saved: it does not match the checksum in line ${this.lineNumber}.`,
      );
    }
    this.ended = true;
    return undefined;
  }
}
