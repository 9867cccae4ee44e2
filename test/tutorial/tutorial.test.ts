import { readFileSync } from 'node:fs';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { expect, test } from 'vitest';
import { podDash } from './pod-dash.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const flat = (code: string) => code.replace(/\s+/g, ' ').trim();

test('the tutorial quotes its game as it stands', () => {
  const quotes = [...read('../../docs/add-a-ruleset.md').matchAll(/```ts\n([^]*?)```/g)].map(([, code]) =>
    flat(code!),
  );
  expect(quotes.length).toBeGreaterThan(5);
  expect(quotes.filter((quote) => !flat(read('pod-dash.ts')).includes(quote))).toEqual([]);
});

test('the tutorial’s game does not ship', () => {
  expect(rulesets.map(({ id }) => id)).not.toContain(podDash.id);
});
