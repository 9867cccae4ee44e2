import { drop, type ById, type Id } from '../../engine/records.ts';
import type { Look, PartsLook } from './schema.ts';

/** Anyone or anything that a game puts on the table. */
export interface Thing {
  readonly id: Id;
  readonly name: string;
  /** A player's hero keeps a look of their own. Anything else shares its look with whatever has its name. */
  readonly hero?: boolean;
  /** A treasure, which does not stand in the scene. */
  readonly carried?: boolean;
  /** How its game draws it, until someone says otherwise. */
  readonly look: PartsLook;
}

/** A look in a pack, for whatever has this name. */
export interface StatedLook extends PartsLook {
  readonly id: Id;
  readonly name: string;
}

export interface KeptLook {
  /** Null takes a picked look away. */
  readonly look: Look | null;
  /** Copied from a pack that only the MC has, and not picked. */
  readonly stated?: true | undefined;
}

export interface Looks {
  /** By `keysOf`. */
  readonly looks: ById<KeptLook>;
  /** The MC's alone, until something of that name is in everyone's view. */
  readonly secretLooks: ById<KeptLook>;
}

/** "Twi’lek Café-owner" is twilek, cafe and owner. */
export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '');
  return plain.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? [];
}

/** "The Battle Droids" and "battle droid" are one name. */
export function nameKey(name: string): string {
  return `name:${wordsOf(name)
    .join(' ')
    .replace(/^the |(?<=[^s])s$/g, '')}`;
}

export function unnumbered(name: string): string {
  return name.replace(/\s+#?\d+$/, '');
}

/** Where a thing's look may be kept, the closest first: "Trooper 3" also goes by "Trooper". */
export function keysOf({ id, name, hero }: Omit<Thing, 'look'>): [string, ...string[]] {
  if (hero) return [`hero:${id}`];
  const sort = unnumbered(name);
  return sort === name ? [nameKey(name)] : [nameKey(name), nameKey(sort)];
}

export function withLook(
  { looks, secretLooks }: Looks,
  { key, look, stated, secret }: KeptLook & { readonly key: string; readonly secret?: unknown },
): Looks {
  const kept = stated ? { look, stated } : { look };
  if (!secret)
    return {
      looks: look ? { ...looks, [key]: kept } : drop(looks, key),
      secretLooks: drop(secretLooks, key),
    };
  return { looks, secretLooks: { ...secretLooks, [key]: kept } };
}
