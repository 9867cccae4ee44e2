import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Offer } from '@cantina/shared/engine/offer.ts';
import type { State } from '@cantina/shared/table/state.ts';

/** By game, the buttons that its dialogs can be set to, beyond the defaults that `offers` lists. */
export const dialogOffers: Record<string, (view: State<any>, viewer: Viewer) => Offer[]> = {};
