import type { Viewer } from '../engine/audience.ts';
import { isOpen, type Offer, type OpenOffer } from '../engine/offer.ts';
import type { Id } from '../engine/records.ts';
import type { Overview } from '../table/ruleset.ts';
import type { State } from '../table/state.ts';
import { askOffers } from '../table/storyteller/offers.ts';

/** Something that would suit a little one, if the rules allow it just now. */
export interface Fit {
  /** A child's word for it, which the name of `whom` follows: "Talk to". */
  readonly word: string;
  readonly offer: Offer | undefined;
  /** If not the offer's own. */
  readonly icon?: string;
  /** Whose face goes with it. */
  readonly whom?: Id | undefined;
  /** A `called` roll goes before its prompt's answers. One that `ends` the go always has the last place. */
  readonly role?: 'called' | 'ends';
}

export interface BigChoice extends Fit {
  readonly offer: OpenOffer;
  readonly icon: string;
}

export interface Chooser {
  readonly viewer: Viewer;
  readonly character: Id;
  /** The prompt that they are to answer, if any. */
  readonly prompt?: Id | undefined;
  /** The figure that they have picked, in a game where they have several. */
  readonly figure?: Id | undefined;
}

export type Fits = readonly (Fit | false | undefined)[];

/** All that a game says about a little one's mode. */
export interface Little<Game = unknown> {
  readonly overview: Overview<Game>;
  answerOffers(view: State<Game>, viewer: Viewer): Offer[];
  /** The best first. Closed offers are passed over, so the list need not ask what is allowed. */
  fits(view: State<Game>, chooser: Chooser): Fits;
}

const most = 3;

/** The likeliest to come off, of those that can be tried. */
export function likeliest(offers: readonly Offer[], outcome = 'success'): OpenOffer | undefined {
  const chance = ({ odds }: Offer): number => odds?.[outcome] ?? 0;
  return offers
    .filter(isOpen)
    .filter(isEasy)
    .sort((a, b) => chance(b) - chance(a))[0];
}

/** Whom an offer is aimed at, going by its intent. */
export function targetOf(offer: Offer | undefined): Id | undefined {
  const target = offer?.intent?.target;
  return typeof target === 'string' ? target : undefined;
}

/** It needs no typing, and is not to be regretted. */
function isEasy({ drastic, asks }: Offer): boolean {
  return !drastic && !asks?.some(({ required }) => required);
}

/** An option that is about someone ends in their id, as in `calm:<id>`. */
function answerFit(offer: Offer): Fit {
  return { word: offer.label, offer, whom: String(offer.intent?.option).split(':').at(-1) };
}

/** At most three things to do. There are none while it is someone else's go, or when a prompt needs a reader. */
export function bigChoices<Game>(little: Little<Game>, view: State<Game>, chooser: Chooser): BigChoice[] {
  const { viewer, character, prompt } = chooser;
  const inTurns = (little.overview.goes?.(view.game).length ?? 0) > 0;
  if (!prompt && !inTurns && (view.table.spotlight ?? character) !== character) return [];

  const seat = view.table.seats[viewer.seat ?? ''];
  const asked = seat ? askOffers(little.overview, view, seat) : [];
  const fits: Fit[] =
    asked.length > 0
      ? asked.map((offer, at) => ({ word: offer.label, offer, whom: view.story.ask?.options[at]?.whom }))
      : little.fits(view, chooser).flatMap((fit) => fit || []);
  const answers = (prompt ? little.answerOffers(view, viewer) : [])
    .filter((offer) => offer.prompt === prompt)
    .sort((a, b) => Number(b.suggested ?? false) - Number(a.suggested ?? false));
  const wanted = prompt ? [...fits.filter(({ role }) => role === 'called'), ...answers.map(answerFit)] : fits;

  const byIntent = new Map<string, BigChoice>();
  for (const { offer, ...fit } of wanted) {
    const key = JSON.stringify(offer?.intent);
    if (!offer || !isOpen(offer) || !isEasy(offer) || byIntent.has(key)) continue;
    byIntent.set(key, { ...fit, offer, icon: fit.icon ?? offer.icon ?? (offer.odds ? 'dice' : 'allow') });
  }
  const choices = [...byIntent.values()];
  const ends = choices.filter(({ role }) => role === 'ends').slice(0, 1);
  return [...choices.filter(({ role }) => role !== 'ends').slice(0, most - ends.length), ...ends];
}
