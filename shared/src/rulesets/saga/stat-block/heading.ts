import { sum } from '../../../engine/dice.ts';
import { limits } from '../../../engine/limits.ts';
import { nameOf } from './attacks.ts';
import { smallWords, taken, type Pasted } from './text.ts';

export const challenge = /\b(?:CL|challenge\slevel):?\s?\d+(?:\/\d)?/gi;
const size = /(?<=^|[\n\v]|\0\)? )(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)\b/gi;
const pageHeading =
  /^(?:(?:chapter|part|page|p\.|appendix|table|section|episode)\s(?:\d+|[IVX]+|[A-Z])\b|\d+$|https?:)/i;
const otherSections = /[\n\v](?:destiny|languages|crew|immune|senses|defen[cs]es?|skills|feats|talents)\b/i;

interface Heading {
  readonly name: string;
  readonly about: string;
  /** The class levels, added up. 0 if there are none. */
  readonly level: number;
}

function isName(line: string): boolean {
  const words = line.split(' ').length;
  const sentence = words > 2 && (/[.!?]$/.test(line) || (words > 5 && smallWords.test(line)));
  return (
    /[\p{L}\p{N}]/u.test(line) &&
    !pageHeading.test(line) &&
    !sentence &&
    !/^(?:defen[cs]es?|senses|stats)\W*$/i.test(line)
  );
}

/** "Medium Human soldier 3/scout 2" ends at its last level. With no levels, it ends with its line. */
function aboutAt(pasted: Pasted, from: number): Omit<Heading, 'name'> {
  const [text = ''] =
    pasted.rest
      .slice(from, from + 120)
      .split(taken)[0]
      ?.split(otherSections) ?? [];
  const levels = /^[\p{L}\s()-]{1,50}\s\d{1,2}(?:\s?\/\s?[\p{L}\s]{1,25}\s\d{1,2})*/u.exec(text)?.[0];
  const short = text.length <= limits.name && !/[.\d]/.test(text);
  const about = levels && !smallWords.test(levels) ? levels : short ? text : (text.split(/[\n\v]/)[0] ?? '');
  pasted.take(from, about.length);
  const level = about === levels ? sum([...about.matchAll(/\d+/g)].map(Number)) : 0;
  return { about: nameOf(about).replace(/[,;( ]+$/, ''), level };
}

/** Reads last, when the numbers are out of the way. The name is just above them, under any heading of the page. */
export function headingIn(pasted: Pasted): Heading {
  const [level] = pasted.find(challenge);
  if (level) pasted.take(level.index, level[0].length);
  const linesTo = (end: number): RegExpExecArray[] => [...pasted.rest.slice(0, end).matchAll(/[^\n\v]+/g)];
  const head = (line = ''): string =>
    line
      .replace(/^name ?: ?/i, '')
      .split(/[,;:(]| - /)[0]
      ?.trim() ?? '';
  const named = (end: number): RegExpExecArray[] =>
    linesTo(end).filter(([line]) => isName(line.trim()) && head(line));
  const stats = `${pasted.rest}${taken}`.indexOf(taken);
  const sizes = pasted.find(size).filter(({ index }) => named(Math.min(index, stats)).length > 0);
  const described = sizes.find(({ index }) => index > stats && level) ?? sizes[0];
  const end = Math.min(stats, described?.index ?? stats);
  const about = described ? aboutAt(pasted, described.index) : { about: '', level: 0 };

  const lines = named(end);
  const last = lines.at(-1);
  const beside = last && last.index + last[0].length === end && /^\p{Lu}/u.test(last[0]);
  const line =
    lines.find(([text]) => /^name ?:/i.test(text)) ?? (level || described || beside ? last : lines[0]);
  if (!line) return { name: '', ...about };
  let [name, from] = [head(line[0]), line.index];
  pasted.take(from, line[0].indexOf(name) + name.length);

  // A line above is the start of the name if the name's next word could not have fitted on it.
  const width = Math.max(...pasted.text.split(/[\n\v]/).map(({ length }) => length));
  const above = linesTo(from);
  for (const { index, 0: text } of above.every(([text]) => isName(text)) ? above.toReversed() : []) {
    const wrapped = text.length + (name.split(' ')[0] ?? '').length >= width;
    if (!wrapped || text.length + name.length >= limits.name || /[,;:.]/.test(text)) break;
    [name, from] = [`${text} ${name}`, index];
    pasted.take(from, text.length);
  }
  return { name: nameOf(name), ...about };
}
