import { capital, listed } from '../../engine/words.ts';
import { marksIn, type Mark, type Role, type StageSetup } from '../../story/stage/still.ts';
import { darkSideOf, wisdomOf } from './dark-side.ts';
import { everyone, inMeleeWith, isUp, nameOf, plightOf, type Combatant, type Game } from './game.ts';
import { things } from './look.ts';
import { stepName } from './terms.ts';

/** What is worth knowing about a combatant at a glance. Melees with `apartFrom` are left out: a ring shows those. */
export function marksOf(game: Game, one: Combatant, apartFrom?: Combatant): Mark[] {
  const plight = plightOf(one);
  if (plight) return [{ icon: 'unconscious', tone: 'bad', text: capital(plight) }];
  const names = (ids: string[]): string =>
    ids.length > 2 ? `× ${ids.length}` : listed(ids.map((id) => nameOf(game, id)));
  const flanking = [
    ...new Set(game.flanks.filter(({ flankers }) => flankers.includes(one.id)).map(({ target }) => target)),
  ];
  const melee = inMeleeWith(game, one).filter(
    (other) => other !== apartFrom && one !== apartFrom && !flanking.includes(other.id),
  );
  return marksIn(
    game.flanks.some(({ target }) => target === one.id) && {
      icon: 'separated',
      tone: 'bad',
      text: 'Flanked',
    },
    flanking.length > 0 && { icon: 'separated', tone: 'good', text: `Flanks ${names(flanking)}` },
    melee.length > 0 && {
      icon: 'battle',
      tone: 'mixed',
      text: `Melee${melee.length > 2 ? '' : ':'} ${names(melee.map(({ id }) => id))}`,
    },
    one.step > 0 && { icon: 'injured', tone: 'bad', text: stepName(one.step) },
    one.seat !== null &&
      darkSideOf(one.block) > 0 && {
        icon: 'tempted',
        tone: 'dark',
        text: `Dark Side ${darkSideOf(one.block)} of ${wisdomOf(one.block)}`,
      },
    Boolean(one.fallenFrom) && { icon: 'tempted', tone: 'dark', text: 'Fallen' },
    one.cover && { icon: 'armour', tone: 'good', text: 'Cover' },
    one.aiming && { icon: 'spot', tone: 'good', text: 'Aiming' },
  );
}

/** It shows on a hero from halfway to the fall. */
function isShadowed({ seat, fallenFrom, block }: Combatant): boolean {
  return Boolean(seat ?? fallenFrom) && 2 * darkSideOf(block) >= wisdomOf(block);
}

function roleOf(game: Game, one: Combatant): Role {
  const { id, seat, side, block, hp } = one;
  return {
    id,
    name: block.name,
    side: side === 'foes' ? 'foe' : seat ? 'hero' : 'friend',
    nature: `${block.look} ${block.about}`,
    flying: block.flyer,
    state: isUp(one) ? (isShadowed(one) ? 'dark' : undefined) : 'down',
    marks: marksIn(
      hp < block.hp && { icon: 'heal', text: `${hp}/${block.hp} hp`, tone: 'mixed' },
      ...marksOf(game, one),
    ),
  };
}

export const stageSetup: StageSetup<Game> = {
  things,
  roles: ({ game, table }) =>
    everyone(game)
      .filter(({ id }) => !table.sittingOut.includes(id))
      .map((one) => roleOf(game, one)),
  turn: ({ game }) => game.order?.current,
};
