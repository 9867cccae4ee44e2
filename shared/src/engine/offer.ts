import type { Intent } from './entry.ts';
import type { Forecast } from './forecast.ts';
import type { Modifier } from './modifier.ts';
import type { OfferGroup } from './offer-groups.ts';
import type { Id } from './records.ts';

/** Words that an offer would like. `field` names the intent's field that takes them. */
export interface Question {
  readonly field: string;
  readonly label: string;
  readonly required: boolean;
}

interface Described {
  /** What kind of thing this is. Screens lay out by it, and bots weigh by it. */
  readonly group: OfferGroup;
  readonly label: string;
  /** What it will do. */
  readonly detail?: string | undefined;
  /** What the label and the detail say will happen, as data. The function that words them gives it. */
  readonly forecast?: Forecast | undefined;
  readonly icon?: string | undefined;
  readonly character?: Id | undefined;
  readonly prompt?: Id | undefined;
  readonly asks?: readonly Question[] | undefined;
  readonly suggested?: boolean | undefined;
  /** Hard to live with if tapped by mistake: screens ask twice, and companions never pick it. */
  readonly drastic?: boolean | undefined;
  readonly modifiers?: readonly Modifier[] | undefined;
  readonly odds?: Readonly<Record<string, number>> | undefined;
}

export type OpenOffer = Described & { readonly intent: Intent; readonly why?: undefined };
export type Offer = OpenOffer | (Described & { readonly why: string; readonly intent?: undefined });

export function isOpen(offer: Offer): offer is OpenOffer {
  return offer.intent !== undefined;
}

export function closed(offer: Offer, why: string): Offer {
  return { ...offer, intent: undefined, why };
}
