import { describe, expect, test } from 'vitest';
import { PaperTable } from '../../../simulation/paper-table.ts';
import {
  aimAt,
  crawlIntent,
  needsAim,
  sceneIntent,
  waysOn,
  type Adventure,
  type AdventureScene,
  type Cue,
} from '../../../table/adventure.ts';
import type { Game } from '../game.ts';
import { readyHeroes } from '../playbooks.ts';
import { cloneWars } from '../ruleset.ts';
import { adventures } from './all.ts';

/** Every way through, from this scene to an ending. */
function pathsFrom(adventure: Adventure, scene: AdventureScene): AdventureScene[][] {
  const onward = waysOn(adventure, scene).flatMap((way) => pathsFrom(adventure, way.scene));
  return (onward.length > 0 ? onward : [[]]).map((rest) => [scene, ...rest]);
}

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

test('there are six adventures, as plain data', () => {
  expect(new Set(adventures.map(({ id }) => id)).size).toBe(6);
  expect(JSON.parse(JSON.stringify(adventures))).toStrictEqual(adventures);
});

describe.each(adventures)('$title', (adventure) => {
  const { scenes } = adventure;
  const paths = pathsFrom(adventure, scenes[0]!);

  test('fits an evening, with a short crawl and a countdown', () => {
    expect(adventure.minutes).toBe(45);
    expect(adventure.crawl.length).toBeLessThan(450);
    for (const path of paths) expect(path.filter(({ ending }) => !ending)).toHaveLength(4);
    expect(scenes.some(({ cues }) => cues.some(({ kind }) => kind === 'clock'))).toBe(true);
  });

  test('has a fork, and can be won or lost', () => {
    expect(
      new Set(
        paths.map((path) =>
          path
            .slice(0, -1)
            .map(({ id }) => id)
            .join(),
        ),
      ).size,
    ).toBe(2);
    expect(new Set(paths.map((path) => path.at(-1)!.ending))).toEqual(new Set(['won', 'lost']));
  });

  test.each([0, 1, 2])('plays to each end with every cue aimed at hero %i', (place) => {
    for (const path of paths) {
      const table = seated();
      table.act(table.mc, crawlIntent(adventure));
      for (const scene of path) {
        table.act(table.mc, sceneIntent(adventure, scene));
        table.act(table.mc, { type: 'finish-reading' });
        for (const cue of scene.cues) fire(table, cue, place);
      }
      expect(table.state.game.phase).toBe('advancing');
    }
  });

  test('lets nobody die in its words', () => {
    expect(JSON.stringify(adventure)).not.toMatch(/\b(dies?|died|dead|death|kill\w*)\b/i);
  });

  describe.each(scenes.filter(({ ending }) => !ending))('$title', (scene) => {
    const count = (kind: Cue['kind']) => scene.cues.filter((cue) => cue.kind === kind).length;

    test('is short to read out, and is followed by something to act on', () => {
      expect(scene.read.split(' ').length).toBeGreaterThanOrEqual(40);
      expect(scene.read.split(' ').length).toBeLessThanOrEqual(70);
      expect(scene.steps![0]!.ask).toMatch(/[?!.]”?$/);
    });

    test('tells the MC all that they need', () => {
      for (const note of [scene.secret, scene.withoutFighting, scene.moveOn])
        expect(note.length).toBeGreaterThan(30);
      const problems = scene.steps!.filter(({ ask }) => ask);
      expect(problems).toHaveLength(3);
      for (const { tries } of problems)
        expect(tries.filter(({ how, if: needs }) => how !== 'fight' && !needs).length).toBeGreaterThan(0);
      expect([3, 4]).toContain(count('soft'));
      expect([3, 4]).toContain(count('hard'));
      expect(count('place')).toBeGreaterThan(0);
      expect(count('temptation')).toBeGreaterThan(0);
      expect(new Set(scene.cues.map(({ label }) => label)).size).toBe(scene.cues.length);
    });

    test('says when each enemy that it places flees or falls', () => {
      const placed = scene.cues.filter(({ intent }) => intent.type === 'add-threat' && intent.rank !== 'npc');
      const ending = scene.villains.filter(({ ends }) => ends).map(({ name }) => name);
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
