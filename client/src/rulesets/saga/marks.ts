import { listed } from '@cantina/shared/engine/words.ts';
import {
  inMeleeWith,
  nameOf,
  plightOf,
  type Combatant,
  type Game,
} from '@cantina/shared/rulesets/saga/game.ts';
import { stepName } from '@cantina/shared/rulesets/saga/terms.ts';

export interface Mark {
  readonly icon: string;
  readonly tone: string;
  readonly text: string;
}

/** What is worth knowing about a combatant at a glance. Melees with `apartFrom` are left out: a ring shows those. */
export function marksOf(game: Game, one: Combatant, apartFrom?: Combatant): Mark[] {
  const plight = plightOf(one);
  if (plight)
    return [{ icon: 'unconscious', tone: 'bad', text: plight.charAt(0).toUpperCase() + plight.slice(1) }];
  const names = (ids: string[]): string =>
    ids.length > 2 ? `× ${ids.length}` : listed(ids.map((id) => nameOf(game, id)));
  const flanking = [
    ...new Set(game.flanks.filter(({ flankers }) => flankers.includes(one.id)).map(({ target }) => target)),
  ];
  const melee = inMeleeWith(game, one).filter(
    (other) => other !== apartFrom && one !== apartFrom && !flanking.includes(other.id),
  );
  return [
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
    one.cover && { icon: 'armour', tone: 'good', text: 'Cover' },
    one.aiming && { icon: 'spot', tone: 'good', text: 'Aiming' },
  ].flatMap((mark) => mark || []);
}
