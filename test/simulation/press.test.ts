import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { pictureAdded } from '@cantina/shared/table/pictures/album.ts';
import { expect, test } from 'vitest';
import { Script } from './cases/script.testkit.ts';
import { shortGame } from './corpus.testkit.ts';
import { printed } from './press.testkit.ts';

test.each(rulesets)(
  'the page of $name has every panel and hero, and needs nothing from outside',
  async (rules) => {
    const book = storybookOf((await shortGame(rules)).timeline);
    const page = await printed(book);
    expect(page.match(/<figure /g)).toHaveLength(book.chapters.flatMap(({ panels }) => panels).length);
    for (const { name } of book.chapters.flatMap(({ heroes }) => heroes)) expect(page).toContain(name);
    const words = page.replace(/<style.*?<\/style>|"data:[^"]*"/gs, '');
    expect(words).not.toMatch(/undefined|\[object|NaN|<script|(href|src)="(?!#)/);
    const ids = new Set([...page.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id));
    expect([...page.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id).filter((id) => !ids.has(id))).toEqual(
      [],
    );
  },
);

test('a page holds each picture that it shows once, and no other, and people’s words stay words', async () => {
  const table = new Script(rulesetFor('clone-wars'));
  const { paper } = table;
  const [shown, kept] = ['a'.repeat(64), 'b'.repeat(64)];
  for (const hash of [shown, kept]) paper.record(paper.mc, [pictureAdded(paper.state.table, hash, 'Mine')]);
  const words = '<image href="x"></image><!-- <script>';
  for (const title of ['One', 'Two'])
    table.mc({ type: 'set-scene', title, text: `${title} ${words} -->`, mood: { picture: shown } });
  const page = await printed(storybookOf(paper.timeline));
  expect([shown, kept].map((hash) => page.split(hash).length - 1)).toEqual([1, 0]);
  expect(page).toContain(`Two ${words.replaceAll('<', '&lt;')}`);
});
