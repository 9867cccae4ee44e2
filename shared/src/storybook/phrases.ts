import { listed } from '../engine/words.ts';
import { unnumbered } from '../table/looks/state.ts';
import type { Quote } from './chapter.ts';

export const theMc = 'The MC';

/** A name that ends in one of these is a kind of thing, and takes an article. */
const kinds = new Set(
  `adept assassin bandit bat bear beast bird blob bot brute captain cat commander commando cook crab creature cruiser
  dog dragon driver droid droideka drone elder farmer fighter frigate frog gangster ghost giant guard gunner gunship
  hound hunter keeper kid king leader loader lord mechanic merchant monster officer ogre pilot pirate probe queen raider
  rancor rat rebel robot scout sentry sergeant serpent ship shuttle slug smuggler snake sniper soldier speeder spider
  spy stormtrooper stranger swoop tank thief thug tough trader transport troll trooper turret villager walker wampa
  warrior wizard wolf worm`.split(/\s+/),
);
const determined = /(^|\s)(the|a|an|some|my|our|your|his|her|their|of)\s|['’]s\s|^\d+\s/i;
const titled =
  /^(captain|commander|count|darth|doctor|dr|general|king|lady|lord|master|miss|mrs?|queen|sir)\.?\s/i;

function isKind(name: string): boolean {
  const last =
    name
      .toLowerCase()
      .split(/[\s-]+/)
      .at(-1) ?? '';
  // In "Village elder", a small letter after a capital shows that it is no name.
  return (
    !determined.test(name) && !titled.test(name) && (kinds.has(last) || /^\p{Lu}.* \p{Ll}+$/u.test(name))
  );
}

/** What a figure is, without its number or its model: "Battle Droid v1 #3" and "Battle Droid v1 squad" are one sort. */
function sortOf(name: string): string {
  return unnumbered(name).replace(/(?<=\S)( v\d+)?( squad)?$/, '');
}

function plural(name: string): string {
  if (/s$|[^a-z]$/i.test(name) || determined.test(name)) return name;
  return /[^aeiou]y$/i.test(name) ? `${name.slice(0, -1)}ies` : `${name.replace(/(?<=[cs]h|x)$/, 'e')}s`;
}

/** "Battle Droid 3" and the rest are "Battle Droids". */
export function several(name: string): string {
  return plural(sortOf(name));
}

function midSentence(name: string): string {
  return name.replace(/^(The|An?|Some) /, (article) => article.toLowerCase());
}

/** Someone whom the reader has met: "the Ice Dragon", "the Battle Droids", "Count Dooku". */
export function the(name: string, count = 1): string {
  if (determined.test(name)) return midSentence(name).replace(/^an? /, 'the ');
  if (count > 1) return `the ${several(name)}`;
  return isKind(name) || isKind(name.replace(/s$/, '')) ? `the ${name}` : name;
}

/** Someone new: "an Ice Dragon", "12 Battle Droids", "Count Dooku". */
export function some(name: string, count = 1): string {
  if (count > 1) return `${count} ${plural(sortOf(name).replace(/^(the|an?) /i, ''))}`;
  return isKind(name) && !/s$/.test(name)
    ? `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`
    : midSentence(name);
}

/** One figure of a game that numbers them: "Battle Droid 3" is "a Battle Droid". */
export function one(name: string): string {
  const sort = sortOf(name);
  if (unnumbered(name) === name) return the(isKind(sort) ? sort : name);
  return /s$/.test(sort) ? `one of ${the(sort, 2)}` : isKind(sort) ? some(sort) : name;
}

/** "Count Dooku, 6 Battle Droids and a Droideka". */
export function crowd(all: readonly { readonly name: string; readonly count?: number }[], most = 4): string {
  const sorts = [...new Set(all.map(({ name }) => sortOf(name)))].map((sort) => {
    const alike = all.filter(({ name }) => sortOf(name) === sort);
    const count = alike.reduce((total, each) => total + (each.count ?? 1), 0);
    const [{ name } = { name: sort }] = alike;
    return { count, words: count > 1 || isKind(sort) ? some(sort, count) : some(name) };
  });
  const named = sorts.length > most ? sorts.slice(0, most - 1) : sorts;
  const rest = sorts.slice(named.length).reduce((total, { count }) => total + count, 0);
  return listed([...named.map(({ words }) => words), ...(rest > 0 ? [`${rest} others`] : [])]);
}

/** A thing, whose name people write with or without "a" and "the". */
export function thing(name: string): string {
  return /^(the|an?|some|my|our|\d+) |^\S+['’]s /i.test(name) ? midSentence(name) : `the ${name}`;
}

export function quoted(by: string, text: string | undefined): Quote | undefined {
  return text ? { by, text } : undefined;
}

const irregular: Readonly<Record<string, string>> = {
  aids: 'helped',
  counsels: 'counselled',
  finds: 'found',
  hinders: 'got in the way of',
  leaps: 'leapt',
  learns: 'learnt',
  understands: 'came to understand',
};

/** For the few events that record a game's own phrase, such as "patches up Rex". */
export function inThePast(phrase: string): string {
  return phrase.replace(/^[a-z]+s\b/, (verb) => irregular[verb] ?? verb.replace(/e?s$/, 'ed'));
}
