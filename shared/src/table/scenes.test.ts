import { describe, expect, test } from 'vitest';
import { limits } from '../engine/limits.ts';
import { pictureAdded } from './pictures/album.ts';
import { given, jedi } from '../rulesets/clone-wars/play.testkit.ts';

test('rolls wait while a scene is read out, and a bare title holds nobody up', () => {
  const game = given(jedi('Ana'));
  game.mc({ type: 'set-scene', title: 'The hangar', text: 'It is dark.' });
  expect(game.refusal(() => game.roll('Ana', 'fix', []))).toBe('cannot-move');
  game.mc({ type: 'finish-reading' });
  game.roll('Ana', 'fix', 4);
  game.mc({ type: 'set-scene', title: 'The bridge' });
  game.roll('Ana', 'fix', 4);
  expect(game.refused('MC', { type: 'finish-reading' })).toBe('no-change');
});

test('a countdown fills up to its size, in front of everyone', () => {
  const game = given(jedi('Ana'));
  game.mc({ type: 'add-clock', name: 'The reactor blows', size: 3 });
  const [clock] = Object.keys(game.seenBy('Ana').view.story.clocks);
  const fill = (filled: number) => {
    game.mc({ type: 'set-clock', clock, filled });
    return game.seenBy('Ana').feed.at(-1)?.lines[0]?.text;
  };
  expect(fill(2)).toBe('The reactor blows: 2 of 3.');
  expect([game.refusal(() => fill(2)), game.refusal(() => fill(4))]).toEqual(['no-change', 'not-allowed']);
  expect(fill(3)).toBe('Time is up: The reactor blows.');
  game.mc({ type: 'remove-clock', clock });
  expect(game.refusal(() => fill(1))).toBe('not-found');
  for (let count = 0; count < limits.clocks; count++) game.mc({ type: 'add-clock', name: 'More' });
  expect(game.refused('MC', { type: 'add-clock', name: 'More' })).toBe('limit');
});

test('notes are written, rewritten and deleted in secret', () => {
  const game = given(jedi('Ana'));
  const before = game.seenBy('Ana');
  game.mc({ type: 'write-note', text: 'First' });
  const [note] = Object.keys(game.state.table.notes);
  game.mc({ type: 'write-note', note, text: 'Second' });
  expect(Object.values(game.state.table.notes)).toEqual([{ id: note, text: 'Second' }]);
  expect(game.seenBy('Ana')).toEqual(before);
  game.mc({ type: 'delete-note', note });
  expect(game.refused('MC', { type: 'write-note', note, text: 'Third' })).toBe('not-found');
});

test('a picture is secret until it is shown, and its name stays so', () => {
  const game = given(jedi('Ana'));
  const picture = 'ab'.repeat(32);
  expect(game.refused('MC', { type: 'show-picture', picture })).toBe('not-found');
  game.paper.record(game.seat('MC'), [pictureAdded(game.state.table, picture, 'traitor.png')]);
  expect(JSON.stringify(game.seenBy('Ana'))).not.toContain(picture);
  game.mc({ type: 'show-picture', picture });
  expect(game.seenBy('Ana').view.table.picture).toBe(picture);
  expect(JSON.stringify(game.seenBy('Ana'))).not.toContain('traitor');
});

describe('preparing', () => {
  const prepare = (intent: object) => ({ type: 'prepare', label: 'The trap', intent });

  test('a move is secret until fired, and stays prepared until discarded', () => {
    const game = given(jedi('Ana'));
    const before = game.seenBy('Ana');
    game.mc(prepare({ type: 'mc-move', move: 'clankers-arrive' }));
    expect(game.seenBy('Ana')).toEqual(before);
    const [prepared] = Object.keys(game.state.table.prepared);
    game.mc({ type: 'fire', prepared }, [6, 6]);
    game.mc({ type: 'undo' });
    game.mc({ type: 'fire', prepared });
    expect(game.left('Battle Droids')).toBe(12);
    expect(JSON.stringify(game.seenBy('Ana'))).not.toContain('The trap');
    game.mc({ type: 'discard', prepared });
    expect(game.refused('MC', { type: 'fire', prepared })).toBe('not-found');
  });

  test('a scene fires as if it had just been typed', () => {
    const game = given();
    game.mc(prepare({ type: 'set-scene', title: ' The  pit ', text: 'Down you go.' }));
    game.mc({ type: 'fire', prepared: Object.keys(game.state.table.prepared)[0] });
    expect(game.state.story.scene).toMatchObject({ title: 'The pit', reading: true });
  });

  test.each([
    ['not-allowed', { type: 'undo' }],
    ['not-allowed', { type: 'fire', prepared: 'itself' }],
    ['malformed', { type: 'set-scene' }],
    ['malformed', { type: 'mc-move', move: 'dance' }],
  ])('%s: %j', (code, intent) => {
    expect(given().refused('MC', prepare(intent))).toBe(code);
  });
});
