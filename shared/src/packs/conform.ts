import { z } from 'zod';
import { limits } from '../engine/limits.ts';
import type { ById } from '../engine/records.ts';
import { subjectOf, type Path, type Problems } from './problems.ts';
import { bare, idFrom, quoted } from './spelling.ts';
import { childOf, isBlank, plainOf, scalar, textAt, type Tree } from './tree.ts';
import { hintOf, isRequired, unwrapped } from './vocabulary.ts';

type Schema = z.core.$ZodType;

/** Names by id. */
export type Names = ById<string>;

const switches = new Map([
  ...['true', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

function numberIn(text: string): number | undefined {
  const clean = text
    .normalize('NFKC')
    .replace(/[−–—‐‑]/g, '-')
    .replace(/[“”‘’]/g, '')
    .trim();
  const [, sign, digits] = /^([+-]?) ?(\d{1,9}(?:\.\d{1,2})?)$/.exec(clean) ?? [];
  // Adding zero turns −0 into 0.
  return digits === undefined ? undefined : Number(`${sign}${digits}`) + 0;
}

export function ownIdOf(tree: Tree): string | undefined {
  const name = textAt(tree, 'id') ?? textAt(tree, 'name') ?? textAt(tree, 'title') ?? textAt(tree, 'label');
  return name === undefined ? undefined : idFrom(name);
}

function selfNamed(words: Iterable<unknown>): Names {
  return Object.fromEntries([...words].map((word) => [String(word), String(word)]));
}

/**
 * Respells what a person typed as the plain data that a schema expects, and reports what it cannot.
 * The schema still has the last word: this only settles spelling and shape.
 */
export class Conformer {
  private readonly indexes = new WeakMap<Names, Map<string, string>>();

  constructor(
    private readonly problems: Problems,
    /** What a reference to each kind may name. */
    private readonly known: ById<Names>,
  ) {}

  read(tree: Tree, wrapped: Schema, path: Path): unknown {
    const schema = unwrapped(wrapped);
    const { spelledAs, madeFromName } = hintOf(schema);
    if (spelledAs) return this.read(tree, spelledAs, path);
    if (isBlank(tree)) return undefined;
    if (schema instanceof z.ZodDiscriminatedUnion) return this.member(tree, schema, path);
    if (schema instanceof z.ZodObject) return this.fields(tree, schema, path);
    if (schema instanceof z.ZodArray) return this.list(tree, schema.element, path);
    if (schema instanceof z.ZodUnion)
      return (tree.shape === 'scalar' ? numberIn(tree.text) : undefined) ?? plainOf(tree);

    const names = this.namesFor(schema);
    const simple = [z.ZodString, z.ZodNumber, z.ZodBoolean].some((type) => schema instanceof type);
    if (!names && !simple) return plainOf(tree);
    if (tree.shape !== 'scalar')
      return this.fail(path, 'must be one value. If it is text with a colon or brackets, put it in "quotes"');
    const { text } = tree;
    if (names) return this.word(text, names, path);
    if (schema instanceof z.ZodNumber)
      return numberIn(text) ?? this.fail(path, `must be a whole number, not ${quoted(text)}`);
    if (schema instanceof z.ZodBoolean)
      return switches.get(bare(text)) ?? this.fail(path, `must be yes or no, not ${quoted(text)}`);
    return madeFromName ? idFrom(text) : text;
  }

  private fail(path: Path, cause: string): undefined {
    this.problems.add(path, `${subjectOf(path)} ${cause}.`);
    return undefined;
  }

  private namesFor(schema: Schema): Names | undefined {
    const { names, refersTo } = hintOf(schema);
    if (refersTo) return this.known[refersTo] ?? {};
    if (schema instanceof z.ZodEnum) return names ?? selfNamed(schema.options);
    return schema instanceof z.ZodLiteral && typeof schema.value === 'string'
      ? selfNamed(schema.values)
      : undefined;
  }

  private lookUp(text: string, names: Names): string | undefined {
    const ids = Object.keys(names);
    const index =
      this.indexes.get(names) ??
      new Map([
        ...ids.map((id) => [bare(names[id] ?? id), id] as const),
        ...ids.map((id) => [bare(id), id] as const),
      ]);
    this.indexes.set(names, index);
    return Object.hasOwn(names, text) ? text : index.get(bare(text));
  }

  /** A misspelt word is read as its near spelling, so that what depends on it is still checked. */
  private word(text: string, names: Names, path: Path): string | undefined {
    const found = this.lookUp(text, names);
    if (found !== undefined) return found;
    const shown = Object.values(names);
    const cause = `${subjectOf(path)} cannot be ${quoted(text)}.`;
    const near = this.problems.misspelt(path, cause, text, [...shown, ...Object.keys(names)], shown);
    return near && this.lookUp(near, names);
  }

  /** One thing may stand for a list of one, and words may be listed with commas. */
  private list(tree: Tree, element: Schema, path: Path): unknown[] {
    const names = this.namesFor(element);
    const commas = names && tree.shape === 'scalar' && !this.lookUp(tree.text, names);
    const loose = commas ? tree.text.split(',').map((part) => scalar(tree.line, part)) : [tree];
    // No list may be longer than this, and one too many is enough for its schema to say so.
    return (tree.shape === 'list' ? tree.items : loose)
      .filter((item) => !isBlank(item))
      .slice(0, limits.packItems + 1)
      .map((item, index) => {
        this.problems.note([...path, index], item.line);
        return this.read(item, element, [...path, index]);
      });
  }

  private member(tree: Tree, union: z.ZodDiscriminatedUnion, path: Path): unknown {
    const tag = union.def.discriminator;
    const members = new Map<string, z.ZodObject>();
    for (const option of union.options) {
      if (option instanceof z.ZodObject) members.set(String(option.shape[tag].value), option);
    }
    const { line } = tree;
    const map: Tree =
      tree.shape === 'scalar' ? { shape: 'map', line, pairs: [{ key: tag, line, value: tree }] } : tree;
    const typed = textAt(map, tag);
    if (typed === undefined)
      return this.fail(path, `needs a “${tag}”: one of ${[...members.keys()].join(', ')}`);
    this.problems.note([...path, tag], childOf(map, tag)?.line ?? line);
    const member = members.get(this.word(typed, selfNamed(members.keys()), [...path, tag]) ?? '');
    if (!member) this.problems.skip(path);
    return member && this.fields(map, member, path, tag);
  }

  /** `settled` is a field that has been read already. */
  private fields(tree: Tree, schema: z.ZodObject, path: Path, settled?: string): unknown {
    if (schema.def.catchall instanceof z.ZodUnknown) return plainOf(tree);
    const shape: Readonly<Record<string, Schema>> = schema.shape;
    const keys = Object.keys(shape);
    if (tree.shape !== 'map') {
      const [only, ...others] = Object.entries(shape).filter(([, field]) => isRequired(field));
      if (only && others.length === 0 && tree.shape === 'scalar')
        return { [only[0]]: this.read(tree, only[1], [...path, only[0]]) };
      return this.fail(path, `must be a set of fields, each written as “field: value”: ${keys.join(', ')}`);
    }
    const data: Record<string, unknown> = {};
    const byBare = new Map(keys.map((key) => [bare(key), key]));
    for (const { key: typed, line, value } of tree.pairs) {
      const key = byBare.get(bare(typed)) ?? this.strayField(typed, line, keys, tree, path);
      const field = key === undefined ? undefined : shape[key];
      if (key === undefined || !field) continue;
      if (Object.hasOwn(data, key)) {
        const first = this.problems.lineOf([...path, key]);
        this.problems.add(
          [...path, key, 'again'],
          `${quoted(typed)} is here twice. It is also on line ${first}.`,
          line,
        );
        continue;
      }
      this.problems.note([...path, key], line);
      data[key] =
        key === settled && field instanceof z.ZodLiteral
          ? field.value
          : this.read(value, field, [...path, key]);
    }
    if (shape.id && hintOf(shape.id).madeFromName) data.id ??= ownIdOf(tree) ?? 'unnamed';
    return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));
  }

  private strayField(
    typed: string,
    line: number,
    keys: string[],
    tree: Tree,
    path: Path,
  ): string | undefined {
    const at = [...path, quoted(typed).slice(1, -1)];
    this.problems.note(at, line);
    const shown = keys.filter((key) => !key.startsWith('$'));
    const near = this.problems.misspelt(at, `There is no field called ${quoted(typed)} here.`, typed, shown);
    return near && !childOf(tree, near) ? near : undefined;
  }
}
