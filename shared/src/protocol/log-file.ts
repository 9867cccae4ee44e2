import type { Viewer } from '../engine/audience.ts';
import type { Entry } from '../engine/entry.ts';
import { isRecord, type Id } from '../engine/records.ts';

/** The layout of the lines. The events inside them change under each entry's own `version`. */
export const logFormat = 1;

export interface LogHeader {
  readonly kind: 'header';
  readonly format: 'cantina-log';
  readonly version: number;
  readonly ruleset: Id;
  readonly name: string;
  /** Whose eyes the file was written through. Only the MC's is the whole table. */
  readonly viewer: Viewer;
}

export interface Picture {
  readonly hash: string;
  readonly mime: string;
  /** Base64. */
  readonly data: string;
}

/** SHA-256. Node and the browser each bring their fastest. */
export interface Checksum {
  update(text: string): void;
  hex(): string;
}

/** JSON with sorted keys and no spaces, so that a checksum outlives any reformatting. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? 'null';
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join(',')}}`;
}

/** Makes a log file a line at a time, so that nothing need hold the whole of it. */
export class LogWriter {
  private entries = 0;

  constructor(private readonly checksum: Checksum) {}

  header(ruleset: Id, name: string, viewer: Viewer): string {
    const header: LogHeader = {
      kind: 'header',
      format: 'cantina-log',
      version: logFormat,
      ruleset,
      name,
      viewer,
    };
    return this.line(header);
  }

  entry({ id, actor, at, events, version }: Entry): string {
    return this.line({ kind: 'entry', n: ++this.entries, id, actor, at, events, version });
  }

  picture({ hash, mime, data }: Picture): string {
    return this.line({ kind: 'picture', hash, mime, data });
  }

  end(): string {
    return `${canonical({ kind: 'end', entries: this.entries, checksum: this.checksum.hex() })}\n`;
  }

  private line(record: object): string {
    const line = `${canonical(record)}\n`;
    this.checksum.update(line);
    return line;
  }
}

/** A file name that is safe on any system, from a table's name in any script. */
export function fileNameFor(name: string, extension: string): string {
  const words = name.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...words.join('-')].slice(0, 50).join('') || 'table'}.cantina.${extension}`;
}
