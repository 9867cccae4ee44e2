import { limits } from '../engine/limits.ts';
import { counted } from '../engine/words.ts';
import type { Slip } from './slips.ts';
import { nearest, quoted } from './spelling.ts';

export type Path = readonly PropertyKey[];

export interface PackProblem {
  readonly line: number;
  /** Where it is in the pack's data, such as `moves.0.name`, so that a form can point at the field. */
  readonly path: string;
  /** The cause, in whole sentences, with the near spelling if there is one. */
  readonly message: string;
  readonly near?: string;
}

export function problemText({ line, message }: PackProblem): string {
  return `Line ${line}: ${message}`;
}

/** Gathers what is wrong with one pack, and remembers the line that each value came from. */
export class Problems {
  private readonly found: PackProblem[] = [];
  private readonly lines = new Map<string, number>();
  private readonly faulted = new Set<string>();
  private untold = 0;
  /** Slips that are good YAML with another meaning, such as `{rank:major}`. One stands for its line's problems. */
  explain: () => readonly Slip[] = () => [];

  get any(): boolean {
    return this.found.length > 0;
  }

  note(path: Path, line: number): void {
    this.lines.set(path.join('.'), line);
  }

  /** A value that is missing has no line, so it takes that of whatever should hold it. */
  lineOf(path: Path): number {
    return this.lines.get(path.join('.')) ?? (path.length > 0 ? this.lineOf(path.slice(0, -1)) : 1);
  }

  /** Whether this value, or one that holds it, has a problem already. One slip should be told once. */
  covers(path: Path): boolean {
    return path.length > 0 && (this.faulted.has(path.join('.')) || this.covers(path.slice(0, -1)));
  }

  /** Nothing more will be said about this value or anything in it. */
  skip(path: Path): void {
    this.faulted.add(path.join('.'));
  }

  add(path: Path, message: string, line = this.lineOf(path), near?: string): void {
    this.skip(path);
    if (this.found.length >= limits.packProblems) this.untold++;
    else this.found.push({ line, path: path.join('.'), message, ...(near && { near }) });
  }

  /** A word that is not among the known ones. Returns the one that was probably meant. */
  misspelt(
    path: Path,
    cause: string,
    typed: string,
    known: readonly string[],
    shown = known,
  ): string | undefined {
    const near = this.untold > 0 ? undefined : nearest(typed, known);
    const choices = `Use one of: ${shown.slice(0, 30).join(', ')}${shown.length > 30 ? '…' : '.'}`;
    this.add(path, `${cause} ${near ? `Did you mean ${quoted(near)}?` : choices}`, undefined, near);
    return near;
  }

  all(): PackProblem[] {
    const slips = this.explain().flatMap((slip) => {
      const problem = this.found.find(({ line }) => line === slip.line);
      return problem ? { ...slip, path: problem.path } : [];
    });
    const others = this.found.filter(({ line }) => !slips.some((slip) => slip.line === line));
    const sorted = [...slips, ...others].sort((a, b) => a.line - b.line);
    if (this.untold === 0) return sorted;
    const message = `Fix these, then check again for ${counted(this.untold, 'more problem')}.`;
    return [...sorted, { line: sorted.at(-1)?.line ?? 1, path: '', message }];
  }
}

/** How a sentence starts when it is about the value at a path. */
export function subjectOf(path: Path): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return 'The pack';
  const last = path.at(-1);
  return typeof last === 'number' ? `Item ${last + 1} of ${quoted(key)}` : quoted(key);
}
