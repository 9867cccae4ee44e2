import { lookOf } from '@cantina/shared/story/looks/look.ts';
import type { Actor } from '@cantina/shared/story/stage/still.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { block, leastHeight } from './blocking.ts';

const role = fc.record({
  name: fc.constantFrom('Al', 'Countess Prism', 'Tiny Wookiee', 'Great Dragon', 'Supercalifragilistic'),
  side: fc.constantFrom('hero', 'friend', 'foe'),
  count: fc.constantFrom(1, 1, 1, 2, 12, 9999),
  flying: fc.boolean(),
});

test('any cast fits its floor, with room for a finger on each and no two targets overlapping', () => {
  const law = fc.property(
    fc.array(role, { maxLength: 30 }),
    fc.integer({ min: 290, max: 1400 }),
    fc.nat(500),
    (roles, width, spare) => {
      const actors = roles.map((each, id): Actor => {
        return { ...each, id: `${id}`, look: lookOf(each.name, each.flying ? 'ship' : ''), marks: [] };
      });
      const height = leastHeight(actors, width) + spare;
      const boxes = [...block(actors, { x: 0, y: 0, width, height }, ({ count }) => count).values()].map(
        ({ box }) => box,
      );
      expect(boxes).toHaveLength(actors.length);
      const faults = boxes.flatMap((a, index) => [
        Math.min(a.width, a.height) < 43.9 && 'small',
        (Math.min(a.x, a.y) < -0.1 || a.x + a.width > width + 0.1 || a.y + a.height > height + 0.1) &&
          'outside',
        boxes
          .slice(index + 1)
          .some(
            (b) =>
              Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.1 &&
              Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.1,
          ) && 'overlaps',
      ]);
      expect(faults.filter(Boolean)).toEqual([]);
    },
  );
  fc.assert(law, { seed: 14, numRuns: 150 });
});
