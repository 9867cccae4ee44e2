import { describe, expect, test } from 'vitest';
import { recapHtml } from './html.ts';
import { recapMarkdown } from './markdown.ts';
import { buildRecap, type Recap } from './recap.ts';
import { evening } from './recap.testkit.ts';

/** The same words in every place that can hold someone's own, as an imported log might have them. */
function saying(text: string): Recap {
  return {
    title: text,
    game: text,
    dates: { from: Date.UTC(2026, 0, 3, 12), to: Date.UTC(2026, 1, 3, 12) },
    sessions: 2,
    crawl: { title: text, paragraphs: [text] },
    scenes: [{ title: text, session: 1, setting: text, moments: [{ text, tone: 'good' }] }],
    scenesLeftOut: 1,
    heroes: [{ name: text, kind: text, retired: false, bestMoment: text }],
    temptations: [{ hero: text, offer: text, ending: 'resisted' }],
    temptationsLeftOut: 0,
    tallies: [{ label: text, count: 2 }],
    luck: [{ name: text, rolls: 3, score: 60 }],
  };
}

const awkward = [
  ['<script>', '\\<script\\>'],
  ['A & B', 'A \\& B'],
  ['*bold*', '\\*bold\\*'],
  ['a | b', 'a \\| b'],
  ['[x](y)', '\\[x\\](y)'],
  ['# big', '\\# big'],
  ['1. one', '1\\. one'],
  ['---', '\\---'],
  ['`a`\\', '\\`a\\`\\\\'],
  ['http://www.a', 'http\\://www\\.a'],
  ['a\r\n\n> b', 'a \\> b'],
  ['\u001b[31mred\u202e', '\\[31mred'],
  ['" onload="x', '" onload="x'],
];

describe('Markdown', () => {
  test.each(awkward)('%j stays text', (text, escaped) => {
    expect(recapMarkdown(saying(text))).toBe(
      recapMarkdown(saying('WORDS')).replaceAll('WORDS', () => escaped),
    );
  });

  test('luck is a chart', () => {
    expect(recapMarkdown(saying('Ana'))).toContain('| `████████████░░░░░░░░` |   60 |     3 | Ana: lucky |');
  });

  test('parts with nothing in them are left out', () => {
    expect(recapMarkdown(buildRecap(evening().timeline)).match(/^#.*/gm)).toEqual([
      '# A simulated table',
      '## The story so far',
    ]);
  });
});

describe('HTML', () => {
  const markup = (text: string) => recapHtml(saying(text)).replace(/[^<>"]/g, '');

  test.each(awkward)('%j stays text', (text) => {
    expect(markup(text)).toBe(markup('WORDS'));
    expect(recapHtml(saying(text))).not.toMatch(/(?!\n)[\p{Cc}\u202e]|& /u);
  });

  test('a right-to-left name is isolated from the words around it', () => {
    expect(recapHtml(saying('שרה כהן: 3 more'))).toContain('<bdi>שרה כהן</bdi>: 3 more');
  });

  test('the page needs nothing else, and its headings are in order', () => {
    const page = recapHtml(saying('Ana'));
    expect(page).not.toMatch(/<script|<link|src=|href=|url\(|@import/);
    expect(page).toMatch(/<html lang="en-GB">[^]*<title>Ana[^]*<main>/);
    expect(page.match(/(?<=<h)\d/g)?.join('')).toBe('122323222');
    expect(page).toContain('role="img" aria-label="Ana’s luck: 60 out of 100"');
  });
});
