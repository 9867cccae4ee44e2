import { isRecord } from '../engine/records.ts';

/**
 * A view travels as numbered slots, each holding one small piece of JSON:
 * `[path, value]` for a leaf, `[path, 0, keys]` for a branch, `[path, 1, keys]` for a long list,
 * or nothing when the slot is free.
 * Slots are reused, because a Colyseus map never forgets a key.
 */
export type WriteSlot = (slot: string, json: string) => void;

/** Leaves sit at `game/heroes/<id>`: about one character, threat or prompt. */
const leafDepth = 3;

const texts = new WeakMap<object, string>();

/** Every seat is sent the same unchanging objects, so each is turned into text once. */
function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const text = texts.get(value) ?? JSON.stringify(value);
  texts.set(value, text);
  return text;
}

/** A turn order of thirty is not sent again for each turn. */
function isLongList(value: unknown, depth: number): value is unknown[] {
  return depth <= leafDepth && Array.isArray(value) && value.length > 8 && isRecord(value[0]);
}

function branchOf(value: unknown, depth: number): Record<string, unknown> | undefined {
  if (isLongList(value, depth)) return Object.fromEntries(value.entries());
  return depth < leafDepth && isRecord(value) ? value : undefined;
}

export class LeafWriter {
  private shown: unknown;
  private readonly slots = new Map<string, { readonly slot: string; json: string }>();
  private readonly free: string[] = [];

  constructor(private readonly write: WriteSlot) {}

  show(view: unknown): void {
    this.diff(this.shown, view, '', 0);
    this.shown = view;
  }

  private diff(before: unknown, after: unknown, path: string, depth: number): void {
    if (before === after) return;
    const [old, next] = [branchOf(before, depth), branchOf(after, depth)];
    for (const key in old) {
      if (next?.[key] === undefined) this.diff(old[key], undefined, `${path}/${key}`, depth + 1);
    }
    if (after === undefined) return this.clear(path);
    if (!next) return this.set(path, `["${path}",${textOf(after)}]`);
    const keys = Object.keys(next).filter((key) => next[key] !== undefined);
    this.set(path, `["${path}",${Number(Array.isArray(after))},${JSON.stringify(keys)}]`);
    for (const key of keys) {
      if (old?.[key] !== next[key]) this.diff(old?.[key], next[key], `${path}/${key}`, depth + 1);
    }
  }

  private set(path: string, json: string): void {
    const held = this.slots.get(path) ?? { slot: this.free.pop() ?? String(this.slots.size), json: '' };
    if (held.json === json) return;
    held.json = json;
    this.slots.set(path, held);
    this.write(held.slot, json);
  }

  private clear(path: string): void {
    const held = this.slots.get(path);
    if (!held) return;
    this.slots.delete(path);
    this.free.push(held.slot);
    this.write(held.slot, '');
  }
}

/** Parses each text once, so that what did not change keeps its identity and screens skip it. */
export class Parsed<T> {
  private known = new Map<string, T>();

  all(texts: Iterable<string>): T[] {
    const seen = new Map<string, T>();
    for (const text of texts) if (text !== '') seen.set(text, this.known.get(text) ?? JSON.parse(text));
    this.known = seen;
    return [...seen.values()];
  }
}

export type Piece = [path: string, value: unknown, keys?: string[]];

export function assemble(pieces: readonly Piece[]): unknown {
  const byPath = new Map(pieces.map((piece) => [piece[0], piece]));
  const build = (path: string): unknown => {
    const [, value, keys] = byPath.get(path) ?? [];
    if (keys && value === 1) return keys.map((key) => build(`${path}/${key}`));
    return keys ? Object.fromEntries(keys.map((key) => [key, build(`${path}/${key}`)])) : value;
  };
  return build('');
}
