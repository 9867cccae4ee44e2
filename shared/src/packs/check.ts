import { z } from 'zod';
import * as field from '../engine/fields.ts';
import { limits } from '../engine/limits.ts';
import { isRecord, type ById } from '../engine/records.ts';
import { counted, listed } from '../engine/words.ts';
import { isTooBig } from '../protocol/nesting.ts';
import { partsLook } from '../table/looks/schema.ts';
import { type Item, type Kind, type Pack } from '../table/packs.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { storedAdventure, writtenAdventure } from './adventures.ts';
import { Conformer, ownIdOf, type Names } from './conform.ts';
import { Problems, subjectOf } from './problems.ts';
import { bare, quoted } from './spelling.ts';
import { childOf, isBlank, textAt, type Tree } from './tree.ts';
import { ownId } from './vocabulary.ts';

/** A file as a person writes it, or a pack as the log holds it. They differ only in an adventure's cues. */
type Form = 'written' | 'stored';

const looks: Kind = {
  words: ['look', 'looks'],
  item: z.strictObject({ id: ownId, name: field.title, ...partsLook.shape }),
  secret: true,
  questions: { name: 'Who or what looks like this?', body: 'What sort of body?' },
};

export function kindsOf(rules: Ruleset, form: Form = 'written'): Record<string, Kind> {
  const item = form === 'written' ? writtenAdventure(rules) : storedAdventure(rules);
  return {
    ...rules.packs?.kinds,
    adventures: { words: ['adventure', 'adventures'], item, secret: true },
    looks,
  };
}

const cover = z.object({
  id: ownId,
  name: field.title.describe('A pack with the same name takes this one’s place'),
  by: field.optionalName.default(''),
  about: field.optionalLine.default(''),
});

export function fileSchema(kinds: ById<Kind>, game: z.ZodType): z.ZodObject {
  const lists = Object.entries(kinds).map(([kind, { item }]) => [
    kind,
    z.array(item).max(limits.packItems).optional(),
  ]);
  return z.strictObject({
    $schema: z.string().optional(),
    ...cover.shape,
    game,
    ...Object.fromEntries(lists),
  });
}

/** Reads the names first, so that a move with a slip in it can still be named by its playbook. */
function namesIn(tree: Tree, kind: string, { words, builtIn = {} }: Kind, problems: Problems): Names {
  const own = Object.entries(builtIn).map(([id, { name }]) => [id, name] as const);
  const names: Record<string, string> = Object.fromEntries(own);
  const reserved = new Set(own.flat().map(bare));
  const list = childOf(tree, kind);
  const items = list?.shape === 'list' ? list.items.filter((item) => !isBlank(item)) : list ? [list] : [];
  for (const [index, item] of items.slice(0, limits.packItems).entries()) {
    const [id, name] = [ownIdOf(item), textAt(item, 'name') ?? textAt(item, 'title')];
    if (id === undefined || name === undefined) continue;
    const owner =
      reserved.has(bare(id)) || reserved.has(bare(name)) ? 'The game' : id in names && 'This pack';
    const message = `${owner} already has the ${words[0]} ${quoted(name)}. Give this one another name.`;
    if (owner) problems.add([kind, index, 'id'], message, item.line);
    else names[id] = name;
  }
  return names;
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const leftOut = issue.code === 'invalid_value' && issue.input === undefined;
  return leftOut ? `is missing. Use one of: ${issue.values.join(', ')}` : field.explain(issue);
}

function isItem(value: unknown): value is Item {
  return isRecord(value) && typeof value.id === 'string';
}

/** The one check for uploads and the command line. Gives a pack only if nothing is wrong. */
export function checkPack(rules: Ruleset, tree: Tree, problems: Problems): Pack | undefined {
  const kinds = kindsOf(rules);
  const schema = fileSchema(kinds, z.unknown().optional());
  const known = Object.entries(kinds).map(([kind, terms]) => [kind, namesIn(tree, kind, terms, problems)]);
  problems.note([], tree.line);
  const plain = new Conformer(problems, Object.fromEntries(known)).read(tree, schema, []);
  if (plain === undefined) return undefined;
  const { data, error } = schema.safeParse(plain, { error: explain });
  for (const { path, message } of error?.issues ?? []) {
    if (!problems.covers(path)) problems.add(path, `${subjectOf(path)} ${message}.`);
  }
  if (!data || problems.any) return undefined;

  const lists = Object.keys(kinds).flatMap((kind) => {
    const items = data[kind];
    return Array.isArray(items) && items.length > 0 ? [[kind, items.filter(isItem)] as const] : [];
  });
  const pack = { ...cover.parse(data), content: Object.fromEntries(lists) };
  if (lists.length === 0)
    problems.add([], `The pack is empty. Give it one of: ${Object.keys(kinds).join(', ')}.`);
  if (isTooBig(pack, limits.packDepth, limits.packValues) || JSON.stringify(pack).length > limits.packBytes)
    problems.add([], 'The pack is too large once its blanks are filled in. Split it into several.');
  return problems.any ? undefined : pack;
}

/** What something in a pack, or in a form, is called. */
export function nameOf(item: unknown): string {
  const name = isRecord(item) ? (item.name ?? item.title ?? item.label) : undefined;
  return typeof name === 'string' ? name.trim() : '';
}

export function wordsFor(rules: Ruleset, kind: string): Kind['words'] {
  return rules.packs?.kinds[kind]?.words ?? (kind === 'looks' ? looks.words : ['adventure', 'adventures']);
}

/** Reads "1 playbook and 5 moves". */
export function contentsOf(rules: Ruleset, { content }: Pack): string {
  return listed(
    Object.entries(content).map(([kind, items]) => counted(items.length, ...wordsFor(rules, kind))),
  );
}
