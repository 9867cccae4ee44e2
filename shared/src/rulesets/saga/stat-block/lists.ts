import { capital, clipped, oneLine } from '../../../engine/words.ts';
import type { TypedBlock } from '../schemas.ts';
import { smallWords, taken, type Pasted } from './text.ts';
import { knackIds, most, type Knack } from '../terms.ts';

const headings: Record<Knack, string> = {
  feats: 'feats',
  talents: 'talents',
  powers: '(?:force\\s)?powers(?:\\sknown)?|force\\s(?:secrets|techniques)',
};
const otherHeadings = `skills|possessions|equipment|gear|abilities|languages|senses|special\\s(?:qualities|actions)|force\\sregimens|starship\\smaneuvers`;
const anyHeading = new RegExp(
  `\\b(?:${[...Object.values(headings), otherHeadings].join('|')})\\b|${taken}`,
  'i',
);

/** Blanks what is in brackets, at the same length, so that "Weapon Proficiency (pistols, rifles)" is one item. */
function unbracketed(text: string): string {
  return text.replace(/\([^()\0]{0,120}\)/g, (inside) => '_'.repeat(inside.length));
}

/** Whether what follows a line break is the rest of the list, and not a new line of the block. */
function carriesOn(pasted: Pasted, at: number, before: string, after: string): boolean {
  const next = (after.split(/[,;\n\v]/)[0] ?? '').replaceAll('_', '').trim();
  if (/\d/.test(next)) return false;
  if (/(?:^|[,;])\s*$/.test(before)) return true;
  const lines = pasted.text.split(/[\n\v]/);
  const line =
    pasted.text
      .slice(0, at)
      .split(/[\n\v]/)
      .at(-1) ?? '';
  const word = /^\S*/.exec(pasted.text.slice(at + 1))?.[0] ?? '';
  if (line.length + word.length < Math.max(...lines.map(({ length }) => length))) return false;
  const titled = next.split(' ').every((each) => !/^\p{Ll}/u.test(each) || smallWords.test(each));
  return titled || (pasted.text[at] === '\v' && !smallWords.test(next));
}

/** How far a list runs: to the next heading, the first item with a number in it, or the end of its line. */
function lengthOf(pasted: Pasted, from: number): number {
  const [text = ''] = unbracketed(pasted.rest.slice(from)).split(anyHeading);
  const stop = [...text.matchAll(/[\n\v]/g)].find(
    ({ index }) => !carriesOn(pasted, from + index, text.slice(0, index), text.slice(index + 1)),
  );
  const list = text.slice(0, stop?.index);
  const numbered = list.search(/[^,;]*\d/);
  return numbered < 0 ? list.length : numbered;
}

function itemsIn(list: string): string[] {
  return [...unbracketed(list).matchAll(/[^,;]+/g)]
    .map(({ index, 0: { length } }) => oneLine(list.slice(index, index + length).replace(/\s/g, ' ')))
    .map((item) => item.replace(/^and |\.$/g, ''))
    .filter((item) => /\p{L}/u.test(item) && !/^none$/i.test(item))
    .map((item) => clipped(capital(item), most.knackLength));
}

/** Reads first, since a feat's name may hold any word that the other readers look for. */
export function knacksIn(pasted: Pasted, doubts: string[]): Pick<TypedBlock, Knack> {
  const found: Pick<TypedBlock, Knack> = {};
  for (const knack of knackIds) {
    const heading = new RegExp(`\\b(${headings[knack]})\\b(?:\\s?\\([^()]{0,40}\\))?\\s?:?`, 'gi');
    for (const { index, 0: whole, 1: words = '' } of pasted.find(heading)) {
      const from = index + whole.length;
      const inSentence = /^\p{Ll}/u.test(words) && /\p{L}[ \v]$/u.test(pasted.text.slice(0, index));
      const [first = ''] = /\p{L}+/u.exec(pasted.text.slice(from)) ?? [];
      if (!whole.endsWith(':') && (inSentence || smallWords.test(first))) continue;
      const length = lengthOf(pasted, from);
      const all = [...(found[knack] ?? []), ...itemsIn(pasted.rest.slice(from, from + length))];
      if (all.length > most.knacks) doubts.push(`only ${most.knacks} ${knack} fit`);
      if (all.length > 0) found[knack] = all.slice(0, most.knacks);
      // What is in the heading's brackets is a skill: "Force Powers Known (Use the Force +9)".
      pasted.take(index, words.length);
      pasted.take(from, length);
    }
  }
  return found;
}
