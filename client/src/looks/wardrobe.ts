import { toggled } from '@cantina/shared/engine/records.ts';
import { inWords } from '@cantina/shared/engine/words.ts';
import { lookOf, type Choice, type PartsLook } from '@cantina/shared/story/looks/look.ts';
import * as parts from '@cantina/shared/table/looks/parts.ts';
import { inFull, sketch } from '../art/figure.ts';
import { extras } from '../art/parts/extras.ts';

/** One thing to tap, shown as the look that it would give. */
export interface Tile {
  readonly label: string;
  readonly look: PartsLook;
  readonly on: boolean;
  /** Shown as a portrait. */
  readonly close?: boolean;
}

export interface Shelf {
  readonly title: string;
  readonly tiles: readonly Tile[];
}

export interface Drawer {
  readonly name: string;
  /** Pictures its tab. */
  readonly sample: PartsLook;
  readonly close?: boolean;
  shelves(look: PartsLook): Shelf[];
}

type Single = 'head' | 'eyes' | 'hair' | 'hat' | 'outfit' | 'back' | 'holds';

// prettier-ignore
const words: ReadonlyMap<string, string> = new Map(Object.entries({
  person: 'Grown-up', stout: 'Round', beast: 'Four legs', twilek: 'Twi’lek', 'mon-calamari': 'Mon Cala', 'kel-dor': 'Kel Dor',
  face: 'Plain', one: 'One eye', three: 'Three eyes', wide: 'Wide hat', collar: 'Grand cloak', stick: 'Walking stick',
  pauldrons: 'Shoulder pads', bandolier: 'Belt', 'heavy-blaster': 'Big blaster', 'tin-hat': 'Hard hat', young: 'Plaster',
  tool: 'Tool or weapon', headwear: 'Hat', bubble: 'Space helmet', 'feathers': 'Feathered wings',
}));

// prettier-ignore
const animals = [
  'Cat', 'Dog', 'Unicorn', 'Horse', 'Rabbit', 'Mouse', 'Fox', 'Bear', 'Lion', 'Tiger', 'Elephant', 'Monkey', 'Pig', 'Cow',
  'Sheep', 'Frog', 'Owl', 'Bat', 'Monster',
];

const labelOf = (id: string): string => words.get(id) ?? inWords(id);
const among = (list: readonly string[], id: string): boolean => list.includes(id);

const isObject = ({ body }: PartsLook): boolean => among([...parts.ships, ...parts.things], body);

function isDrawnAlike(one: PartsLook, other: PartsLook): boolean {
  const [a, b] = [one, other].map(sketch).map(({ drawing, held }) => JSON.stringify([drawing, held]));
  return a === b;
}

/** One person becomes another in the same clothes. Any other change keeps only what can be carried across. */
function becoming(look: PartsLook, other: PartsLook): PartsLook {
  const isPerson = ({ body, head }: PartsLook, plain = false): boolean =>
    among(parts.people, body) && !(plain && head);
  if (look.body === other.body && isPerson(other, true)) return look;
  if (isPerson(look) && isPerson(other, true)) return { ...look, body: other.body };
  if (among(parts.ships, look.body) && among(parts.ships, other.body)) return { ...look, ...other };
  if (isObject(other)) return other;
  const { hat, holds, glow } = look;
  // A closed helmet or a hood would hide who they have become.
  const worn = hat && !/helmet|hood|shroud|visor/.test(hat);
  return { ...(worn && { hat }), ...(holds && { holds, glow }), ...other };
}

function bodyShelves(look: PartsLook): Shelf[] {
  const tile = (label: string, other: PartsLook, on: boolean): Tile => ({
    label,
    look: on ? look : becoming(look, other),
    on,
  });
  const pets = animals.map((name) => {
    const pet = lookOf(name);
    const alike = (['body', 'head', 'back', 'skin'] as const).every((part) => pet[part] === look[part]);
    return tile(name, pet, alike);
  });
  const shelf = (title: string, bodies: readonly Choice<'body'>[]): Shelf => ({
    title,
    tiles: bodies.map((body) =>
      tile(labelOf(body), { body }, body === look.body && !pets.some(({ on }) => on)),
    ),
  });
  return [
    shelf('People and aliens', parts.people),
    shelf('Creatures', parts.creatures),
    { title: 'Animals', tiles: pets },
    shelf('Droids', parts.droids),
    shelf('Ships', parts.ships),
    shelf('Treasures', parts.things),
  ];
}

/** Empty if this part makes no difference to the look, as a hat makes none to a rocket. */
function shelfOf<Part extends Single>(
  look: PartsLook,
  part: Part,
  ids: readonly Choice<Part>[],
  title = '',
  none = '',
): Shelf[] {
  const now = inFull(look)[part];
  // A new head comes in its own colour, unless it is one human face for another.
  const fresh = (id: string): Partial<PartsLook> => {
    const human = (head = ''): boolean => among(parts.humanHeads, head) && head !== 'elf';
    if (part !== 'head' || id === now || !among(parts.people, look.body) || (human(id) && human(now)))
      return {};
    return { skin: undefined, hair: undefined };
  };
  const tiles = ids.map((id) => ({
    label: labelOf(id),
    look: { ...look, ...fresh(id), [part]: id },
    on: id === now,
  }));
  if (tiles.slice(0, 3).every((tile) => isDrawnAlike(tile.look, look))) return [];
  const without = { ...look, [part]: undefined };
  const optional = none && inFull(without)[part] === undefined;
  return [
    {
      title,
      tiles: [...(optional ? [{ label: none, look: without, on: now === undefined }] : []), ...tiles],
    },
  ];
}

