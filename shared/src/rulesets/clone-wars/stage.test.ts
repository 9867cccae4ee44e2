import { describe, expect, test } from 'vitest';
import { finaleIn, linesUpTo } from '../../story/stage/finale.ts';
import { medalsFor } from '../../story/stage/medals.ts';
import { hurried, shotsOf, type Shot } from '../../story/stage/shots.ts';
import { labelOf, stillOf, type Still } from '../../story/stage/still.ts';
import { given, jedi, threat, trooper, type Play } from './play.testkit.ts';
import { stageSetup } from './stage.ts';

const droids = threat('Droids', 'minion', { count: 12, nature: 'droid' });
const there = ({ actors }: Still) => actors.filter(({ count }) => count > 0).map(labelOf);

/** What Ana's screen plays for something that happens. */
function shotsFor(game: Play, action: () => unknown): Shot[] {
  const before = game.seenBy('Ana');
  action();
  const { view, feed } = game.seenBy('Ana');
  return shotsOf(stillOf(stageSetup, before.view), stillOf(stageSetup, view), feed.slice(before.feed.length));
}

describe('beats', () => {
  test('a sabre topples five of twelve droids, and undo stands them up again', () => {
    const game = given(jedi('Ana'), droids);
    game.roll('Ana', 'fight', 10);
    const [strike] = shotsFor(game, () => game.pick('Ana', 'destroy:Droids', [2, 3]));
    expect(strike?.line.beat).toMatchObject({ kind: 'strike', weapon: 'blade', count: 5 });
    expect([strike!.from, strike!.to].map(there)).toEqual([
      ['Ana', '12 Droids'],
      ['Ana', '7 Droids'],
    ]);

    const undone = shotsFor(game, () => game.mc({ type: 'undo' }));
    expect(undone.map(({ from, to }) => [there(from)[1], there(to)[1]])).toEqual([['7 Droids', '12 Droids']]);
  });

  test('two volleys in one action fall one after the other', () => {
    const game = given(jedi('Ana'), trooper('Rex', { moves: ['assault-commander'] }), droids);
    game.roll('Rex', 'fight', 10);
    const shots = shotsFor(game, () => game.pick('Rex', 'destroy:Droids', [1, 1]));
    expect(shots.map(({ to }) => there(to).slice(3))).toEqual([['10 Droids'], ['3 Droids']]);
  });

  test('a hidden villain is not on a player’s stage until their entrance', () => {
    const game = given(jedi('Ana'));
    expect(shotsFor(game, () => threat('Vex', 'major', { hidden: true })(game))).toEqual([]);
    expect(stillOf(stageSetup, game.seenBy('MC').view).actors[1]).toMatchObject({
      name: 'Vex',
      state: 'hidden',
    });
    const [entrance] = shotsFor(game, () => game.mc({ type: 'reveal-threat', threat: 'Vex' }));
    expect(entrance?.line.beat?.kind).toBe('entrance');
    expect([entrance!.from, entrance!.to].map(there)).toEqual([['Ana'], ['Ana', 'Vex']]);
  });

  test('a battle that leaves no foe standing ends in a victory, and one that is broken off does not', () => {
    const game = given(jedi('Ana'), droids);
    const kinds = (action: () => unknown) => shotsFor(game, action).map(({ line }) => line.beat?.kind);
    game.mc({ type: 'set-battle', on: true });
    expect(kinds(() => game.mc({ type: 'set-battle', on: false }))).toEqual([]);
    game.roll('Ana', 'fight', 10);
    expect(
      kinds(() => {
        game.pick('Ana', 'destroy:Droids', [6, 6]);
        if (game.seenBy('Ana').view.game.battle) game.mc({ type: 'set-battle', on: false });
      }),
    ).toEqual(['strike', 'victory']);
  });

  test('those who are left behind do not walk off the next scene', () => {
    const game = given(jedi('Ana'), droids);
    const intents = [
      { type: 'remove-threat', threat: game.id('Droids') },
      { type: 'set-scene', title: 'The roof' },
    ];
    expect(shotsFor(game, () => game.mc({ type: 'together', intents }))).toEqual([]);
  });

  test('a pile of beats speeds up, and then skips all but the rolls', () => {
    const game = given(jedi('Ana'));
    const shots = shotsFor(game, () => {
      for (let go = 0; go < 4; go++) {
        game.roll('Ana', 'stunt', 10);
        game.pick('Ana', 'sneak');
      }
    });
    expect(hurried(shots, 60_000)).toEqual(shots);
    expect(hurried(shots, 5600).map(({ ms }) => ms)).toEqual(shots.map(({ ms }) => ms / 2));
    expect(hurried(shots, 3000).map(({ line, ms }) => [line.beat?.kind, ms])).toEqual(
      Array(4).fill(['try', 750]),
    );
  });
});

describe('medals', () => {
  function medals(game: Play): string[] {
    game.mc({ type: 'end-adventure' });
    const { feed } = game.seenBy('Ana');
    const finale = finaleIn(feed)!;
    return medalsFor([game.id('Ana'), game.id('Rex')], linesUpTo(finale, feed)).map(({ deed }) => deed);
  }

  test('they count what stood, in this adventure alone', () => {
    const game = given(jedi('Ana'), trooper('Rex'), droids);
    game.roll('Ana', 'fight', 10);
    game.pick('Ana', 'destroy:Droids', [2, 3]);
    game.roll('Rex', 'stunt', 10);
    game.pick('Rex', 'sneak');
    game.roll('Ana', 'fight', 10);
    game.pick('Ana', 'destroy:Droids', [1, 2]);
    game.mc({ type: 'undo' });
    expect(medals(game)).toEqual(['Toppled 5 foes.', 'Sneaked past unseen.']);

    game.mc({ type: 'start-adventure' }, [1, 1]);
    expect(medals(game)).toEqual(['Was part of the adventure.', 'Was part of the adventure.']);
  });

  test('credits rolled just before the end take no medals from it, and a medal names its scene', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.mc({ type: 'set-scene', title: 'The roof' });
    game.roll('Ana', 'stunt', 10);
    game.pick('Ana', 'sneak');
    game.mc({ type: 'roll-credits' });
    const { feed } = game.seenBy('Ana');
    expect(medalsFor([game.id('Ana')], linesUpTo(finaleIn(feed)!, feed))[0]?.scene).toBe('The roof');
    expect(medals(game)[0]).toBe('Sneaked past unseen.');
  });

  test.each([
    [false, 'Said no to the Dark Side.'],
    [true, 'Was part of the adventure.'],
  ])('a temptation resisted, with whispered %s: %s', (whispered, deed) => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.mc({ type: 'tempt', hero: 'Ana', text: 'Just this once.', whispered });
    game.pick('Ana', 'resist');
    expect(medals(game)[0]).toBe(deed);
  });
});
