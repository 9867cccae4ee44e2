import { z } from 'zod';
import { id } from '../engine/fields.ts';
import type { Cue } from '../table/adventure.ts';
import type { Shorthand } from '../table/packs.ts';

// What a ruleset declares its kinds with. Each is plain zod, with a hint on how people write it.

interface Hint {
  /** What each id is called on screen. A pack may use either. */
  readonly names?: Readonly<Record<string, string>>;
  /** The kind whose items this names. */
  readonly refersTo?: string;
  readonly madeFromName?: boolean;
  /** A stricter schema to read the spelling by. */
  readonly spelledAs?: z.ZodType;
}

const hints = new WeakMap<z.core.$ZodType, Hint>();

/** `describe` and `refine` copy a schema, and the copy points back at the original. */
export function hintOf(schema: z.core.$ZodType): Hint {
  return hints.get(schema) ?? (schema._zod.parent ? hintOf(schema._zod.parent) : {});
}

export function hinted<T extends z.ZodType>(schema: T, hint: Hint): T {
  const copy = schema.clone(schema.def);
  hints.set(copy, hint);
  return copy;
}

/** One of a fixed list, written as its id or its name. */
export function word<const T extends string>(
  ids: readonly T[],
  nameOf: (id: T) => string,
): z.ZodEnum<{ [K in T]: K }> {
  return hinted(z.enum(ids), { names: Object.fromEntries(ids.map((each) => [each, nameOf(each)])) });
}

/** The id of something of that kind, in the same pack or in the game itself. */
export function reference(kind: string): z.ZodString {
  return hinted(id, { refersTo: kind });
}

/** An item's own id. Left out, it is made from the name or title. */
export const ownId = hinted(id.max(64), { madeFromName: true });

type Written<K extends string, S extends z.ZodRawShape> = z.ZodObject<
  { kind: z.ZodLiteral<K> } & S,
  z.core.$strict
>;

/** One member of a union that is told apart by `kind`. */
export function ofKind<const K extends string, S extends z.ZodRawShape>(kind: K, shape: S): Written<K, S> {
  return z.strictObject({ kind: z.literal(kind), ...shape });
}

export function shorthand<S extends z.ZodObject>(shape: S, cue: (written: z.output<S>) => Cue): Shorthand {
  return { shape, cue: (written) => cue(shape.parse(written)) };
}

/** A schema without the wrappers that say what happens when it is left out. */
export function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodReadonly ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodNullable;
  return wraps ? unwrapped(schema.unwrap()) : schema;
}

export function isRequired(schema: z.core.$ZodType): boolean {
  return !z.safeParse(schema, undefined).success;
}
