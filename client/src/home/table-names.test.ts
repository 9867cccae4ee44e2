import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { expect, test } from 'vitest';
import { tableName } from './table-names.ts';

test('a hundred new tables get a hundred names, however the old ones were typed', () => {
  const [random, names] = [seededRandom(1), [] as string[]];
  while (names.length < 100) names.push(tableName(random, names).toUpperCase());
  expect(new Set(names).size).toBe(100);
});
