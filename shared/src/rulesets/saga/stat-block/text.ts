import { clipped, oneLine, tidy } from '../../../engine/words.ts';
import { skillNames } from '../terms.ts';

/** Stands for a letter that has been read. */
export const taken = '\0';

/** Words that only lay a block out, or that set a switch. Nothing is lost when they are left over. */
const layout = new RegExp(
  `\\b(?:${[
    'defen[cs]es?|offen[cs]e|senses|skills|abilities|feats|attacks?|stat(?:istic)?s|name|or|and',
    'melee|ranged|hero|vehicle|fly(?:er|ing)?|flier|jet\\s?pack',
    'fl\\s?at[-\\s]*footed:?\\s?\\d+|second\\swind:?\\s?\\+?\\d+\\s?/\\s?\\d+',
  ].join('|')})\\b`,
  'gi',
);

const terms = `reflex fortitude defense defenses threshold initiative constitution squares points melee ranged
  abilities blaster pistol rifle carbine cannon lightsaber vibroblade grenade unarmed ${skillNames.join(' ')}`;
const wholeWords = new Set(terms.toLowerCase().split(/\s+/));

/** Sentences have these, and stat lines do not. */
export const smallWords =
  /\b(?:an?|the|th[eo]se|this|that|they|their|its?|he|she|his|her|you|is|are|has|have|can|may|of|in|on|to|at|by|as|from|for|than|when|while|if|times|per|(?:re)?gains?|gets?|takes?|deals?|adds?)\b(?!-)/i;

function cleaned(typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .replace(/[\v\f\u0085]/g, '\n')
    .replace(/\u00ad(?=[\r\n])/g, '-')
    .replace(/[\u00ad\u200c-\u200f\u2060]/g, '');
  return tidy(plain)
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\b(\d),(\d{3})\b/g, '$1$2')
    .replace(/\b(\p{L}+) ?\/ ?(\p{L}+) ?\/ ?(\p{L}+):? (\d+) ?\/ ?(\d+) ?\/ ?(\d+)/gu, '$1 $4, $2 $5, $3 $6')
    .replace(/[*_#|•●▪·†]/g, ' ')
    .split('\n')
    .map((line) => oneLine(line).replace(/^[->] (?=\p{L})/u, ''))
    .filter(Boolean)
    .join('\n')
    .replace(/(?<!\p{L})(\p{L}+)-\n(\p{L}+)/gu, (_, start: string, end: string) =>
      wholeWords.has((start + end).toLowerCase()) ? `\n${start}${end}` : `\n${start}-${end}`,
    )
    .replace(/ ?\n+/g, '\n');
}

/**
 * Pasted text, and what has been read of it so far. A line may have been wrapped anywhere, so patterns cross line
 * breaks. Where the next line does not start like a new one, with a capital, the break is `\v` in place of `\n`.
 */
export class Pasted {
  readonly text: string;
  /** The text, with `taken` over all that has been read. */
  rest: string;

  constructor(typed: string) {
    this.text = cleaned(typed).replace(/\n(?!\p{Lu}\p{Ll})/gu, '\v');
    this.rest = this.text;
  }

  find(pattern: RegExp): RegExpExecArray[] {
    return [...this.rest.matchAll(pattern)];
  }

  take(from: number, length: number): void {
    this.rest = this.rest.slice(0, from) + taken.repeat(length) + this.rest.slice(from + length);
  }

  /** Whether the words around a find make it part of a sentence, as in "they will 2 times in 3 flee". */
  isProse({ index, 0: found }: RegExpExecArray): boolean {
    // One of a list of numbers is a stat, whatever stands before the list.
    if (/^[,;]\s?(?:\0|\p{L}+:? [+-]?\d+[,;])/u.test(this.rest.slice(index + found.length))) return false;
    const before = /(?:\p{L}+[ \v]){0,3}$/u.exec(this.rest.slice(Math.max(0, index - 60), index))?.[0] ?? '';
    const following = before.endsWith(' ') ? /^(?:[ \v]\p{L}+){0,2}/u : /^(?: \p{L}+){0,2}/u;
    return smallWords.test(`${before} ${following.exec(this.rest.slice(index + found.length))?.[0]}`);
  }

  /** Each line that was not read at all, and what was left of the others. */
  unused(): string[] {
    const rest = this.rest.replace(layout, (words) => taken.repeat(words.length));
    const says = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
    return [...this.text.matchAll(/[^\n\v]+/g)].flatMap(({ index, 0: line }) => {
      const left = (text: string): string => text.slice(index, index + line.length);
      if (!says(left(rest))) return [];
      if (!left(this.rest).includes(taken)) return clipped(line, 120);
      // Layout words between two leftovers stay, so that the quotation is the user's own.
      return [...left(this.rest).matchAll(/[^\0]+/g)]
        .filter((piece) => says(left(rest).slice(piece.index, piece.index + piece[0].length)))
        .map(([piece]) =>
          clipped(piece.replace(/^[\s,;:.)-]+|[\s,;:(-]+$/g, '').replace(/^([^(]*)\)$/, '$1'), 120),
        );
    });
  }
}
