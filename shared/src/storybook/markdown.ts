import { listed, oneLine, tidy } from '../engine/words.ts';
import type { Chapter, Panel, Portrayed, Storybook } from './chapter.ts';
import { days } from './days.ts';

/** Someone's words, on one line, with nothing left that Markdown or a terminal would act on. */
function plain(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|#&~$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');
}

function section(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`### ${title}`, items.map((item) => `- ${item}`).join('\n')] : [];
}

function panelBlocks(
  { id, kind, title = '', quotes, prose, favouriteOf }: Panel,
  chapter: Chapter,
): string[] {
  const opens = kind === 'scene' || kind === 'crawl';
  const said = quotes.map(({ by, text }, at) => {
    const paragraphs = tidy(text)
      .split(/\s*\n\s*/)
      .map(plain);
    return opens && at === 0
      ? `> ${paragraphs.join('\n>\n> ')}`
      : `> **${plain(by)}:** “${paragraphs.join(' ')}”`;
  });
  const honours = [
    ...(id === chapter.highPoint ? ['The high point.'] : []),
    ...(favouriteOf.length > 0 ? [`The favourite moment of ${plain(listed(favouriteOf))}.`] : []),
  ];
  const heading = opens || kind === 'finale' ? `### ${plain(title)}` : `**${plain(title)}**`;
  return [
    title && !(kind === 'crawl' && title === chapter.title) ? heading : '',
    ...said,
    [
      kind === 'picture' ? '_(A picture.)_' : '',
      plain(prose),
      honours.length > 0 ? `_${honours.join(' ')}_` : '',
    ]
      .filter(Boolean)
      .join(' '),
  ];
}

function portrayed({ name, note }: Portrayed): string {
  return `**${plain(name)}**${note && `: ${plain(note)}`}`;
}

function chapterBlocks(chapter: Chapter): string[] {
  const { session, title, dates, panels, heroes, temptations, ending = '' } = chapter;
  const said = panels.at(-1)?.prose ?? '';
  return [
    `## Chapter ${session}: ${plain(title)}`,
    `_${days(dates.from, dates.to)}_`,
    ...panels.flatMap((panel) => panelBlocks(panel, chapter)),
    ending && panels.at(-1)?.kind !== 'finale' && !said.includes(ending)
      ? `**How it ended:** ${plain(ending)}`
      : '',
    ...section(
      'The medals',
      heroes.map(({ name, kind, medal, note }) =>
        `**${plain(name)}** (${plain(kind)}): ${plain(medal.title)}. ${plain(medal.deed)} ${plain(note)}`.trim(),
      ),
    ),
    ...section('Who we met', chapter.met.map(portrayed)),
    ...section('What we found', chapter.found.map(portrayed)),
    ...section(
      'Temptations',
      temptations.map(({ offer, answer }) => `“${plain(offer)}” **${plain(answer)}**`),
    ),
    ...section(
      'In numbers',
      chapter.numbers.map(({ label, count }) => `${plain(label)}: ${count}`),
    ),
  ];
}

export function storybookMarkdown({ title, game, chapters }: Storybook): string {
  const blocks = [
    `# ${plain(title)}`,
    plain(game),
    ...(chapters.length > 0 ? chapters.flatMap(chapterBlocks) : ['The story is still to come.']),
    '_Played at Cantina._',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
