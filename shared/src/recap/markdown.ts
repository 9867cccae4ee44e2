import { oneLine } from '../engine/words.ts';
import { byline, captions, endings, luckWord, moreScenes, moreTemptations, role } from './captions.ts';
import type { Luck, Recap } from './recap.ts';
import type { RecapScene } from './scenes.ts';

/** Someone's words, on one line, with nothing left that Markdown or a terminal would act on. */
function plain(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|#&~$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function section(title: string, blocks: readonly string[]): string[] {
  return blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
}

function sceneBlocks({ title, session, setting, moments }: RecapScene, sessions: number): string[] {
  return [
    `### ${plain(title)}${sessions > 1 ? ` (session ${session})` : ''}`,
    setting && `> ${plain(setting)}`,
    list(moments.map(({ text }) => plain(text))),
  ];
}

function luckChart(luck: readonly Luck[]): string[] {
  if (luck.length === 0) return [];
  const rows = luck.map((each) => {
    const bar = '█'.repeat(Math.round(each.score / 5)).padEnd(20, '░');
    // The name comes last, so that the bars line up in a terminal too.
    return `| \`${bar}\` | ${String(each.score).padStart(4)} | ${String(each.rolls).padStart(5)} | ${plain(each.name)}: ${luckWord(each).toLowerCase()} |`;
  });
  const head = [
    `| ${'Chart'.padEnd(22)} | Luck | Rolls | Hero |`,
    `| ${'-'.repeat(22)} | ---: | ----: | ---- |`,
  ];
  return [[...head, ...rows].join('\n'), captions.luckKey];
}

export function recapMarkdown(recap: Recap): string {
  const { crawl, scenes, sessions, heroes, temptations, tallies } = recap;
  const blocks = [
    `# ${plain(recap.title)}`,
    plain(byline(recap)),
    ...section(plain(crawl.title), [crawl.paragraphs.map((text) => `> ${plain(text)}`).join('\n>\n')]),
    ...section(captions.scenes, [
      ...scenes.flatMap((scene) => sceneBlocks(scene, sessions)),
      moreScenes(recap),
    ]),
    ...section(captions.heroes, [
      list(
        heroes.map(
          (hero) =>
            `**${plain(hero.name)}** (${plain(role(hero))}): ${plain(hero.bestMoment ?? captions.noMoment)}`,
        ),
      ),
    ]),
    ...section(captions.temptations, [
      list(
        temptations.map(
          ({ hero, offer, ending }) => `“${plain(offer)}” **${plain(hero)} ${endings[ending]}.**`,
        ),
      ),
      moreTemptations(recap),
    ]),
    ...section(captions.tallies, [list(tallies.map(({ label, count }) => `${plain(label)}: ${count}`))]),
    ...section(captions.luck, luckChart(recap.luck)),
    `_${captions.footer}_`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
