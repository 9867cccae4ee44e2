import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { problemText } from '@cantina/shared/packs/problems.ts';
import { readPack } from '@cantina/shared/packs/read.ts';
import { packSchema } from '@cantina/shared/packs/schema.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { itemsOf, type Pack } from '@cantina/shared/table/packs.ts';

export const root = new URL('../../', import.meta.url);

function filesIn(folder: string): string[] {
  const names = existsSync(new URL(folder, root)) ? readdirSync(new URL(folder, root)) : [];
  return names
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => folder + name);
}

/** A game's folder holds the packs that its tables start with, and `adventures/` the ones that its MC is offered. */
const sources = rulesets.map(({ id }) => ({
  id,
  standard: filesIn(`shared/packs/${id}/`),
  adventures: filesIn(`shared/packs/${id}/adventures/`),
}));

export const shippedFiles = sources.flatMap(({ standard, adventures }) => [...standard, ...adventures]);

export function textOf(file: string): string {
  return readFileSync(new URL(file, root), 'utf8');
}

function packIn(file: string): Pack {
  const { pack, problems } = readPack(textOf(file), rulesets);
  if (!pack) throw new Error([`${file} has problems:`, ...problems.map(problemText)].join('\n'));
  return pack;
}

function moduleOf(name: string, type: string, from: string, value: unknown): string {
  return [
    '// Made from shared/packs by `npm run packs`. Edit the YAML, not this file.',
    `import type { ${type} } from '../../../table/${from}';`,
    '',
    `const data = ${JSON.stringify(value, null, 2)} as const;`,
    '',
    `export const ${name}: readonly ${type}[] = data;`,
    '',
  ].join('\n');
}

/** Shared code reads no files, so shipped packs reach it as modules. Gives each file's text by its path. */
export function generated(): Map<string, string> {
  const files = new Map([
    ['shared/packs/pack.schema.json', `${JSON.stringify(packSchema(rulesets), null, 2)}\n`],
  ]);
  for (const { id, standard, adventures } of sources) {
    const folder = `shared/src/rulesets/${id}`;
    if (standard.length > 0)
      files.set(
        `${folder}/packs/standard.generated.ts`,
        moduleOf('standard', 'Pack', 'packs.ts', standard.map(packIn)),
      );
    if (adventures.length > 0) {
      const all = itemsOf(adventures.map(packIn), 'adventures');
      files.set(
        `${folder}/adventures/all.generated.ts`,
        moduleOf('adventures', 'Adventure', 'adventure.ts', all),
      );
    }
  }
  return files;
}
