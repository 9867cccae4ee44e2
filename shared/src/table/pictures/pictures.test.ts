import { describe, expect, test } from 'vitest';
import { limits } from '../../engine/limits.ts';
import { given, jedi, threat } from '../../rulesets/clone-wars/play.testkit.ts';
import { lookFor } from '../looks/look-for.ts';
import { pictureAdded, pictureHandedIn, picturesFor } from './album.ts';
import { strokesOn } from './sheet.ts';

const hash = (number: number): string => number.toString(16).padStart(64, '0');
const picture = hash(1);

function seated() {
  const game = given(jedi('Ana'), jedi('Ben'), threat('Lurker', 'minor', { hidden: true }));
  const { paper } = game;
  return {
    game,
    add: (each: string) => paper.record(paper.mc, [pictureAdded(game.state.table, each, 'Map')]),
    handIn: (who: string, each: string) =>
      paper.record(game.seat(who), pictureHandedIn(game.state.table, game.seat(who), each, 'Blobby')),
    mayFetch: (who: string) => picturesFor(game.state.table, paper.viewer(game.seat(who))),
  };
}

describe('a picture that is handed in', () => {
  test('is known to the MC and its maker alone, until something that everyone sees looks like it', () => {
    const { game, handIn, mayFetch } = seated();
    handIn('Ana', picture);
    game.mc({ type: 'set-look', name: 'Blobby', look: { picture } });
    expect(['MC', 'Ana', 'Ben'].map(mayFetch)).toEqual([[picture], [picture], []]);
    expect(JSON.stringify(game.seenBy('Ben'))).not.toMatch(new RegExp(`Blobby|${picture}`));
    game.mc({ type: 'add-threat', name: 'Blobby', rank: 'npc' });
    expect([mayFetch('Ben'), game.state.table.handedIn]).toEqual([[picture], {}]);
  });

  test('cannot be put before the table by its maker', () => {
    const { game, handIn } = seated();
    handIn('Ana', picture);
    expect(game.refused('Ana', { type: 'set-look', character: 'Ana', look: { picture } })).toBe('not-found');
    expect(game.refused('Ana', { type: 'show-picture', picture })).toBe('not-allowed');
  });

  test('is refused past the limit until the MC has looked, and from a muted seat', () => {
    const { game, handIn } = seated();
    for (let count = 1; count <= limits.handedIn; count++) handIn('Ana', hash(count));
    expect(game.refusal(() => handIn('Ana', hash(99)))).toBe('limit');
    handIn('Ana', picture);
    expect(game.refusal(() => handIn('Ben', picture))).toBe('no-change');
    game.mc({ type: 'keep-picture', picture });
    handIn('Ana', hash(99));
    game.mc({ type: 'mute', seat: 'Ben', muted: true });
    expect(game.refusal(() => handIn('Ben', hash(98)))).toBe('muted');
  });
});

describe('deleting a picture', () => {
  test('frees its place among the hundred', () => {
    const { game, add } = seated();
    for (let count = 1; count <= limits.pictures; count++) add(hash(count));
    expect(game.refusal(() => add(hash(999)))).toBe('limit');
    game.mc({ type: 'delete-picture', picture });
    add(hash(999));
    expect(JSON.stringify(game.seenBy('Ana'))).not.toContain('picture-deleted');
  });

  test('takes it off the table, gives a hero their old look, and outlasts an undo', () => {
    const { game, add, mayFetch } = seated();
    const look = () => lookFor(game.state.table, game.paper.rules.things!(game.state.game)[0]!);
    const own = look();
    add(picture);
    game.mc({ type: 'set-scene', title: 'Home', mood: { picture } });
    game.mc({ type: 'set-look', character: 'Ana', look: { picture } });
    game.mc({ type: 'show-picture', picture });
    expect(look()).toEqual({ picture });
    game.mc({ type: 'delete-picture', picture });
    game.mc({ type: 'undo' });
    expect([look(), game.state.table.picture, mayFetch('MC'), mayFetch('Ana')]).toEqual([own, null, [], []]);
  });
});

describe('sketching together', () => {
  const line = { type: 'sketch', sheet: 'blank', colour: 'red', nib: 'thin', points: [1, 2, 3, 4] };

  function sketching() {
    const table = seated();
    table.game.mc({ type: 'show-sheet' });
    const face = (name: string) => ({
      type: 'place-face',
      sheet: 'blank',
      face: table.game.id(name),
      at: { x: 5, y: 5 },
    });
    return { ...table, face };
  }

  test.each([
    ['it is switched off', { type: 'settings', sketching: false }, 'not-allowed'],
    ['they are muted', { type: 'mute', seat: 'Ana', muted: true }, 'muted'],
    ['the game is paused', { type: 'pause' }, 'standstill'],
    ['the sheet is put away', { type: 'show-picture', picture: null }, 'moved-on'],
  ])('a player can neither draw nor drag once %s', (_, change, code) => {
    const { game, face } = sketching();
    for (const intent of [line, face('Ben')]) game.as('Ana', intent);
    game.mc(change);
    expect([game.refused('Ana', line), game.refused('Ana', face('Ben'))]).toEqual([code, code]);
  });

  test('a hidden threat has no face to place, even for the MC', () => {
    const { game, face } = sketching();
    const [lurker] = Object.keys(game.state.game.hidden);
    expect(game.refused('MC', { ...face('Ana'), face: lurker })).toBe('not-found');
  });

  test.each([[[]], [[1]], [[1, 1001]], [[0.5, 1]], [Array(2 * limits.strokePoints + 2).fill(1)]])(
    'bad points are refused, case %#',
    (points) => expect(sketching().game.refused('Ana', { ...line, points })).toBe('malformed'),
  );

  test('each sheet keeps its own strokes, and the oldest on those put away make room', () => {
    const { game, add } = sketching();
    const sheets = ['blank', hash(1), hash(2)];
    const fill = (sheet: string, count: number) => {
      for (let drawn = 0; drawn < count; drawn++) game.as('Ana', { ...line, sheet });
    };
    fill('blank', limits.sheetStrokes);
    expect(game.refused('Ana', line)).toBe('limit');
    for (const [sheet, count] of [
      [hash(1), limits.sheetStrokes],
      [hash(2), 10],
    ] as const) {
      add(sheet);
      game.mc({ type: 'show-picture', picture: sheet });
      fill(sheet, count);
    }
    expect(sheets.map((sheet) => strokesOn(game.state.table, sheet).length)).toEqual([290, 300, 10]);
  });
});
