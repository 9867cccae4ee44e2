import { describe, expect, test } from 'vitest';
import { limits } from '../../engine/limits.ts';
import { readDraftPack } from '../../packs/read.ts';
import { readEntry } from '../../protocol/read-entry.ts';
import { given, jedi } from '../../rulesets/clone-wars/play.testkit.ts';
import { adventures as shipped } from '../../rulesets/clone-wars/adventures/all.generated.ts';
import { waysOn, type Adventure } from '../adventure.ts';
import { adventuresAt } from '../packs.ts';
import { copyOf } from './copy.ts';

const adventure = 'picnic';

function writing(...scenes: string[]) {
  const game = given(jedi('Ana'));
  const before = game.seenBy('Ana');
  const write = (scene: string, more: object = {}) =>
    game.mc({ type: 'write-scene', adventure, scene, title: scene, ...more });
  game.mc({ type: 'write-adventure', adventure, title: 'The picnic' });
  for (const scene of scenes) write(scene);
  const row = () => game.state.table.adventures[adventure]?.scenes.map(({ title }) => title);
  const restore = (at: number) =>
    game.mc({ type: 'restore-deleted', deleted: Object.keys(game.state.table.bin).at(at) });
  return { game, before, write, row, restore };
}

test('scenes need only a title, are reordered and rewritten in secret, and stand outside undo', () => {
  const { game, before, write, row } = writing('gate', 'hall');
  write('yard', { after: 'gate' });
  game.mc({ type: 'move-scene', adventure, scene: 'hall', to: 0 });
  write('gate', { version: 1, title: '  The  gate ' });
  game.mc({ type: 'write-adventure', adventure, version: 1, title: 'The feast' });
  expect(game.seenBy('Ana')).toEqual(before);
  game.mc({ type: 'undo' });
  expect(row()).toEqual(['hall', 'The gate', 'yard']);
  expect(adventuresAt(game.state.table, shipped)[0]?.title).toBe('The feast');
});

test('a write that started from an older version is refused, as is one to a deleted scene', () => {
  const { game, write, row } = writing('gate');
  write('gate', { version: 1, title: 'First tab' });
  for (const version of [0, 1, 3])
    expect(game.refusal(() => write('gate', { version, title: 'Second tab' }))).toBe('moved-on');
  expect(game.refused('MC', { type: 'write-adventure', adventure, title: 'Again' })).toBe('moved-on');
  expect(row()).toEqual(['First tab']);
  game.mc({ type: 'delete-scene', adventure, scene: 'gate' });
  expect(() => write('gate', { version: 2 })).toThrow('was deleted in another tab');
});

test('what is deleted comes back where it was, and the bin keeps the newest', () => {
  const { game, write, row, restore } = writing('gate', 'yard', 'hall');
  game.mc({ type: 'delete-scene', adventure, scene: 'yard' });
  game.mc({ type: 'delete-adventure', adventure });
  expect(() => restore(0)).toThrow('Bring its adventure back first.');
  restore(1);
  restore(0);
  expect([row(), game.state.table.bin]).toEqual([['gate', 'yard', 'hall'], {}]);
  for (let count = 0; count <= limits.deleted; count++) {
    write(`spare-${count}`);
    game.mc({ type: 'delete-scene', adventure, scene: `spare-${count}` });
  }
  restore(0);
  expect(row()?.at(-1)).toBe('spare-1');
});

test('the limits on scenes and on an adventure’s size are enforced', () => {
  const many = writing(...Array.from({ length: limits.scenes }, (_, at) => `scene-${at}`));
  expect(() => many.write('extra')).toThrow('at most 40 scenes');
  const { write } = writing();
  const long = 'a'.repeat(limits.passage);
  expect(() => {
    for (let at = 0; at < 20; at++) write(`scene-${at}`, { read: long, secret: long });
  }).toThrow('at most 128 kB');
});

test('a cue is checked when it is written, and again when a file is read', () => {
  const { game, write } = writing();
  const cues = (intent: object) => ({ cues: [{ kind: 'place', label: 'Tap me', intent }] });
  expect(game.refusal(() => write('gate', cues({ type: 'hand-over', seat: 'ana' })))).toBe('not-allowed');
  expect(game.refusal(() => write('gate', cues({ type: 'add-clock', name: '' })))).toBe('malformed');
  const file = JSON.stringify(write('gate', cues({ type: 'add-clock', name: 'Rain' })));
  expect(readEntry(game.paper.rules, JSON.parse(file)).events).toEqual(game.log.at(-1)?.events);
  const tampered = JSON.parse(file.replace('add-clock', 'hand-over'));
  expect(() => readEntry(game.paper.rules, tampered)).toThrow('is not something that a scene');
});

test.each(shipped)('a copy of $title holds all that it does', (original) => {
  const game = given(jedi('Ana'));
  for (const intent of copyOf(original, 'copy')) game.mc(intent);
  expect(game.state.table.adventures.copy).toMatchObject({ ...original, id: 'copy' });
});

describe('ways on', () => {
  const read = (scenes: string) =>
    readDraftPack(`{ name: Trip, game: clone-wars, adventures: [{ title: Trip, scenes: [${scenes}] }] }`, [
      given().paper.rules,
    ]);
  const graph = (scenes: string) => {
    const trip = read(scenes).pack?.content.adventures?.[0] as Adventure;
    return trip.scenes.map((scene) => `${scene.id} > ${waysOn(trip, scene).map((way) => way.scene.id)}`);
  };
  const fork = '{ title: Fork, ways: [{ label: Swim, to: the LAKE }, { label: Climb, to: peak }] }';

  test('branches rejoin at the next scene in the row', () => {
    expect(graph(`${fork}, { id: lake, title: The lake }, { title: Peak }, { title: Home }`)).toEqual([
      'fork > lake,peak',
      'lake > home',
      'peak > home',
      'home > ',
    ]);
  });

  test('a branch may jump, or end the adventure', () => {
    expect(
      graph(`${fork}, { title: The lake, last: yes }, { title: Peak, ways: [Fork] }, { title: Home }`),
    ).toEqual(['fork > the-lake,peak', 'the-lake > ', 'peak > fork', 'home > ']);
  });

  test('a way to nowhere is a problem in the pack', () => {
    expect(read(`${fork}, { title: Peak }`).problems?.[0]?.message).toContain('“the LAKE” is not');
  });
});
