import { clipped, oneLine, sentence } from '../engine/words.ts';
import type { Chapter, Panel } from './chapter.ts';
import { theMc } from './phrases.ts';

const most = { lines: 5, letters: 160 };

/** Cut at a sentence, or else at a word. */
function shortened(text: string): string {
  const whole = oneLine(text);
  const cut = clipped(whole, most.letters);
  if (cut === whole) return whole;
  return /^.{20,}[.!?]”?(?= )/u.exec(cut)?.[0] ?? cut.replace(/(.{40}?)[,;:]? \S{0,20}$/u, '$1…');
}

/** The last of it, which says how things were left. */
function tailOf(prose: string, room = most.letters): string {
  const rest = prose.replace(/^.*?[.!?]”? /u, '');
  return prose.length > room && rest !== prose ? tailOf(rest, room) : prose;
}

function lineFor({ quotes, prose: whole, kind, title }: Panel, last: boolean): string {
  const prose = last ? tailOf(whole) : whole;
  const [quote] = quotes;
  if (kind === 'crawl' || kind === 'scene')
    return shortened(quote?.text ?? (title ? sentence(title) : prose));
  const own = quotes.find(({ by }) => by !== theMc && kind !== 'temptation');
  const said = own && `${own.by}: “${sentence(oneLine(own.text))}”`;
  const both = said && `${said} ${tailOf(prose, most.letters - said.length - 1)}`.trim();
  return shortened(
    both && both.length <= most.letters ? both : prose || sentence(quote?.text ?? title ?? ''),
  );
}

/** Up to five lines that bring a session back, in order, each with the panel that it is said over. */
export function previously(chapter: Chapter): { panel: Panel; text: string }[] {
  const { panels, highPoint } = chapter;
  const lines = panels
    .filter(({ kind }) => kind !== 'picture')
    .map((panel) => ({ panel, text: lineFor(panel, panel === panels.at(-1)) }));
  const fresh = lines.filter(({ text }, at) => lines.findLastIndex((other) => other.text === text) === at);
  const where = fresh.findLast(({ panel }) => panel.kind === 'scene' || panel.kind === 'crawl');
  const picked: typeof lines = [];
  const score = (line: (typeof lines)[number]): number => {
    const { id, kind, who, worth } = line.panel;
    // Where the story had got to, its high point and its last turn matter most for picking it up again.
    if (line === where || id === highPoint || line === fresh.at(-1)) return 100;
    const alike = picked.filter(
      ({ panel }) => (who && panel.who === who) || (panel.kind === kind && kind !== 'deed'),
    );
    return worth - 2 * alike.length - (kind === 'scene' ? 3 : 0);
  };
  while (picked.length < Math.min(most.lines, fresh.length)) {
    const left = fresh.filter((line) => !picked.includes(line));
    picked.push(left.reduce((best, line) => (score(line) >= score(best) ? line : best)));
  }
  return fresh.filter((line) => picked.includes(line));
}
