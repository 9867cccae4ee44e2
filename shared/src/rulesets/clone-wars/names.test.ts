import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { limits } from '../../engine/limits.ts';
import { seededRandom } from '../../engine/seeded.ts';
import { everyName, isRude } from '../../play/names.testkit.ts';
import { inventName, nameKinds } from './names.ts';

test.each(nameKinds)('every $id name is tidy, and clean even when run together', ({ id }) => {
  const names = everyName(inventName, id);
  expect(new Set(names).size).toBeGreaterThan(60);
  expect(
    names.filter((name) => !/^[A-Z][\w-]+( [A-Z]\w+)*$/.test(name) || name.length > limits.name),
  ).toEqual([]);
  expect(names.filter(isRude)).toEqual([]);
});

test.each(['senator', '', 'constructor'])('the kind “%s” gets a person’s name', (kind) => {
  expect(inventName(seededRandom(3), kind)).toBe(inventName(seededRandom(3), 'person'));
});

test('the syllables weigh under 1 kB', () => {
  const parts = readFileSync(new URL('names.ts', import.meta.url), 'utf8').match(/'.*?'/g)!;
  expect(gzipSync(parts.join()).length).toBeLessThan(1000);
});
