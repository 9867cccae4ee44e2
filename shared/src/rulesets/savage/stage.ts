import { counted } from '../../engine/words.ts';
import { marksIn, type Mark, type Role, type StageSetup } from '../../story/stage/still.ts';
import { isHolding } from './planning/actions.ts';
import { isJoker } from './cards.ts';
import { isUp, nameOf, playerOf, present, type Figure, type Game } from './game.ts';
import { things } from './look.ts';
import { levelUpsLeft } from './building/levels.ts';
import { powers } from './lists/powers.ts';
import { titled } from './terms.ts';
import { gapToHeroes } from './planning/field.ts';

/** A figure's state at a glance. */
export function marksOf(game: Game, of: Figure): Mark[] {
  const { fate, wounds, bennies, points, taint, sheet, defence, cover } = of;
  if (fate !== 'up') return [{ icon: 'unconscious', text: titled(fate), tone: 'bad' }];
  const effects = present(game).flatMap((each) => each.effects.filter(({ on }) => (on ?? each.id) === of.id));
  return marksIn(
    of.shaken && { icon: 'shaken', text: 'Shaken', tone: 'mixed' },
    wounds > 0 && { icon: 'injured', text: counted(wounds, 'wound'), tone: 'bad' },
    sheet.wild && { icon: 'benny', text: counted(bennies, 'benny', 'bennies') },
    sheet.powers.length > 0 && { icon: 'force', text: counted(points, 'point') },
    taint > 0 && { icon: 'taint', text: `Taint ${taint}`, tone: 'dark' },
    isJoker(game.cards[of.unit]) && { icon: 'cards', text: 'Joker +2', tone: 'good' },
    isHolding(game, of) && { icon: 'pause', text: 'On Hold', tone: 'mixed' },
    defence > 0 && { icon: 'lightsaber', text: `Defence −${defence}`, tone: 'good' },
    of.raging && { icon: 'angry', text: 'Raging', tone: 'bad' },
    of.aimed && { icon: 'spot', text: 'Aiming', tone: 'good' },
    of.rolling && { icon: 'gear', text: 'Rolling' },
    !of.linked && { icon: 'shut-down', text: 'No link', tone: 'mixed' },
    cover !== 'none' && { icon: 'armour', text: `${titled(cover)} cover` },
    of.aboard !== null && { icon: 'ship', text: `Aboard ${nameOf(game, of.aboard)}` },
    levelUpsLeft(of) > 0 && { icon: 'edge', text: 'Level-up', tone: 'good' },
    ...sheet.shields.map(({ arc, hits }, at) => ({
      icon: of.shields[at] ? 'shield' : 'shields-down',
      text: `${arc === 'all' ? 'Shield' : titled(arc)} ${of.shields[at]}/${hits}`,
    })),
    ...effects.map(({ power }): Mark => ({
      icon: powers[power].icon,
      text: powers[power].name,
      tone: power === 'lower-trait' ? 'bad' : 'good',
    })),
  );
}

/** "Shaken × 2". */
function marksOfMany(game: Game, members: readonly Figure[]): Mark[] {
  const all = members.flatMap((each) => marksOf(game, each));
  return [...new Map(all.map((mark) => [mark.text, mark])).values()].map((mark) => {
    const count = all.filter(({ text }) => text === mark.text).length;
    return members.length > 1 ? { ...mark, text: `${mark.text} × ${count}` } : mark;
  });
}

/** A unit is one actor: those of it who are still up. */
function roleOf(game: Game, first: Figure, members: readonly Figure[]): Role {
  const standing = members.filter(isUp).length;
  const hero = playerOf(first) !== null;
  const fled = members.every(({ fate }) => fate === 'fled');
  return {
    id: first.unit,
    name: members.length > 1 ? first.unitName : first.name,
    side: first.side === 'foes' ? 'foe' : hero ? 'hero' : 'friend',
    nature: `${first.sheet.look} ${first.sheet.kind}`,
    count: Math.max(1, standing),
    members: members.map(({ id }) => id),
    state: fled ? 'away' : standing === 0 ? 'down' : first.fallen || first.taint > 0 ? 'dark' : undefined,
    marks: marksIn(
      ...marksOfMany(game, members),
      !hero && !game.settings.map && { icon: 'ruler', text: `${gapToHeroes(game, first)}″ away` },
    ),
  };
}

export const stageSetup: StageSetup<Game> = {
  things,
  roles({ game, table }) {
    const here = present(game).filter(({ id }) => !table.sittingOut.includes(id));
    return here.flatMap((figure) => {
      const members = here.filter(({ unit }) => unit === figure.unit);
      return figure === members[0] ? roleOf(game, figure, members) : [];
    });
  },
  turn: ({ game }) => game.order?.current,
};
