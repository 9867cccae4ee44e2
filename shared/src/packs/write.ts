import { Document, isScalar, visit } from 'yaml';
import { isRecord } from '../engine/records.ts';
import { idFrom } from './spelling.ts';

/** A pack as a form holds it: the file's own fields, with anything left blank. */
export interface PackDraft {
  readonly name: string;
  readonly game: string;
  readonly [field: string]: unknown;
}

/** Blank fields are left out, so that they take their defaults. */
function filledIn(value: unknown): unknown {
  if (typeof value === 'string') return value.trim();
  if (Array.isArray(value)) return value.map(filledIn).filter((item) => !isBlank(item));
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([key, child]) => [key, filledIn(child)] as const);
  return Object.fromEntries(fields.filter(([, child]) => !isBlank(child)));
}

function isBlank(value: unknown): boolean {
  return (
    value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0)
  );
}

/** The YAML of a pack, to check, add or download. */
export function packText({ name, game, ...rest }: PackDraft): string {
  return yamlOf(filledIn({ name, game, ...rest }));
}

export function yamlOf(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((item) => isScalar(item) && String(item.value).length <= 24);
    },
  });
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}

export function packFileName(name: string): string {
  return `${idFrom(name)}.yaml`;
}
