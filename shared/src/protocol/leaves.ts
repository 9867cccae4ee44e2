import { isRecord, sameItems } from '../engine/records.ts';
import { remembered } from '../engine/remembered.ts';

/**
 * A view travels as numbered slots, each holding one small piece of JSON:
 * `[path, value]` for a leaf, `[path, 0, keys]` for a branch, `[path, 1, keys]` for a long list,
 * or nothing when the slot is free.
 * Slots are reused, because a Colyseus map never forgets a key.
 */
export type WriteSlot = (slot: string, json: string) => void;

/** Leaves sit at `game/heroes/<id>`: about one character, threat or prompt. */
const leafDepth = 3;

/** Every seat is sent the same unchanging objects, so each is turned into text once. */
const objectText = remembered((value: object) => JSON.stringify(value));

function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? objectText(value) : JSON.stringify(value);
}

/** A turn order of thirty is not sent again for each turn. */
function isLongList(value: unknown, depth: number): value is unknown[] {
  return depth <= leafDepth && Array.isArray(value) && value.length > 8 && isRecord(value[0]);
}

function branchOf(value: unknown, depth: number): Record<string, unknown> | undefined {
  if (isLongList(value, depth)) return Object.fromEntries(value.entries());
  return depth < leafDepth && isRecord(value) ? value : undefined;
}

function keysOf(branch: Record<string, unknown>): string[] {
  return Object.keys(branch).filter((key) => branch[key] !== undefined);
}

/** A value to show, and the one in the same place in the layer beneath. */
type Pair = readonly [over: unknown, under: unknown];

export class LeafWriter {
  private shown: Pair = [undefined, undefined];
  private readonly slots = new Map<string, { readonly slot: string; json: string }>();
  private readonly free: string[] = [];

  constructor(private readonly write: WriteSlot) {}

  /** Leaves out the pieces that are the same in `beneath`, which the reader has from another writer. */
  show(view: unknown, beneath?: unknown): void {
    this.diff(this.shown, [view, beneath], '', 0);
    this.shown = [view, beneath];
  }

  private diff([was, wasUnder]: Pair, [now, under]: Pair, path: string, depth: number): void {
    const before = was === wasUnder ? undefined : was;
    const after = now === under ? undefined : now;
    const [old, oldBase] = [branchOf(before, depth), branchOf(wasUnder, depth)];
    const [next, base] = [branchOf(after, depth), branchOf(under, depth)];
    const descend = (key: string): void => {
      const [from, fromUnder, to, toUnder] = [old?.[key], oldBase?.[key], next?.[key], base?.[key]];
      if ((from === to && fromUnder === toUnder) || (from === fromUnder && to === toUnder)) return;
      this.diff([from, fromUnder], [to, toUnder], `${path}/${key}`, depth + 1);
    };
    for (const key in old) if (next?.[key] === undefined) descend(key);
    if (after === undefined) return this.clear(path);
    if (!next) {
      const same = !base && under !== undefined && textOf(under) === textOf(after);
      return same ? this.clear(path) : this.set(path, `["${path}",${textOf(after)}]`);
    }
    const keys = keysOf(next);
    if (base && Array.isArray(after) === Array.isArray(under) && sameItems(keysOf(base), keys))
      this.clear(path);
    else this.set(path, `["${path}",${Number(Array.isArray(after))},${JSON.stringify(keys)}]`);
    keys.forEach(descend);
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

export type Piece = [path: string, value: unknown, keys?: string[]];

/** Of two pieces with one path, the later wins. */
export function assemble(pieces: readonly Piece[]): unknown {
  const byPath = new Map(pieces.map((piece) => [piece[0], piece]));
  const build = (path: string): unknown => {
    const [, value, keys] = byPath.get(path) ?? [];
    if (keys && value === 1) return keys.map((key) => build(`${path}/${key}`));
    return keys ? Object.fromEntries(keys.map((key) => [key, build(`${path}/${key}`)])) : value;
  };
  return build('');
}
