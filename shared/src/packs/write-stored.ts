import { z } from 'zod';
import { limits } from '../engine/limits.ts';
import { isRecord } from '../engine/records.ts';
import { remembered } from '../engine/remembered.ts';
import { aimed, type Adventure, type Cue } from '../table/adventure.ts';
import { isAlike } from '../table/pack-versions.ts';
import { itemsOf, type Pack } from '../table/packs.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { cuesOf } from './adventures.ts';
import { nameOf } from './check.ts';
import { formFor, type Control } from './form.ts';
import { idFrom, longIdFrom } from './spelling.ts';
import { yamlOf } from './write.ts';

// From a pack as the log holds it, back to one as a person writes it. Reading that gives the same pack.

/** Leaves out each field that makes no difference to what is read, such as a move's text that its effects would give. */
function shortest(schema: z.ZodType, whole: object, spared?: string): Record<string, unknown> {
  const wanted = schema.safeParse(whole).data;
  let fields: Record<string, unknown> = { ...whole };
  for (const key of wanted === undefined ? [] : Object.keys(whole)) {
    const { [key]: _, ...rest } = fields;
    if (key !== spared && isAlike(schema.safeParse(rest).data, wanted)) fields = rest;
  }
  return fields;
}

const shorthandsOf = remembered(cuesOf);

/** The shorthand that comes out as this very cue, or else the cue as an `action`. */
export function writtenCue(rules: Ruleset, cue: Cue): object {
  const { label, intent } = cue;
  const nested = Object.values(intent).filter(isRecord);
  const renamed = { foes: intent.groups, for: intent.to === aimed ? 'hero' : undefined };
  const known: Record<string, unknown> = Object.assign(renamed, ...nested, intent);
  for (const shorthand of shorthandsOf(rules)) {
    const { shape } = shorthand.shape;
    if (shape.kind.value === 'action') continue;
    for (const words of [undefined, label, label.replace(/ \([^()]*\)$/, '')]) {
      const given = { ...known, label: words, kind: shape.kind.value };
      const written = Object.fromEntries(
        Object.entries(given).filter(([key, value]) => key in shape && value !== undefined),
      );
      if (shorthand.shape.safeParse(written).success && isAlike(shorthand.cue(written), cue))
        return shortest(shorthand.shape, written);
    }
  }
  return { kind: 'action', label, as: cue.kind, intent };
}

/** A pack's lists, as a form holds them. Each thing keeps its id, so that it is still itself when renamed. */
export function writtenLists(rules: Ruleset, pack: Pack): Record<string, object[]> {
  const lists = Object.entries(pack.content).map(([kind, items]): [string, object[]] => {
    if (kind !== 'adventures') {
      const schema = rules.packs?.kinds[kind]?.item;
      return [kind, items.map((item) => (schema ? shortest(schema, item, 'id') : item))];
    }
    const adventures = itemsOf<Adventure>([pack], kind).map((adventure) => ({
      ...adventure,
      scenes: adventure.scenes.map((scene) => ({
        ...scene,
        cues: scene.cues.map((cue) => writtenCue(rules, cue)),
      })),
    }));
    return [kind, adventures];
  });
  return Object.fromEntries(lists);
}

function isEmpty(value: unknown): boolean {
  return (
    value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0)
  );
}

/** Without blanks, or ids that the names would give. An empty list stays where leaving it out would read differently. */
function pruned(asks: Control | undefined, value: unknown): unknown {
  if (typeof value === 'string') return asks ? value.trim() : value;
  if (Array.isArray(value) && asks?.control === 'list')
    return value.map((item) => pruned(asks.of, item)).filter((item) => !isEmpty(item));
  if (!isRecord(value) || !asks) return value;
  const member = asks.control === 'variant' ? asks.members.find(({ id }) => id === value.kind) : undefined;
  const fields = asks.control === 'record' ? asks.fields : (member?.fields ?? []);
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const field = fields.find((each) => each.key === key);
    const kept = pruned(field?.asks, child);
    const matters = field?.asks.control === 'list' && field.asks.mayBeEmpty && !isAlike(field.usual, []);
    const implied = key === 'id' ? kept === idFrom(nameOf(value)) : field && isEmpty(kept) && !matters;
    return implied || kept === undefined ? [] : [[key, kept]];
  });
  return Object.fromEntries(entries);
}

/** A pack as a form holds it: the file's own fields, with anything left blank. */
interface PackDraft {
  readonly name: string;
  readonly game: string;
  readonly [field: string]: unknown;
}

/** The file of a pack that a form holds. Where YAML's indentation would make it too large to add, it is JSON. */
export function fileText(rules: Ruleset, draft: PackDraft): string {
  const fields = Object.entries(draft).map(([key, value]): [string, unknown] => [
    key,
    Array.isArray(value) ? value.map((item) => pruned(formFor(rules, key), item)) : value,
  ]);
  const file = Object.fromEntries(fields.filter(([, value]) => !isEmpty(value)));
  const yaml = yamlOf(file);
  const mostBytes = yaml.replace(/\P{ASCII}/gu, '....').length;
  return mostBytes > limits.packBytes ? JSON.stringify(file) : yaml;
}

/** The id that a file must state, if its name would not give it. */
export function statedId({ id, name }: Pick<Pack, 'id' | 'name'>): string | undefined {
  return id === idFrom(name) || id === longIdFrom(name) ? undefined : id;
}

/** The file of a pack on the table. */
export function storedPackText(rules: Ruleset, pack: Pack, id = statedId(pack)): string {
  const { name, by, about } = pack;
  return fileText(rules, { name, game: rules.id, id, by, about, ...writtenLists(rules, pack) });
}
