import { alienHeads, creatures, droids, palette, people, ships, things } from '../../table/looks/parts.ts';
import type { Choice, PartsLook } from '../../table/looks/schema.ts';
import { wordsOf } from '../../table/looks/state.ts';
import { kinds, models, objects, shades, traits, type Hint } from './words.ts';

export type { Choice, Look, Mood, PartsLook } from '../../table/looks/schema.ts';

type Choose = <T>(first: T, ...rest: T[]) => T;

const DROID = /^((droid|robot|bot|machine|clanker|droideka|astromech|drone)s?|[a-z]{1,2}\d[a-z\d]*)$/;
const bright = ['red', 'orange', 'gold', 'green', 'teal', 'blue', 'purple', 'pink'] as const;

const among = (list: readonly string[], word?: string): boolean => list.includes(word ?? '');

/** Picks that look random, and are the same for the same words. */
function chooser(words: readonly string[]): Choose {
  let state = [...words.join(' ')].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 7);
  return (first, ...rest) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1;
    return rest[(state >>> 12) % (rest.length + 1)] ?? first;
  };
}

function hintsIn(glossary: ReadonlyMap<string, Hint>, words: readonly string[]): Hint[] {
  return words.flatMap(
    (word) =>
      glossary.get(word) ??
      glossary.get(word.replace(/s$/, '')) ??
      glossary.get(word.replace(/es$/, '')) ??
      [],
  );
}

/** Later hints win, but their extras add up. */
function merged(hints: readonly Hint[]): Hint {
  const extras = [...new Set(hints.flatMap((hint) => hint.extras ?? []))];
  return Object.assign({}, ...hints, extras.length > 0 && { extras });
}

/** The words that say what it is: no dog in "Knight with a dog", and no dragon in "Dragon tamer". */
function subjectIn(words: readonly string[]): string[] {
  const end = words.findIndex((word, at) => at > 0 && /^(with|who|that|and|on|in|from|for|to)$/.test(word));
  return words
    .slice(0, end < 0 ? undefined : end)
    .filter(
      (_, at) =>
        !/^(tamer|keeper|hunter|rider|trainer|catcher|farmer|seller|pilot|mechanic|captain|guard)s?$/.test(
          words[at + 1] ?? '',
        ),
    )
    .flatMap((word, at, kept) => (at > 0 ? [word, `${kept[at - 1]}${word}`] : [word]));
}

function kindIn(all: readonly string[]): Hint | undefined {
  const words = subjectIn(all);
  const head = alienHeads.find(
    (each) => each !== 'shadow' && words.some((word) => word.replace(/s$/, '') === each.replace(/s$/, '')),
  );
  return hintsIn(kinds, words).at(-1) ?? (head && { body: 'person', head });
}

function someone(choose: Choose, human: boolean): PartsLook {
  const clothes: PartsLook = {
    body: choose('person', 'person', 'stout'),
    outfit: choose('tunic', 'jacket', 'long-coat', 'overalls', 'poncho', 'robe'),
    colour: choose(...bright),
    trim: choose(...bright),
  };
  if (human || choose(true, false)) return clothes;
  return {
    ...clothes,
    head: choose('twilek', 'rodian', 'duros', 'elf', 'stalks', 'mon-calamari', 'bothan', 'zabrak', 'cub'),
  };
}

function complexion(choose: Choose): Hint {
  return {
    skin: choose('pale', 'tan', 'bronze', 'brown'),
    hair: choose('swept', 'cropped', 'curly', 'braided', 'bun', 'long', 'flat'),
    hairColour: choose('#30242e', '#63361f', '#30242e', '#c4622d', '#e8b64a'),
  };
}

function droid(choose: Choose, words: readonly string[], kind: Hint | undefined, flying: boolean): PartsLook {
  const casing = {
    colour: choose('silver', 'sand', 'white', 'teal', 'orange', 'grey'),
    trim: choose(...bright),
  };
  if (flying) return { body: 'raider', ...casing };
  // "Super Battle Droid" is told by its first word.
  const [model] = hintsIn(models, words);
  if (model) return { body: 'thin-droid', ...casing, ...model };
  if (kind?.body && among(droids, kind.body)) return { ...casing, body: kind.body };
  if (kind?.body && among(creatures, kind.body))
    return { ...kind, body: kind.body, skin: 'silver', eyes: 'glowing' };
  return {
    body: choose('thin-droid', 'barrel', 'little-droid', 'roller', 'heavy-droid'),
    head: choose('screen', 'lens', 'long', 'dome'),
    ...casing,
  };
}

