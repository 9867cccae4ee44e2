import { need, type Id } from '../../engine/records.ts';
import { counted } from '../../engine/words.ts';
import type { Medal } from '../../story/stage/medals.ts';
import { tellScene } from '../../storybook/common.ts';
import { one } from '../../storybook/phrases.ts';
import type { Circumstances, Downfall, Party, Telling, Told, Wording } from '../../storybook/telling.ts';
import { unnumbered } from '../../table/looks/state.ts';
import type { EventOf, GameEvent, Why } from './events.ts';
import { commandersOf, fighters, nameOf, phaseOf, type Battle, type Game } from './game.ts';
import type { Figure } from './schemas.ts';
import { stageSetup } from './stage.ts';
import { sideIds, sides, type Side } from './terms.ts';

type Setting = Circumstances<Game, GameEvent>;

const marked: Partial<Record<Why, readonly [words: Wording, worth: number]>> = {
  charging: [['charged!', 'rushed at the enemy'], 4],
  emptied: ['ran out of shots', 2],
  hunkered: [['dived for cover, and stayed there', 'was pinned down'], 3],
  rallied: ['took heart, and came back to the fight', 3],
  fled: [['ran from the battle', 'had seen enough, and fled'], 4],
  frenzied: ['saw red, and ran straight at the enemy', 5],
  hanging: ['was left hanging on by the fingertips', 7],
};

function tellMark(
  { figure: id, why }: EventOf<'figure-marked'>,
  { view: { game }, earlier }: Setting,
): Told | undefined {
  const { name, star } = need(game.figures, id);
  const more = star ? 3 : unnumbered(name) === name ? 1 : 0;
  const befell = { who: id, subject: one(name), sort: why };
  if (why !== 'out' && why !== 'dead' && why !== 'knocked-down') {
    const [words, worth = 0] = marked[why] ?? [];
    return words ? { ...befell, words, worth: worth + more / 2 } : undefined;
  }
  const felled = why !== 'knocked-down';
  const worth = felled ? 5.5 + more : 3;
  const blow = earlier.findLast((each) => each.type === 'damage-rolled' && each.figure === id);
  if (blow?.type !== 'damage-rolled' || blow.by === null || blow.by === id)
    return { ...befell, words: felled ? 'was out of the fight' : 'was knocked flat', setback: true, worth };
  const words = felled
    ? ['put {} out of the fight', 'brought down {}', 'got the better of {}']
    : ['knocked {} flat', 'sent {} sprawling'];
  return {
    who: blow.by,
    whom: id,
    subject: one(nameOf(game, blow.by)),
    object: name,
    words,
    sort: felled ? 'felled' : why,
    fells: felled,
    attempt: felled ? undefined : 'again',
    worth,
  };
}

function endingOf({ winner, how }: NonNullable<Battle['ending']>): string {
  if (!winner) return 'The battle was a draw.';
  const why = {
    rout: ` No ${sides[sides[winner].foe].many} were left standing.`,
    goal: ' They had done what they came for.',
    time: ' They had held out to the very end.',
    called: '',
  };
  return `The ${sides[winner].many} won the battle!${why[how]}`;
}

function winsOf(side: Side): string {
  return `Battles won by the ${sides[side].many}`;
}

function tell(event: GameEvent, setting: Setting): Told | undefined {
  const { game } = setting.view;
  const by = (who: Id): Pick<Told, 'who' | 'subject'> => ({ who, subject: one(nameOf(game, who)) });
  switch (event.type) {
    case 'battle-set':
      return tellScene(event.mission.title, event.mission.brief);
    case 'turn-begun': {
      const words =
        event.turn === 1 ? `The battle began, and the ${sides[event.first].many} moved first.` : undefined;
      return { words, counts: { Turns: 1 }, worth: words ? 6 : 0 };
    }
    case 'shot-rolled':
      return { counts: { 'Shots fired': 1 }, worth: 0 };
    case 'block-rolled': {
      const words = event.blocked
        ? ['batted a shot away', 'blocked a shot with a flick of the blade']
        : undefined;
      return {
        ...by(event.figure),
        words,
        counts: { 'Shots blocked': Number(event.blocked) },
        worth: words ? 5 : 0,
      };
    }
    case 'blast-laid':
      return {
        ...by(event.figure),
        words: event.weapon === 'flamethrower' ? 'let loose a jet of flame' : 'threw a detonator',
        worth: 5,
      };
    case 'object-pushed':
      return { words: `The Force sent ${one(nameOf(game, event.object))} flying.`, worth: 5 };
    case 'figure-moved':
      if (event.how === 'fell') return { ...by(event.figure), words: 'went over the edge!', worth: 7 };
      return event.how === 'pushed' && event.inches > 0
        ? { ...by(event.figure), words: 'was hurled back by the Force', worth: 5 }
        : undefined;
    case 'figure-marked':
      return tellMark(event, setting);
    case 'battle-ended':
      return {
        kind: 'finale',
        title: event.winner ? `Victory for the ${sides[event.winner].many}` : 'A draw',
        words: endingOf(event),
        ending: endingOf(event),
        counts: event.winner ? { [winsOf(event.winner)]: 1 } : {},
        worth: 9,
      };
    default:
      return undefined;
  }
}

function downfallOf({ status, side }: Figure): Downfall | null {
  if (status === 'fighting') return null;
  const { many } = sides[side];
  return status === 'fled'
    ? { fate: 'fled', label: `${many} who ran away` }
    : { fate: 'beaten', label: `${many} out of the fight` };
}

function medalOf({ ending, mission }: Battle, wins: number): Omit<Medal, 'hero'> {
  const battle = mission ? `“${mission.title}”` : 'the battle';
  if (wins > 0)
    return { title: 'Victors', icon: 'finish', deed: `Won ${wins === 1 ? 'a battle' : `${wins} battles`}.` };
  if (ending?.winner) return { title: 'Worthy Foes', icon: 'battle', deed: `Fought hard in ${battle}.` };
  return {
    title: 'Holding the Line',
    icon: 'armour',
    deed: ending ? `Fought ${battle} to a draw.` : `Took the field in ${battle}.`,
  };
}

function partyOf(game: Game, side: Side, wins = 0): Party[] {
  const figures = Object.values(game.figures).filter((figure) => figure.side === side);
  if (figures.length === 0) return [];
  return [
    {
      id: side,
      name: `The ${sides[side].many}`,
      kind: counted(figures.length, 'figure'),
      figures: figures.toSorted((a, b) => Number(b.star) - Number(a.star)).map(({ id }) => id),
      seats: commandersOf(game, side).map(({ id }) => id),
      medal: { hero: side, ...medalOf(game.battle, wins) },
      note: `Still standing at the end: ${fighters(game, side).length} of ${figures.length}.`,
    },
  ];
}

export const telling: Telling<Game, GameEvent> = {
  stage: stageSetup,
  tell,
  downfalls: ({ figures }) =>
    Object.fromEntries(Object.values(figures).map((each) => [each.id, downfallOf(each)])),
  unfinished: ({ game }) => (phaseOf(game) === 'fighting' ? 'The battle was still going on.' : undefined),
  parties: (game, counts) => sideIds.flatMap((side) => partyOf(game, side, counts[winsOf(side)])),
};
