import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { generated, root, shippedFiles, textOf } from './shipped.ts';

const satisfiesSchema = new Ajv().compile(JSON.parse(textOf('shared/packs/pack.schema.json')));
const wookiee = textOf('test/fixtures/packs/wookiee.yaml');

test.each([...generated()])('%s is current, or else run `npm run packs`', (file, text) => {
  expect(textOf(file)).toBe(text);
});

test.each([...shippedFiles, 'test/fixtures/packs/wookiee.yaml'])(
  '%s satisfies the published schema',
  (file) => {
    satisfiesSchema(parse(textOf(file)));
    expect(satisfiesSchema.errors).toBeNull();
  },
);

test.each([
  ['rank: minion', 'rank: huge'],
  ['blurb:', 'blrub:'],
  ['backdrop: jungle', 'backdrop: [jungle]'],
])('the schema refuses %s as %s', (from, to) => {
  expect(satisfiesSchema(parse(wookiee.replace(from, to)))).toBe(false);
});

test('the example in the docs is the pack that these tests play', () => {
  expect(textOf('docs/packs.md')).toContain(wookiee);
});

test('a player’s browser needs no YAML, zod or adventure to play from packs', async () => {
  const entryPoints = ['content.ts', 'projection.ts', 'offers/player.ts'].map((file) =>
    fileURLToPath(new URL(`shared/src/rulesets/clone-wars/${file}`, root)),
  );
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    write: false,
    metafile: true,
    outdir: 'unused',
  });
  expect(Object.keys(metafile.inputs).filter((file) => /node_modules|generated/.test(file))).toEqual([]);
});
