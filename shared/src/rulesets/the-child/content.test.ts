import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { aimAt, crawlIntent, sceneIntent } from '../../table/adventure.ts';
import { together } from '../../story/scenes/scene-rules.ts';
import { everyName, isRude } from '../../play/names.testkit.ts';
import { adventures } from './adventures/all.ts';
import { whichMove } from './coach.ts';
import { handbook } from './handbook.ts';
import { basicMoveIds, moves } from './moves/all.ts';
import { inventName, nameKinds } from './names.ts';
import { child, given, survivor } from './play.testkit.ts';
import { readyHeroes } from './playbooks.ts';
import { sceneRules } from './scenes.ts';

test.each(readyHeroes)('$name is a legal hero', (build) => {
  const game = given();
  game.mc({ type: 'create-hero', ...build });
  expect(game.hero(build.name)).toMatchObject({ look: build.look, moves: build.moves });
});

test.each(adventures)('every cue of $title can be fired in order', (adventure) => {
  const game = given(child('Pip'), survivor('Marrow'));
  game.mc(crawlIntent(adventure));
  for (const scene of adventure.scenes) {
    game.mc(sceneIntent(adventure, scene));
    for (const { intent } of scene.cues) game.mc(aimAt(intent, game.id('Pip')));
    expect(scene.tries.filter(({ then }) => then.startsWith('A move.'))).toEqual([]);
  }
  game.mc(together(sceneRules.ending(game.state)!.intents));
  expect(game.prompts('Marrow')).toEqual(['history']);
});

test('the handbook explains every move, and marks rulings on every page', () => {
  const points = handbook.flatMap((page) => page.points);
  expect(
    Object.values(moves).filter(({ name }) => !points.some(({ text }) => text.startsWith(`${name}:`))),
  ).toEqual([]);
  expect(handbook.filter((page) => !page.points.some(({ ruling }) => ruling))).toEqual([]);
});

test('the coach has an example of every basic move, and names no move that is not there', () => {
  const shown = whichMove.flatMap(({ move }) => move ?? []);
  expect(shown).toEqual(expect.arrayContaining(basicMoveIds));
  expect(Object.keys(moves)).toEqual(expect.arrayContaining(shown));
});

test.each(nameKinds)('every $id name is clean, even when run together', ({ id }) => {
  const names = everyName(inventName, id);
  expect(new Set(names).size).toBeGreaterThan(60);
  expect(names.filter(isRude)).toEqual([]);
});

test('what a browser loads does not bring zod with it', () => {
  const entries = ['projection', 'offers/all', 'handbook', 'coach', 'names', 'adventures/all'];
  const files = new Set(entries.map((name) => new URL(`${name}.ts`, import.meta.url).href));
  const packages: string[] = [];
  for (const file of files) {
    const imports = readFileSync(new URL(file), 'utf8').matchAll(/^import (?!type )[^;]*?from '(.*?)';/gm);
    for (const [, path = ''] of imports) {
      if (path.startsWith('.')) files.add(new URL(path, file).href);
      else packages.push(path);
    }
  }
  expect(files.size).toBeGreaterThan(30);
  expect(packages).toEqual([]);
});
