import { rollNotation } from '@cantina/server/dice.ts';
import { onlooker } from '@cantina/shared/engine/audience.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { recapHtml } from '@cantina/shared/recap/html.ts';
import { recapMarkdown } from '@cantina/shared/recap/markdown.ts';
import { previously } from '@cantina/shared/recap/previously.ts';
import { buildRecap } from '@cantina/shared/recap/recap.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import type { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { simulate } from '@cantina/shared/simulation/simulate.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { beforeAll, describe, expect, test } from 'vitest';

describe.each(rulesets)('the recap of $name', (rules) => {
  let game: PaperTable;
  beforeAll(() => void (game = simulate(rules, { seed: 1, entries: 500, notation: rollNotation })));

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
