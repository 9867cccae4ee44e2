import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Offer } from '@cantina/shared/engine/offer.ts';
import { offers } from '@cantina/shared/table/offers.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { giveWay } from '../give-way.ts';

/** Lets other tables play while a game works out offers that take long. */
export async function prepareOffers(rules: Ruleset, seen: State, viewer: Viewer): Promise<void> {
  for (const work of rules.groundwork?.(seen, viewer) ?? []) {
    work();
    await giveWay();
  }
}

export async function offersInTurns(rules: Ruleset, seen: State, viewer: Viewer): Promise<Offer[]> {
  await prepareOffers(rules, seen, viewer);
  return offers(rules, seen, viewer);
}
