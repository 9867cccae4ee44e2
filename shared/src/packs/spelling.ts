import distanceOf from 'damerau-levenshtein';
import type { Id } from '../engine/records.ts';
import { clipped, loosely, oneLine } from '../engine/words.ts';

/** What is left of a word when case, accents, spaces and punctuation do not count. */
export function bare(text: string): string {
  return loosely(text).replace(/[^\p{L}\p{N}]/gu, '');
}

export function quoted(text: string): string {
  return `“${clipped(oneLine(text), 60)}”`;
}

/** Ids are plain ASCII, so a name in another script is told apart by a hash. */
export function idFrom(name: string): Id {
  const loose = loosely(name).replace(/['’]/g, '');
  const slug = (loose.match(/[a-z0-9]+/g) ?? []).join('-').slice(0, 50).replace(/-$/, '');
  if (/^[a-z]/.test(slug) && slug !== 'constructor' && !/(?![a-z])\p{L}/u.test(loose)) return slug;
  return `x${hashOf(loose)}-${slug.slice(0, 40)}`.replace(/-+$/, '');
}

function hashOf(text: string): string {
  return [...text]
    .reduce((so, letter) => (so * 31 + (letter.codePointAt(0) ?? 0)) % 0x7fffffff, 7)
    .toString(36);
}

/** Emoji and other symbols tell names apart, as does all of a long one. Case, accents and punctuation do not. */
export function longIdFrom(name: string): Id {
  return `${idFrom(name).slice(0, 42).replace(/-$/, '')}-${hashOf(loosely(name).replace(/[^\p{L}\p{N}\p{So}\p{Sm}\p{Sc}\p{Emoji_Modifier}]/gu, ''))}`;
}

/** The known word that someone most likely meant, if any is close. Swapping two letters is one slip. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = bare(typed).slice(0, 80);
  const allowed = Math.min(3, Math.ceil(word.length / 4));
  const close = known
    .filter((each) => Math.abs(bare(each).length - word.length) <= allowed)
    .map((each) => ({ each, distance: distanceOf(word, bare(each)).steps }))
    .filter(({ distance }) => distance <= allowed)
    .sort((a, b) => a.distance - b.distance);
  return close[0]?.each ?? known.find((each) => word.length > 3 && bare(each).startsWith(word));
}