function vessel(choose: Choose, kind: Hint | undefined): PartsLook {
  const named = among(ships, kind?.body) ? kind?.body : undefined;
  return { body: named ?? choose('freighter', 'freighter', 'rocket', 'fighter'), trim: choose(...bright) };
}

function object(choose: Choose, called: readonly string[]): PartsLook | undefined {
  // "Key of the dragon" is a key, and "Bag of seeds" a bag.
  const words = subjectIn(called.map((word) => (word === 'of' ? 'with' : word)));
  const hint = words.flatMap((word) => [...hintsIn(kinds, [word]), ...hintsIn(objects, [word])]).at(-1);
  if (!hint?.body)
    return words.some((word) => DROID.test(word))
      ? undefined
      : { body: 'parcel', colour: choose(...bright), trim: 'cream' };
  return among(things, hint.body) ? { ...hint, body: hint.body } : undefined;
}

function coloured(look: PartsLook, words: readonly string[]): PartsLook {
  const colour = words.map((word) => (Object.hasOwn(palette, word) ? word : shades.get(word))).find(Boolean);
  if (!colour) return look;
  if (words.some((word) => /^(cloak|cape)/.test(word))) return { ...look, trim: colour };
  if (look.holds === 'lightsaber' && look.body === 'tool') return { ...look, glow: colour };
  const bare = among(creatures, look.body) || look.outfit === 'fur' || look.head === 'stalks';
  return bare ? { ...look, skin: colour } : { ...look, colour };
}

/**
 * The steady look of anything unpicked, read from its name as a child would read it. `nature` is any words about
 * what it is, and fills in what the name leaves open. The nature "ship" alone is a vessel, whatever it is called,
 * and "thing" is an object, unless it is called something alive.
 */
export function lookOf(name: string, nature = ''): PartsLook {
  const [called, said] = [wordsOf(name), wordsOf(nature)];
  const choose = chooser(called.filter((word) => !/^\d+$/.test(word)));
  const named = kindIn(called);
  if (nature === 'ship') return coloured(vessel(choose, named), called);
  const thing = nature === 'thing' ? object(choose, called) : undefined;
  if (thing) return coloured(thing, called);

  const flying = said.includes('flying') || said.includes('ship');
  const about = said.filter((word) => word !== 'ship');
  const told = merged(hintsIn(traits, called));
  const { body: build, ...dress } = merged([...hintsIn(traits, about), told]);
  const kind = named ?? (told.body ? undefined : kindIn(about));
  const isDroid = (words: readonly string[]): boolean => words.some((word) => DROID.test(word));
  const paint = [...called, ...about];

  if (isDroid(called) || (isDroid(about) && !named && !told.body)) {
    const { hair: _, head: __, ...worn } = dress;
    return coloured({ ...droid(choose, [...called, ...about], named, flying), ...worn }, paint);
  }
  if (kind?.body && among(creatures, kind.body)) {
    const { head: _, hair: __, ...worn } = dress;
    const plain =
      kind.body === 'beast' || kind.body === 'ghost' || kind.body === 'tree' || kind.body === 'cloud';
    const scales = plain
      ? {}
      : { skin: choose('green', 'red', 'purple', 'teal', 'blue', 'pink'), trim: choose('orange', 'yellow') };
    return coloured({ ...scales, ...merged([kind, worn]), body: kind.body }, paint);
  }
  if (kind?.body && !among(people, kind.body))
    return coloured({ body: kind.body, ...(dress.size && { size: dress.size }) }, paint);

  const base = someone(choose, 'hair' in dress || 'hairColour' in dress || about.includes('human'));
  const look: PartsLook = { ...base, ...merged([kind ?? {}, dress]), body: kind?.body ?? build ?? base.body };
  const head: Choice<'head'> = kind?.head ?? look.head ?? 'human';
  const { hair: _, ...hairless } = look;
  const whole =
    head === 'human' ? { ...complexion(choose), ...look } : { ...(kind?.hair ? look : hairless), head };
  return coloured(flying ? { ...whole, head, body: 'saucer', back: undefined } : whole, paint);
}
