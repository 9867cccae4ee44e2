import { oneLine } from '../engine/words.ts';
import type { Words } from './clip.ts';

/** Two lines on a television, and four on an upright phone. */
export const subtitleLength = 120;

/** Time for a grown-up to read it aloud. */
export function readingMs({ text }: Words): number {
  return 1100 + 55 * text.length;
}

/** Where a subtitle may end, best first: a sentence, a clause, a word. */
const breaks = [/^.{24,}[.!?…][”’"]?(?= )/u, /^.{40,}[,;:](?= )/u, /^.{24,}(?= )/u];

/** A text as subtitles that each fit the screen. No word is lost. */
export function subtitlesOf(text: string, by?: string): Words[] {
  const subtitles: Words[] = [];
  for (let rest = [...oneLine(text)]; rest.length > 0;) {
    // Evenly, so that the last is not left with a word or two.
    const room = Math.min(
      subtitleLength,
      24 + Math.ceil(rest.length / Math.ceil(rest.length / subtitleLength)),
    );
    const head = rest.slice(0, room).join('');
    const part = rest.length > room ? (breaks.map((at) => at.exec(head)?.[0]).find(Boolean) ?? head) : head;
    subtitles.push({ text: part, by });
    rest = [
      ...rest
        .slice([...part].length)
        .join('')
        .trimStart(),
    ];
  }
  return subtitles;
}
