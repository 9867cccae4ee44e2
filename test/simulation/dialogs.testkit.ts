import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Offer } from '@cantina/shared/engine/offer.ts';
import type { HardEffect } from '@cantina/shared/play/mc-moves.ts';
import { costsFor } from '@cantina/shared/rulesets/clone-wars/costs.ts';
import { party, promptsOf } from '@cantina/shared/rulesets/clone-wars/game.ts';
import { hardEffect as cloneWars } from '@cantina/shared/rulesets/clone-wars/hard-effects.ts';
import { mcMoveIds as cloneWarsMoves } from '@cantina/shared/rulesets/clone-wars/mc-moves.ts';
import { hardEffect as saga } from '@cantina/shared/rulesets/saga/gm-moves.ts';
import { hardEffect as savage } from '@cantina/shared/rulesets/savage/gm-moves.ts';
import { hardEffect as theChild } from '@cantina/shared/rulesets/the-child/blows.ts';
import { mcMoveIds as theChildMoves } from '@cantina/shared/rulesets/the-child/mc-moves.ts';
import type { State } from '@cantina/shared/table/state.ts';

type Listing = (view: State<any>, viewer: Viewer) => Offer[];

/** The MC's dialog, with a hard move aimed at Everyone. */
function onEveryone(move: string, effect: HardEffect | undefined, more: object = {}): Offer[] {
  const intent: Intent = { type: 'mc-move', move, heroes: [], ...more };
  return effect ? [{ group: 'mc-move', label: `${move} on Everyone`, intent, ...effect }] : [];
}

function forMc(list: (view: State<any>) => Offer[]): Listing {
  return (view, { role }) => (role === 'mc' ? list(view) : []);
}

/** By game, the buttons that its dialogs can be set to, beyond the defaults that `offers` lists. */
export const dialogOffers: Record<string, Listing> = {
  'clone-wars': forMc((view) => {
    const heroes = party(view);
    if (view.game.phase !== 'playing' || heroes.some(({ id }) => promptsOf(view.game, id).length > 5))
      return [];
    const costs = new Set(heroes.flatMap((hero) => costsFor(view, hero, null).map(({ does }) => does.cost)));
    costs.delete('tempted');
    return [
      ...cloneWarsMoves.flatMap((move) =>
        move === 'impose-cost' ? [] : onEveryone(move, cloneWars(view, move, [])),
      ),
      ...[...costs].flatMap((cost) =>
        onEveryone('impose-cost', cloneWars(view, 'impose-cost', [], cost), { cost }),
      ),
    ];
  }),
  'the-child': forMc((view) => [
    ...theChildMoves.flatMap((move) => onEveryone(move, theChild(view, move, []))),
    ...onEveryone('hurt', theChild(view, 'hurt', [], 6), { harm: 6 }),
  ]),
  saga: forMc((view) =>
    (['hurt', 'make-them-pay', 'put-in-a-spot', 'separate'] as const).flatMap((move) =>
      onEveryone(move, saga(view, move, [])),
    ),
  ),
  savage: forMc((view) =>
    (['hurt', 'put-in-a-spot'] as const).flatMap((move) => onEveryone(move, savage(view, move, []))),
  ),
};
