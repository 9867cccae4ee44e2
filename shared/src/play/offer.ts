import type { Intent } from '../engine/entry.ts';
import type { OfferGroup } from '../engine/offer-groups.ts';
import { closed, type Offer } from '../engine/offer.ts';

export type Extras = Omit<Offer, 'group' | 'label' | 'intent' | 'why'>;

/** Each game fixes `Sent` to its own intents, so that a wrong field fails to compile. */
export function makeOffer<Sent extends Intent>(
  group: OfferGroup,
  label: string,
  intent: Sent,
  extras: Extras = {},
  why?: string,
): Offer {
  const made = { group, label, intent, ...extras };
  return why ? closed(made, why) : made;
}

/** Ready heroes that nobody at the table has taken yet, or all of them if every one is. */
export function untaken<Build extends { readonly name: string }>(
  ready: readonly Build[],
  heroes: readonly { readonly name: string }[],
): readonly Build[] {
  const free = ready.filter(({ name }) => !heroes.some((hero) => hero.name === name));
  return free.length > 0 ? free : ready;
}

/** A seat that has a hero already, and the MC's, are offered another only as an aside. */
export function heroOffers(ready: Offer[], needsNone: boolean): Offer[] {
  return needsNone ? ready.map((each) => ({ ...each, group: 'another-hero' })) : ready;
}
