import type { PartsLook } from '@cantina/shared/story/looks/look.ts';
import * as parts from '@cantina/shared/table/looks/parts.ts';
import { beforeAll, expect, test } from 'vitest';
import { extentOf, sketch } from './figure.ts';
import { loadAllParts } from './catalogue.ts';

beforeAll(loadAllParts);

const drawn = (look: PartsLook): string => JSON.stringify([sketch(look).drawing, sketch(look).held]);
const body = 'person';

test.each<[string, PartsLook[]]>([
  ['body', parts.bodies.map((body) => ({ body }))],
  ['head', parts.heads.map((head) => ({ body, head }))],
  ['pair of eyes', parts.eyes.map((eyes) => ({ body, eyes }))],
  ['haircut', parts.hairs.map((hair) => ({ body, hair }))],
  ['hat', [undefined, ...parts.hats].map((hat) => ({ body, hat }))],
  ['outfit', parts.outfits.map((outfit) => ({ body, outfit }))],
  ['back', [undefined, ...parts.backs].map((back) => ({ body, back }))],
  ['thing to hold', [undefined, ...parts.holdables].map((holds) => ({ body, holds }))],
  ['extra', [{ body }, ...parts.extras.map((extra): PartsLook => ({ body, extras: [extra] }))]],
])('each %s has a drawing of its own', (_, looks) => {
  expect(new Set(looks.map(drawn)).size).toBe(looks.length);
});

test.each(parts.bodies)('a %s can wear everything at once', (body) => {
  const look = {
    body,
    head: 'rabbit',
    hat: 'wizard',
    back: 'cloak',
    holds: 'pistols',
    extras: parts.extras,
  } as const;
  expect(drawn(look)).not.toMatch(/NaN|undefined|null/);
  expect(extentOf({ ...look, size: 'huge' }).height).toBeGreaterThan(
    3 * extentOf({ ...look, size: 'tiny' }).height,
  );
});
