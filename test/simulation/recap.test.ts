import { onlooker } from '@cantina/shared/engine/audience.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { recapHtml } from '@cantina/shared/recap/html.ts';
import { recapMarkdown } from '@cantina/shared/recap/markdown.ts';
import { previously } from '@cantina/shared/recap/previously.ts';
import { buildRecap } from '@cantina/shared/recap/recap.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import type { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { beforeAll, describe, expect, test } from 'vitest';
import { games, longGame } from './corpus.testkit.ts';

describe.each(games)('the recap of $name', (rules) => {
  let game: PaperTable;
  beforeAll(async () => void (game = await longGame(rules, 500)));

  test('tells the story in plain words, with every hero in it', () => {
    const { timeline } = game;
    const recap = buildRecap(timeline);
    expect(recap.scenes.flatMap(({ moments }) => moments).length).toBeGreaterThan(5);
    expect(recap.luck.length).toBeGreaterThan(0);
    expect(previously(timeline.feed())).toHaveLength(5);
    for (const page of [recapMarkdown(recap), recapHtml(recap)]) {
      expect(page).not.toMatch(/undefined|\[object|NaN|\{(hero|target)\}/);
      for (const { id, name } of rules.cast(timeline.state.game)) {
        expect(page).toContain(name);
        expect(page).not.toContain(id);
      }
    }
  });

  test('is the same from the MC’s log as from an onlooker’s, so it holds no secret', () => {
    const { timeline } = game;
    const seen = redact(timeline.entries, onlooker);
    expect(seen.length).toBeLessThan(timeline.entries.length);
    expect(buildRecap(new Timeline(rules, seen))).toEqual(buildRecap(timeline));
  });

  test('forgets what was undone', () => {
    const table = game;
    const story = () => JSON.stringify(buildRecap(table.timeline).scenes);
    table.act(table.mc, { type: 'set-scene', title: 'A false start', text: 'It rains frogs.' });
    expect(story()).toContain('It rains frogs.');
    table.act(table.mc, { type: 'undo' });
    expect(story()).not.toContain('It rains frogs.');
  });
});

test('a campaign of 5,000 entries is cut to a few pages', async () => {
  const recap = buildRecap((await longGame(rulesetFor('clone-wars'))).timeline);
  const told = recap.scenes.flatMap(({ moments }) => moments.map(({ text }) => text));
  expect(recap.scenes.length).toBeLessThanOrEqual(16);
  expect(recap.scenes[0]?.title).toBe('How it began');
  expect(recap.scenesLeftOut).toBeGreaterThan(0);
  expect(new Set(told).size).toBe(told.length);
  expect(recapMarkdown(recap).length).toBeLessThan(20_000);
});
