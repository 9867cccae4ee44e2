/** Random and lower case, starting with a letter, so that records keep their insertion order. */
export type Id = string;

export type ById<T> = Readonly<Record<Id, T>>;

/** For bookkeeping, where a missing thing means that the log is damaged. */
export function need<T>(record: ById<T>, id: Id): T {
  const found = record[id];
  if (found === undefined) throw new Error(`it names "${id}", which is not on the table`);
  return found;
}

export function put<T extends { readonly id: Id }>(record: ById<T>, item: T): ById<T> {
  return { ...record, [item.id]: item };
}

export function amend<T>(record: ById<T>, id: Id, change: Partial<T> | ((item: T) => Partial<T>)): ById<T> {
  const item = need(record, id);
  const changed = typeof change === 'function' ? change(item) : change;
  const next = { ...item, ...changed };
  // A snapshot would drop the key, and then a restarted table would list its fields in another order.
  for (const key in changed) if (changed[key] === undefined) Reflect.deleteProperty(next, key);
  return { ...record, [id]: next };
}

/** Returns the same record when everything passes, so that unchanged branches stay shared. */
export function keep<T>(record: ById<T>, test: (item: T, id: Id) => boolean): ById<T> {
  const entries = Object.entries(record);
  const kept = entries.filter(([id, item]) => test(item, id));
  return kept.length === entries.length ? record : Object.fromEntries(kept);
}

export function drop<T>(record: ById<T>, id: Id): ById<T> {
  return keep(record, (_, key) => key !== id);
}

export function toggled<T>(list: readonly T[], item: T, present: boolean): T[] {
  const rest = list.filter((other) => other !== item);
  return present ? [...rest, item] : rest;
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** Stands in for a secret record in a view. One shared value lets a diff skip it. */
export const nothing: ById<never> = Object.freeze({});

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function dropIfAny<T>(record: ById<T>, id: Id | undefined): ById<T> {
  return id === undefined ? record : drop(record, id);
}
