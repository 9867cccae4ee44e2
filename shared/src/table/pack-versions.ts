import { isRecord } from '../engine/records.ts';
import { itemsOf, type Item, type Pack } from './packs.ts';

/** Something as it is now, and then as it has been, newest first. */
export type Versions<T = Pack> = readonly [now: T, ...earlier: T[]];

export function mapVersions<T, U>([now, ...earlier]: Versions<T>, change: (each: T) => U): Versions<U> {
  return [change(now), ...earlier.map((each) => change(each))];
}

/** The versions of each thing of one kind that a pack holds now. */
export function versionsOf<T extends Item>([now, ...earlier]: Versions, kind: string): Versions<T>[] {
  const past = itemsOf<T>(earlier, kind);
  return itemsOf<T>([now], kind).map((item) => [item, ...past.filter(({ id }) => id === item.id)]);
}

/** Equal as JSON, in whatever order their fields come. */
export function isAlike(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, at) => isAlike(item, other[at]));
  if (!isRecord(one) || !isRecord(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isAlike(one[key], other[key]));
}

/** A record's fields, or a list's items by what they are called, so that their places do not matter. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (isRecord(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value)) return undefined;
  const parts = new Map<string, unknown>();
  for (const item of value) {
    let key = isRecord(item) ? String(item.name) : String(item);
    while (parts.has(key)) key += '\n';
    parts.set(key, item);
  }
  return parts;
}

function keysOf(...parts: Map<string, unknown>[]): string[] {
  return [...new Set(parts.flatMap((each) => [...each.keys()]))];
}

function distance(one: unknown, other: unknown): number {
  const [a, b] = [partsOf(one), partsOf(other)];
  if (!a || !b) return one === other ? 0 : 1;
  return keysOf(a, b).reduce((so, key) => so + distance(a.get(key), b.get(key)), 0);
}

/** Every part of the result is that same part of `now` or of `held`. */
function merged<T>(base: unknown, now: T, held: T): T;
function merged(base: unknown, now: unknown, held: unknown): unknown {
  if (isAlike(held, base)) return now;
  const [from, to, own] = [partsOf(base), partsOf(now), partsOf(held)];
  if (!from || !to || !own) return held;
  const parts = keysOf(own, to)
    .map((key) => [key, merged(from.get(key), to.get(key), own.get(key))] as const)
    .filter(([, part]) => part !== undefined);
  return Array.isArray(held) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/**
 * A copy, with the changes that its original has had since. It is taken to come from the version that it is
 * most like, and wherever it differs from that, someone changed it in play, so it stays.
 */
export function caughtUp<T>(held: T, versions: Versions<T>): T {
  const distances = versions.map((each) => distance(each, held));
  const nearest = distances.indexOf(Math.min(...distances));
  return nearest === 0 ? held : merged(versions[nearest], versions[0], held);
}

/** Whether a character has a listed name, perhaps with the number that tells twins apart. */
export function isNamedAfter(name: string, versions: Versions<{ readonly name: string }>): boolean {
  return versions.some((each) => each.name === name || each.name === name.replace(/ #?\d+$/, ''));
}

/** Each listed thing that the pack also has gives way to the pack's. */
export function renewed<T extends Item>(held: readonly T[], listed: readonly T[]): T[] {
  return held.map((item) => listed.find(({ id }) => id === item.id) ?? item);
}

/** The names of the things in `after` that are not as they were in `before`. */
export function changedNames(
  before: readonly (Item & { readonly name: string })[],
  after: readonly (Item & { readonly name: string })[],
): string[] {
  const changed = after.filter(
    (item) => before.some(({ id }) => id === item.id) && !before.some((old) => isAlike(old, item)),
  );
  return [...new Set(changed.map(({ name }) => name))];
}
