import { pick } from '../engine/chance.ts';
import { sum, type Random } from '../engine/dice.ts';
import type { OfferGroup } from '../engine/offer-groups.ts';
import { isOpen, type Offer, type OpenOffer } from '../engine/offer.ts';

export type Weights = Readonly<Partial<Record<OfferGroup, number>>>;

/** Picks a group by weight, then any offer in it, so that a group with many offers does not crowd out the rest. */
export function choose(
  random: Random,
  offers: readonly Offer[],
  weights: Weights,
  otherwise = 0,
): OpenOffer | undefined {
  const open = offers.filter(isOpen);
  const groups = [...new Set(open.map((offer) => offer.group))];
  const shares = groups.map((group) => weights[group] ?? otherwise);
  const total = sum(shares);
  if (total === 0) return undefined;
  let ticket = random(total);
  const group = groups.find((_, index) => (ticket -= shares[index] ?? 0) <= 0);
  const chosen = open.filter((offer) => offer.group === group);
  return pick(random, chosen);
}
