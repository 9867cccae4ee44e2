import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { limits } from '../../engine/limits.ts';
import { seededRandom } from '../../engine/seeded.ts';
import { inventName, nameKinds } from './names.ts';

const rude =
  /anal|anus|arse|ass|bitch|bollo|boob|bugger|bum|butt|clit|cock|coon|crap|cum|cunt|damn|dick|dild|dyke|fag|fanny|fart|fuc|fuk|gook|hell|homo|jap|jiz|kike|knob|milf|minge|moron|nazi|nig|nob|orgy|paki|pedo|penis|piss|poo|porn|prick|pube|puss|rape|semen|sex|shag|shit|slag|slut|smeg|spaz|sperm|spic|tit|toss|turd|twat|vag|wank|whor|willy|wog|wop/;

/** Every name of a kind, by trying each face of each die that it rolls. */
function everyName(kind: string): string[] {
  const dice: number[] = [];
  inventName((sides) => (dice.push(sides), 1), kind);
  const throws = dice.reduce<number[][]>(
    (so, sides) => so.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
    [[]],
  );
  return throws.map((faces) => inventName(() => faces.shift()!, kind));
}

function spelt(name: string): string {
  return name
    .toLowerCase()
    .replace(/\d/g, (digit) => 'oizeasgtbg'[Number(digit)]!)
    .replace(/[^a-z]/g, '');
}

test.each(nameKinds)('every $id name is tidy, and clean even when run together', ({ id }) => {
  const names = everyName(id);
  expect(new Set(names).size).toBeGreaterThan(60);
  expect(
    names.filter((name) => !/^[A-Z][\w-]+( [A-Z]\w+)*$/.test(name) || name.length > limits.name),
  ).toEqual([]);
  expect(names.filter((name) => rude.test(spelt(name)))).toEqual([]);
});

test.each(['senator', '', 'constructor'])('the kind “%s” gets a person’s name', (kind) => {
  expect(inventName(seededRandom(3), kind)).toBe(inventName(seededRandom(3), 'person'));
});

test('the syllables weigh under 1 kB', () => {
  const parts = readFileSync(new URL('names.ts', import.meta.url), 'utf8').match(/'.*?'/g)!;
  expect(gzipSync(parts.join()).length).toBeLessThan(1000);
});
