import { loosely } from '../../engine/words.ts';
import type { Person } from './stand-ins.ts';

/** Scripts with no spaces are read a sign at a time. */
const unspaced = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]`;
const word = new RegExp(String.raw`${unspaced}|(?:(?!${unspaced})[\p{L}\p{M}\p{N}])+`, 'gu');

/** Too small to be anyone's name, however they are written. */
const small = new Set('a an and i it me mc mr mrs ms my no of the to us we you'.split(' '));
/** Names that are also words, and so count only with a capital. */
const everyday = new Set(
  'ace amber april art ash baby bear big bill blue boss captain chase dad daddy dawn drew faith father gold grace grandma grandpa green guy hope hunter jack jedi joy king lily little mark max may miles mom mother mum pat player ray red river rob robin rose ruby sky star storm summer will'.split(
    ' ',
  ),
);

interface Phrase {
  readonly words: readonly string[];
  readonly needsCapital: boolean;
  /** Absent for a phrase that stays. */
  readonly standIn?: string;
}

function wordsOf(text: string): string[] {
  return (text.match(word) ?? []).map(loosely);
}

function phrasesOf({ names, standIn }: Person): Phrase[] {
  return names.flatMap((name) => {
    const words = wordsOf(name);
    const [first = ''] = words;
    if (words.length < 2)
      return first && !small.has(first) ? { words, needsCapital: everyday.has(first), standIn } : [];
    const parts = words.filter((part) => /^\D{3}/.test(part) && !small.has(part) && !everyday.has(part));
    return [
      { words, needsCapital: false, standIn },
      ...parts.map((part) => ({ words: [part], needsCapital: true, standIn })),
    ];
  });
}

/** Puts stand-ins where a sentence names people, however it is typed. A name in `kept` stays whole. */
export function nameSwap(people: readonly Person[], kept: readonly string[]): (text: string) => string {
  const named = people.flatMap(phrasesOf);
  const phrases = [...kept.map((name): Phrase => ({ words: wordsOf(name), needsCapital: false })), ...named]
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);
  return (text) => {
    const plain = loosely(text);
    if (!named.some(({ words }) => words.every((each) => plain.includes(each)))) return text;
    const found = [...text.matchAll(word)].map(({ 0: typed, index }) => ({
      plain: loosely(typed),
      capital: typed !== typed.toLowerCase(),
      from: index,
      to: index + typed.length,
    }));
    let [swapped, done] = ['', 0];
    for (const [at, { from, capital }] of found.entries()) {
      if (from < done) continue;
      const phrase = phrases.find(
        ({ words, needsCapital }) =>
          (capital || !needsCapital) && words.every((each, more) => found[at + more]?.plain === each),
      );
      if (!phrase) continue;
      const to = found[at + phrase.words.length - 1]?.to ?? from;
      swapped += text.slice(done, from) + (phrase.standIn ?? text.slice(from, to));
      done = to;
    }
    return swapped + text.slice(done);
  };
}
