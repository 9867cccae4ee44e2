import { describe, expect, test } from 'vitest';
import { levelAt } from '../../../map/ground.ts';
import { onBoard } from '../../../map/map.ts';
import { distance } from '../../../map/point.ts';
import { at, Field, given, imperial, rebel, terrain } from '../play.testkit.ts';

function expectApart({ game }: Field): void {
  const all = Object.values({ ...game.figures, ...game.hidden });
  expect(all.filter((one) => all.some((other) => other !== one && distance(one.at, other.at) < 1))).toEqual(
    [],
  );
}

const lurker = (x: number, more = {}) => ({ ...rebel('Lurker', x, more), hidden: true });

describe('a hidden figure', () => {
  test('steps aside for newcomers, who stand just where they would with nobody there', () => {
    const [empty, ambush] = [new Field(), new Field(lurker(75, { y: 30 }))];
    for (const field of [empty, ambush])
      field.act({ type: 'roll-squad', troop: 'rebel', count: 4 }, [1, 1, 1, 1], field.seats.rebel);
    const places = ({ game }: Field) => Object.values(game.figures).map((figure) => figure.at);
    expect(places(ambush)).toEqual(places(empty));
    expect(places(ambush)).toContainEqual(at(75, 30));
    expect(ambush.told).toEqual(empty.told);
    expectApart(ambush);
  });

  test('cannot be put on another', () => {
    const field = new Field(lurker(70), { ...rebel('Sneak', 75), hidden: true });
    expect(field.refusal({ type: 'place', figure: 'Sneak', at: at(70) })).toBe('Lurker is standing there.');
  });

  test('comes out beside whoever lands on it', () => {
    const field = given(imperial('Boba Fett', 5), lurker(12, { guns: [] }));
    field.do('fly', 'Boba Fett', { to: at(12) });
    expect(field.game.hidden).toEqual({});
    expectApart(field);
  });

  test('takes the next free name when its own has been given away', () => {
    const field = new Field(lurker(70), rebel('Lurker', 80));
    field.act({ type: 'hide', figure: Object.keys(field.game.hidden)[0], hidden: false });
    expect(field.told).toEqual(['Lurker 2 steps out of hiding!']);
  });

  test('with no gun springs at 12″, and stops the move with no test', () => {
    const field = given(imperial('Ann', 5), lurker(22, { guns: [], blade: 'vibroblade' }));
    field.do('move', 'Ann', { path: [at(13)] });
    expect(field.told).toEqual(['Lurker steps out of hiding!', 'Ann moves 5″, and is spotted by Lurker.']);
    expect(field.do('move', 'Ann', { path: [at(13)] }).get('Ann').at).toEqual(at(13));
  });
});

test('a new figure keeps off the fallen', () => {
  const field = given(imperial('Ann', 5), rebel('Bob', 60)).do('correct-figure', 'Bob', { status: 'out' });
  field.act(rebel('Cal', 60));
  expectApart(field);
});

describe('a smaller table', () => {
  test('brings in every figure and object, clear of each other and of pits', () => {
    const crate = { type: 'place-object', name: 'Crate', at: at(50), size: 'small' };
    const field = given(
      imperial('Ann', 5),
      rebel('Bob', 60),
      rebel('Cal', 70),
      lurker(80),
      crate,
      terrain('pit', [17, 8, 4, 4]),
    );
    field.act({ type: 'set-board', width: 20, depth: 20 });
    const { game } = field;
    const figures = Object.values({ ...game.figures, ...game.hidden });
    expect(
      [...figures, ...Object.values(game.objects)].filter((each) => !onBoard(game.board, each.at)),
    ).toEqual([]);
    expect(figures.filter((each) => levelAt(game, each.at) < 0)).toEqual([]);
    expect(field.told.join()).not.toContain('Lurker');
    expectApart(field);
  });

  test('is refused when the battle could not be fought on it', () => {
    const field = new Field();
    field.act({ type: 'set-battle', scenario: 'ambush' }, [1, 1, 1]);
    expect(field.refusal({ type: 'set-board', width: 18 })).toBe(
      'That would leave the back door off the table.',
    );
    expect(field.refusal({ type: 'set-board', depth: 18 })).toBe(
      'That would leave the Rebels’ starting area off the table.',
    );
  });

  test('is refused when they would not all fit', () => {
    const field = new Field();
    for (let squad = 0; squad < 3; squad++)
      field.act({ type: 'roll-squad', troop: 'rebel', count: 10 }, Array(10).fill(1));
    expect(field.refusal({ type: 'set-board', width: 6, depth: 6 })).toMatch(
      /^A table that small has no room for Rebel/,
    );
  });
});
