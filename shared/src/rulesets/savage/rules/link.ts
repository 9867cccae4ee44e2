import type { Figure, GameTransaction } from '../game.ts';
import { droidsLinkedWith } from '../planning/actions.ts';
import { change } from './changes.ts';

/** A side's droids all run off one control computer, so they lose and regain their link together. */
export function setLink(tx: GameTransaction, droid: Figure, linked: boolean): void {
  for (const { id } of droidsLinkedWith(tx.state.game, droid)) change(tx, id, 'link', { linked });
}

/** A droid that arrives while the computer is down has no link either. */
export function joinLink(tx: GameTransaction, droid: Figure): void {
  if (droidsLinkedWith(tx.state.game, droid).some(({ linked }) => !linked)) setLink(tx, droid, false);
}
