import { describe, expect, test } from 'vitest';
import { PaperTable } from '../../../simulation/paper-table.ts';
import { aimAt, crawlIntent, needsAim, sceneIntent, type Cue } from '../../../table/adventure.ts';
import type { Game } from '../game.ts';
import { readyHeroes } from '../playbooks.ts';
import { cloneWars } from '../ruleset.ts';
import { moves } from '../terms.ts';
import { adventures } from './all.ts';

const backdrops = 'space hangar corridor bridge desert jungle city cave temple ice factory cantina'.split(
  ' ',
);
const openings = ['No roll', ...Object.values(moves).map(({ name }) => name)];

function seated(): PaperTable<Game> {
  const table = new PaperTable(cloneWars, {
    seed: 1,
    notation: () => expect.unreachable('Cues use fixed numbers'),
  });
  for (const build of readyHeroes.slice(0, 3))
    table.act(table.join(build.name), { type: 'create-hero', ...build });
  return table;
}

function fire(table: PaperTable<Game>, { intent }: Cue, place: number): void {
  const hero = Object.values(table.state.game.heroes)[place]!;
  // First aid is the one cue that can be refused, and its label says so.
  if (intent.type === 'heal')
    table.act(table.mc, { type: 'correct-hero', hero: hero.id, conditions: ['injured'], addForward: 1 });
  table.act(table.mc, aimAt(intent, hero.id));
  const offer = cloneWars.waiting(table.state).find(({ temptation }) => temptation);
  if (offer) table.act(hero.seat, { type: 'answer', prompt: offer.prompt, option: 'give-in' });
  expect(cloneWars.violations(table.state)).toEqual([]);
}

test('there are three adventures, as plain data', () => {
  expect(new Set(adventures.map(({ id }) => id)).size).toBe(3);
  expect(JSON.parse(JSON.stringify(adventures))).toStrictEqual(adventures);
});

describe.each(adventures)('$title', (adventure) => {
  const { scenes } = adventure;

  test('fits an evening, with a short crawl and a countdown', () => {
    expect(adventure.minutes).toBe(45);
    expect(adventure.crawl.length).toBeLessThan(450);
    expect([4, 5]).toContain(new Set(scenes.map(({ id }) => id)).size);
    expect(scenes.some(({ cues }) => cues.some(({ kind }) => kind === 'clock'))).toBe(true);
  });

  test.each([0, 1, 2])('plays to its end with every cue aimed at hero %i', (place) => {
    const table = seated();
    table.act(table.mc, crawlIntent(adventure));
    for (const scene of scenes) {
      table.act(table.mc, sceneIntent(adventure, scene));
      table.act(table.mc, { type: 'finish-reading' });
      for (const cue of scene.cues) fire(table, cue, place);
    }
    expect(table.state.game.phase).toBe('advancing');
  });

  describe.each(scenes)('$title', (scene) => {
    const count = (kind: Cue['kind']) => scene.cues.filter((cue) => cue.kind === kind).length;

    test('is short to read out, and ends on something to act on', () => {
      expect(scene.read.split(' ').length).toBeGreaterThanOrEqual(40);
      expect(scene.read.split(' ').length).toBeLessThanOrEqual(70);
      expect(scene.read).toMatch(/\?”?$/);
      expect(backdrops).toContain(scene.backdrop);
    });

    test('tells the MC all that they need', () => {
      for (const note of [scene.secret, scene.withoutFighting, scene.moveOn])
        expect(note.length).toBeGreaterThan(30);
      expect([2, 3]).toContain(scene.tries.length);
      for (const { then } of scene.tries) expect(openings).toContain(then.split('.')[0]);
      expect(count('soft')).toBe(2);
      expect([2, 3]).toContain(count('hard'));
      expect(count('place')).toBeGreaterThan(0);
      expect(count('temptation')).toBeGreaterThan(0);
      expect(new Set(scene.cues.map(({ label }) => label)).size).toBe(scene.cues.length);
    });

    test('says when each enemy that it places flees or falls', () => {
      const placed = scene.cues.filter(({ intent }) => intent.type === 'add-threat' && intent.rank !== 'npc');
      const ending = scene.villains.filter(({ ends }) => ends).map(({ name }) => name);
      expect(ending).not.toEqual([]);
      for (const { intent } of placed) expect(ending).toContain(intent.name);
    });

    test('has cues that work in any order, and aims them at one hero', () => {
      for (const cue of scene.cues) {
        fire(seated(), cue, 0);
        if (cue.kind === 'hard' || cue.kind === 'temptation')
          expect(needsAim(cue.intent)).toBe(cue.intent.move !== 'clankers-arrive');
      }
    });

    test('lets nobody die', () => {
      expect(JSON.stringify(scene)).not.toMatch(/\b(dies?|died|dead|death|kill\w*)\b/i);
      for (const cue of scene.cues) {
        const table = seated();
        fire(table, cue, 0);
        for (const { rank, nature } of Object.values(table.state.game.threats)) {
          if (rank !== 'npc' && rank !== 'major') expect(nature).toBe('droid');
        }
      }
    });
  });
});
