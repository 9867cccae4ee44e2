import type { Viewer } from '../../engine/audience.ts';
import { pick } from '../../engine/chance.ts';
import type { Random } from '../../engine/dice.ts';
import type { OfferGroup } from '../../engine/offer-groups.ts';
import { isOpen, type Offer, type OpenOffer } from '../../engine/offer.ts';
import { playerOf, type View } from './game.ts';

/** Gets a hero, answers its own prompts, and in its turn closes in, tries something likely and passes on. */
export function bot(
  { game, table }: View,
  viewer: Viewer,
  offers: readonly Offer[],
  random: Random,
): OpenOffer | undefined {
  const seat = viewer.role === 'mc' ? null : viewer.seat;
  const isOwn = ({ character = '' }: Offer): boolean => {
    const figure = game.figures[character];
    return figure !== undefined && playerOf(figure) === seat;
  };
  const open = offers.filter(isOpen).filter(({ drastic }) => !drastic);
  const own = (group: OfferGroup): OpenOffer[] =>
    open.filter((offer) => offer.group === group && isOwn(offer));
  const inSpotlight = ({ character }: Offer): boolean => game.order !== null || character === table.spotlight;
  const moves = own('move').filter(inSpotlight);
  // Nobody throws a punch while they have something better.
  const likely = moves.filter(({ intent, odds }) => intent.weapon !== null && (odds?.success ?? 1) > 0.05);
  return (
    open.find(({ group }) => group === 'new-hero') ??
    pick(random, own('answer')) ??
    own('rescue')[0] ??
    (own('turn').length > 0 && random(5) === 1 ? pick(random, own('deed')) : undefined) ??
    pick(random, likely) ??
    own('turn')[0]
  );
}
