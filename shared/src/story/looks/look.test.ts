import { expect, test } from 'vitest';
import { adventures as cloneWars } from '../../rulesets/clone-wars/adventures/all.generated.ts';
import { heroLook as cloneWarsHero, threatLook } from '../../rulesets/clone-wars/look.ts';
import { shippedLook as cloneWarsLook } from '../../rulesets/clone-wars/shipped-looks.ts';
import { adventures as theChild } from '../../rulesets/the-child/adventures/all.generated.ts';
import { heroLook as childHero } from '../../rulesets/the-child/look.ts';
import { shippedLook as childLook } from '../../rulesets/the-child/shipped-looks.ts';
import { partsLook } from '../../table/looks/schema.ts';
import { kinds, objects, traits } from './words.ts';
import { lookOf } from './look.ts';

// prettier-ignore
test.each<[string, string, object]>([
  ['Sparkle the dragon', 'droid', { body: 'dragon' }],
  ['A tiny furry mechanic', '', { size: 'tiny', head: 'cub', holds: 'spanner' }],
  ['GRANNY Pat', 'droid', { hair: 'bun', hairColour: 'white', eyes: 'glasses' }],
  ['Countess Zaza in a rainbow cloak', '', { outfit: 'gown', back: 'cloak', trim: 'rainbow' }],
  ['Pink T-rex', '', { body: 'dinosaur', skin: 'pink' }],
  ['Knight with a dog', '', { body: 'person', hat: 'helmet' }],
  ['Dragon tamer', 'human', { hair: expect.any(String) }],
  ['Spider droids', '', { body: 'crawler' }],
  ['The Angry Dragon', 'ship', { body: expect.stringMatching(/fighter|freighter|rocket/) }],
  ['Key of the dragon', 'thing', { body: 'key' }],
  ['Treasure map', 'thing', { body: 'map' }],
  ['A red lightsabre', 'thing', { body: 'tool', holds: 'lightsaber', glow: 'red' }],
  ['My pet dragon', 'thing', { body: 'dragon' }],
  ['A wibble', 'thing', { body: 'parcel' }],
])('“%s” (%s) looks like what it is called', (name, nature, look) => {
  expect(lookOf(name, nature)).toMatchObject(look);
});

test('a name that says nothing gets a look of its own, however it is typed or numbered', () => {
  const names = ['Bob', 'Zorg', 'Mimi', 'Quill', 'Ödön', '小明', 'Tass', 'Vex', 'Olu', 'Brix'];
  expect(new Set(names.map((name) => JSON.stringify(lookOf(name)))).size).toBe(names.length);
  expect(lookOf('  zorg! 2')).toEqual(lookOf('Zorg'));
});

test('every word gives a look that could be stored', () => {
  const words = [...kinds.keys(), ...traits.keys(), ...objects.keys(), '', 'constructor', '__proto__'];
  const bad = words.flatMap((word) =>
    ['', 'droid', 'flying sith', 'ship', 'thing'].flatMap((nature) =>
      partsLook.safeParse(lookOf(word, nature)).success ? [] : `${word}, ${nature}`,
    ),
  );
  expect(bad).toEqual([]);
});

test('a shipped character is known by any spelling of the name', () => {
  expect(threatLook({ name: 'the baron SNOOD', nature: 'other' })).toMatchObject({
    hat: 'top-hat',
    body: 'heavy-droid',
  });
});

function arrivalsIn(value: any): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return /^add-(threat|ship|npc)$/.test(value.type) ? [value.name] : Object.values(value).flatMap(arrivalsIn);
}

test.each([
  ['Clone Wars', cloneWars, cloneWarsLook],
  ['The Child', theChild, childLook],
])('everyone in an adventure of %s is drawn on purpose', (_, adventures, shippedLook) => {
  const names = arrivalsIn(adventures);
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !shippedLook(name))).toEqual([]);
});

// These are the faces that the first release drew. A player's own words are hashed, so a changed row would show here.
test('heroes keep their faces', () => {
  expect(
    cloneWarsHero({ playbook: 'jedi', look: ['Twi’lek', 'Padawan', 'Green lightsaber', 'Loose cloak'] }),
  ).toMatchObject({ head: 'twilek', extras: ['braid'], glow: '#52ee7c', back: 'cloak' });
  expect(cloneWarsHero({ playbook: 'jedi', look: ['Togruta', 'Wanderer', 'Pink', 'Pyjamas'] })).toMatchObject(
    { head: 'kel-dor', colour: '#f2ecdf', glow: '#c777ff', hat: 'shroud' },
  );
  expect(childHero({ playbook: 'child', look: ['Spiky', 'Kind', 'Wellies', 'Sunburnt'] })).toMatchObject({
    hair: 'braided',
    eyes: 'sleepy',
    outfit: 'blanket',
    skin: 'brown',
  });
});
