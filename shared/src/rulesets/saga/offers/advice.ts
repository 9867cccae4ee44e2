import { isOpen, type Offer } from '../../../engine/offer.ts';
import { attackSum, whyNoAttack } from '../attack.ts';
import { bandOf, opponentsOf, type Combatant, type View } from '../game.ts';
import { planShift } from '../position.ts';
import { bandIds, damageOf } from '../terms.ts';
import { attackOffers, flankOffer, ownOffers, shiftOffer } from './turn.ts';

function averageOf(dice: string): number {
  const { count, sides, bonus } = damageOf(dice);
  return (count * (sides + 1)) / 2 + bonus;
}

/** The attack with the most damage to expect. Of equals, the one on whoever is most hurt. */
function bestAttack(view: View, who: Combatant, targets: readonly Combatant[]): Offer | undefined {
  const [best] = targets
    .flatMap((target) =>
      who.block.attacks.flatMap((weapon, index) => {
        if (whyNoAttack(view, who, target, weapon)) return [];
        return {
          target,
          index,
          worth: attackSum(view.game, who, target, weapon).odds.success * averageOf(weapon.damage),
        };
      }),
    )
    .sort((a, b) => b.worth - a.worth || a.target.hp - b.target.hp);
  return best && attackOffers(view, who, best.target)[best.index];
}

/** A step toward the nearest opponent who can be reached. One that is half paid for comes first. */
function approach(
  view: View,
  who: Combatant,
  targets: readonly Combatant[],
  pay?: number,
): Offer | undefined {
  const charges = who.block.attacks[0]?.kind === 'melee';
  const far = ({ id }: Combatant): number => bandIds.indexOf(bandOf(view.game, who.id, id) ?? 'unreachable');
  const begun = ({ id }: Combatant): number => Number(id === who.shifting?.shift.target);
  if (targets.some((target) => far(target) <= (charges ? 0 : 1))) return undefined;
  for (const target of targets.toSorted(
    (a, b) => Math.min(far(a), 2) - Math.min(far(b), 2) || begun(b) - begun(a) || far(a) - far(b),
  )) {
    const to = bandIds[view.game.options.oneBand ? far(target) - 1 : Math.min(1, far(target) - 1)] ?? 'melee';
    const plan = planShift(view, who, target, { to, pay });
    if (!plan.why) return shiftOffer(view, who, plan);
  }
  return undefined;
}

/**
 * A sensible next step for whoever has the turn. Companions play by it, and it saves the GM taps.
 * A stat block's first attack says whether they would rather charge or shoot.
 */
export function advice(view: View, who: Combatant): Offer {
  const { game, table } = view;
  const own = ownOffers(view, who);
  const targets = opponentsOf(game, who).filter(({ id }) => !table.sittingOut.includes(id));
  const charges = who.block.attacks[0]?.kind === 'melee';
  const attack = bestAttack(view, who, targets);
  const worthIt = (attack?.odds?.success ?? 0) >= 0.3;
  const spare = game.actions.move > 0;
  const steps = [
    game.actions.swift > 0 && own['second-wind'],
    ...(charges && spare ? targets.map((target) => flankOffer(view, who, target)) : []),
    spare && approach(view, who, targets, worthIt ? 1 : undefined),
    attack,
    approach(view, who, targets),
    own.recover,
  ];
  return steps.find((step) => step && isOpen(step)) || own['end-turn'];
}
