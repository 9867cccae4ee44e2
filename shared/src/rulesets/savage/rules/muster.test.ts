import { expect, test } from 'vitest';
import { onBoard } from '../../../map/map.ts';
import { distance } from '../../../map/point.ts';
import { present } from '../game.ts';
import { Play } from '../play.testkit.ts';

function expectRoomForAll({ game }: Play): void {
  const places = present(game).map(({ at }) => at!);
  expect(places.filter((at) => !at || !onBoard(game.board, at))).toEqual([]);
  expect(
    places.filter((at, one) => places.some((other, two) => one !== two && distance(at, other) < 1)),
  ).toEqual([]);
}

test('a smaller table brings everyone in', () => {
  const play = new Play()
    .hero('Ana')
    .foe('Thug', '', {}, { count: 6, distance: 28 })
    .at({ Ana: [30, 22] });
  play.mc({ type: 'set-board', width: 12, depth: 10 });
  expectRoomForAll(play);
});

test('newcomers, and those who come out of hiding, find room beyond a big obstacle', () => {
  const play = new Play().hero('Ana').at({ Ana: [35, 2] });
  const outline = [
    [0, 0],
    [30, 0],
    [30, 24],
    [0, 24],
  ].map(([x, y]) => ({ x, y }));
  play.mc({
    type: 'draw-terrain',
    name: 'Rock',
    outline,
    cover: false,
    blocksSight: true,
    blocksMove: true,
    height: 0,
  });
  play.foe('Lurker', '', {}, { count: 3, hidden: true }).foe('Thug', '', {}, { count: 3 });
  play.mc({ type: 'reveal', unit: Object.keys(play.game.hidden)[0] });
  expect(present(play.game)).toHaveLength(7);
  expectRoomForAll(play);
});