function extraShelves(look: PartsLook): Shelf[] {
  const had = look.extras ?? [];
  const unworn = /medal|badge|bandolier|pauldrons|bracelet/;
  const tiles = parts.extras
    .filter((extra) => had.includes(extra) || !(isObject(look) && unworn.test(extra)))
    .flatMap((extra) => {
      const on = had.includes(extra);
      const next = { ...look, extras: toggled(had, extra, !on) };
      return on || !isDrawnAlike(next, look)
        ? { label: labelOf(extra), look: next, on, close: !extras[extra].chest }
        : [];
    });
  return tiles.length > 0 ? [{ title: 'As many as you like', tiles }] : [];
}

const model = { body: 'child', head: 'human', hair: 'bald' } as const;

// prettier-ignore
export const drawers: readonly Drawer[] = [
  { name: 'Body', sample: { body: 'dragon' }, shelves: bodyShelves },
  { name: 'Head', sample: { body: 'child', head: 'cat' }, close: true, shelves: (look) => [
    ...shelfOf(look, 'head', parts.humanHeads, 'People', 'Nobody'), ...shelfOf(look, 'head', parts.animalHeads, 'Animals'),
    ...shelfOf(look, 'head', parts.alienHeads, 'Aliens'), ...shelfOf(look, 'head', parts.droidHeads, 'Droids'),
  ] },
  { name: 'Eyes', sample: { ...model, eyes: 'goggles' }, close: true, shelves: (look) => shelfOf(look, 'eyes', parts.eyes, '', 'Usual') },
  { name: 'Hair', sample: { ...model, hair: 'bunches', hairColour: 'orange' }, close: true, shelves: (look) => shelfOf(look, 'hair', parts.hairs, '', 'None') },
  { name: 'Hat', sample: { ...model, hat: 'crown' }, close: true, shelves: (look) => shelfOf(look, 'hat', parts.hats, '', 'None') },
  { name: 'Clothes', sample: { ...model, outfit: 'gown', colour: 'pink' }, shelves: (look) => shelfOf(look, 'outfit', parts.outfits) },
  { name: 'Back', sample: { ...model, back: 'wings', trim: 'yellow' }, shelves: (look) => shelfOf(look, 'back', isObject(look) ? ['wings', 'feathers', 'bat-wings'] : parts.backs, '', 'Nothing') },
  { name: 'Hand', sample: { body: 'tool', holds: 'sword' }, shelves: (look) => shelfOf(look, 'holds', parts.holdables, '', 'Nothing') },
  { name: 'Extras', sample: { ...model, extras: ['moustache', 'bow-tie'] }, close: true, shelves: extraShelves },
];

// prettier-ignore
const paints = [
  ['skin', 'Skin, fur or scales'], ['hairColour', 'Hair'], ['colour', 'Clothes or paint'],
  ['trim', 'Cloak, hat and trimmings'], ['glow', 'Glow'],
] as const;

/** The colours that show on this look. */
export function paintsFor(look: PartsLook): (typeof paints)[number][] {
  return paints.filter(([paint]) => !isDrawnAlike(look, { ...look, [paint]: '#010203' }));
}

/** Something new of the same family, so that a ship stays a ship. `random` gives 1 to `sides`. */
export function surprise(look: PartsLook, random: (sides: number) => number): PartsLook {
  const any = <T>(list: readonly T[]): T | undefined => list[random(list.length) - 1];
  const maybe = <T>(list: readonly T[]): T | undefined => (random(2) === 1 ? any(list) : undefined);
  const bright = [...Object.keys(parts.palette).slice(0, 10), 'rainbow'];
  const family = [parts.creatures, parts.droids, parts.ships, parts.things].find((each) =>
    among(each, look.body),
  );
  const body = any<Choice<'body'>>(family ?? parts.people) ?? look.body;
  const painted = { body, size: look.size, colour: any(bright), trim: any(bright) };
  if (family === parts.ships || family === parts.things) return painted;
  const dressed = { ...painted, hat: maybe(parts.hats), holds: maybe(parts.holdables) };
  if (family === parts.droids) return { ...dressed, head: any(parts.droidHeads) };
  if (family) return { ...dressed, skin: any(bright), eyes: maybe(parts.eyes) };
  const head = maybe([...parts.alienHeads, ...parts.animalHeads]);
  const face = head ? { head } : { hair: any(parts.hairs), skin: any(['pale', 'tan', 'bronze', 'brown']) };
  return { ...dressed, ...face, outfit: any(parts.outfits), back: maybe(parts.backs) };
}
