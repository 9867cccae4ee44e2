import { pick } from '../engine/chance.ts';
import type { Random } from '../engine/dice.ts';
import type { OfferGroup } from '../engine/offer-groups.ts';
import { isOpen, type Offer, type OpenOffer } from '../engine/offer.ts';

/** What a friendly bot does next: get a hero, answer what it is asked, and roll only when it is its go. */
export function companionChoice(
  random: Random,
  offers: readonly Offer[],
  itsGo: boolean,
): OpenOffer | undefined {
  const open = offers.filter(isOpen).filter((offer) => !offer.drastic);
  const inGroup = (group: OfferGroup): OpenOffer[] => open.filter((offer) => offer.group === group);
  const [hero] = inGroup('new-hero');
  if (hero) return hero;

  const tries = inGroup('story');
  if (tries.length > 0 && inGroup('answer').length === 0) return pick(random, tries);

  const answers = inGroup('answer');
  const moves = inGroup('move').sort((a, b) => (b.odds?.success ?? 0) - (a.odds?.success ?? 0));
  // A prompt that leaves a move open is the MC asking for that roll.
  if (moves.length > 0 && (itsGo || answers.length > 0))
    return moves.find((offer) => offer.suggested) ?? pick(random, moves.slice(0, 2));
  // A lone answer with no move open withdraws a request, and a bot would rather wait for the MC.
  const real = answers.filter((offer) => offer.icon !== 'cancel');
  return real.find((offer) => offer.suggested) ?? pick(random, real.slice(0, 3));
}
