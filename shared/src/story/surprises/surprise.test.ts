import { expect, test } from 'vitest';
import { seededRandom } from '../../engine/seeded.ts';
import type { Scene } from '../../table/events.ts';
import { lookOf } from '../looks/look.ts';
import type { Actor } from '../stage/still.ts';
import { complications } from './complications.ts';
import { people, wants } from './people.ts';
import { nearby, places } from './places.ts';
import { afterOffering, surprise, type Situation, type Surprise, type SurpriseKind } from './surprise.ts';
import { twists } from './twists.ts';

const kinds: SurpriseKind[] = ['place', 'person', 'twist', 'complication'];
const scene = (backdrop: string): Scene => ({
  id: 'here',
  title: 'Here',
  text: '',
  backdrop,
  crawl: false,
  reading: false,
});

function actor(name: string, side: Actor['side'], state?: Actor['state']): Actor {
  return { id: name, name, side, state, marks: [], count: 1, look: lookOf(name) };
}

function at(backdrop: string, actors: Actor[] = [], more: Partial<Situation> = {}): Situation {
  return { world: 'galaxy', still: { scene: scene(backdrop), actors }, offered: [], known: [], ...more };
}

/** As many taps of Another. */
function run(kind: SurpriseKind, situation: Situation, taps: number): Surprise[] {
  const random = seededRandom(7);
  let offered: string[] = [];
  return Array.from({ length: taps }, () => {
    const next = surprise(random, kind, { ...situation, offered })!;
    offered = afterOffering(offered, next);
    return next;
  });
}

const words = (all: Surprise[]) =>
  all.map(({ name, text, want }) => `${name} ${text} ${want ?? ''}`).join('\n');
const party = [actor('Ana', 'hero'), actor('Ben', 'hero'), actor('Blobby', 'friend'), actor('Vexa', 'foe')];

test('no two rows are known by the same name, and each belongs at a real backdrop', () => {
  const keys = [
    ...[places, people, twists, complications].flatMap((table) =>
      table.flatMap(({ rows }) => rows.map(([name]) => name)),
    ),
    ...wants.flatMap(({ rows }) => rows.map((want) => want.slice(0, 32))),
  ];
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  const used = [places, people, twists, complications].flatMap((table) => table.flatMap(({ at = [] }) => at));
  expect(new Set([...used, ...Object.values(nearby).flat()])).toEqual(new Set(Object.keys(nearby)));
});

test.each(['galaxy', 'wasteland'] as const)('in the %s, 35 taps of any kind bring no repeat', (world) => {
  for (const backdrop of ['ice', 'camp', 'factory'])
    for (const kind of kinds.filter((each) => each !== 'person')) {
      const names = run(kind, at(backdrop, party, { world }), 35).map(({ name }) => name);
      expect(new Set(names).size, `${kind} at ${backdrop}`).toBe(35);
    }
});

test('once all have come up, the oldest comes first', () => {
  const names = run('twist', at('ice'), 200).map(({ name }) => name);
  const size = new Set(names).size;
  expect(names.slice(size, 2 * size)).toEqual(names.slice(0, size));
});

test('it names those who are there, and never the hidden, the fallen or a ship', () => {
  const others = [
    actor('Lurker', 'foe', 'hidden'),
    actor('Gone', 'friend', 'away'),
    actor('Floored', 'foe', 'down'),
    actor('Old Freighter', 'friend'),
  ];
  const said = (actors: Actor[]) => words(kinds.flatMap((kind) => run(kind, at('cave', actors), 80)));
  for (const { name } of party) expect(said(party)).toContain(name);
  expect(said([actor('Ana', 'hero'), ...others])).not.toMatch(
    /Lurker|Gone|Floored|Freighter|[{}]| {2}|Ana and Ana/,
  );
});

test('it keeps to the scene and the world', () => {
  const trouble = (backdrop: string) => words(run('complication', at(backdrop), 80));
  expect(trouble('ice')).toContain('The ice floe');
  expect(trouble('hangar')).not.toContain('The ice floe');
  const near = run('place', at('jungle'), 10).filter(({ backdrop = '' }) =>
    ['jungle', ...nearby.jungle!].includes(backdrop),
  );
  expect(near.length).toBeGreaterThanOrEqual(8);
  const backdrops = ['ruins', 'camp', 'cave', 'factory'];
  const dusty = backdrops.flatMap((backdrop) =>
    kinds.flatMap((kind) => run(kind, at(backdrop, party, { world: 'wasteland', backdrops }), 90)),
  );
  expect(words(dusty)).not.toMatch(/droid|\bship|Jedi|Force|planet|comlink/);
  expect(new Set(dusty.flatMap(({ backdrop }) => backdrop ?? []))).toEqual(new Set(backdrops));
});

test('nobody who is in the book is offered as a stranger', () => {
  const [first, ...rest] = new Set(run('person', at('ice'), 100).map(({ name }) => name));
  const offer = (known: string[]) => surprise(seededRandom(1), 'person', at('ice', [], { known }));
  expect(offer(rest.map((name) => name.toUpperCase()))?.name).toBe(first);
  expect(offer([first!, ...rest])).toBeUndefined();
});
