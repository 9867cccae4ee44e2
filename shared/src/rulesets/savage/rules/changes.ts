import type { Id } from '../../../engine/records.ts';
import { goAfter } from '../planning/actions.ts';
import { figureOf } from '../characters.ts';
import type { Cause, Status } from '../events.ts';
import type { GameTransaction } from '../game.ts';
import type { Check, Step } from '../steps.ts';

/** Records those of the values that are news. */
export function change(tx: GameTransaction, id: Id, cause: Cause, wanted: Partial<Status>): void {
  const now: Readonly<Record<string, unknown>> = { ...tx.state.game.figures[id] };
  const news = Object.entries(wanted).filter(
    ([field, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(now[field]),
  );
  if (news.length > 0) tx.emit({ type: 'figure-changed', figure: id, cause, to: Object.fromEntries(news) });
}

export function useAction(
  tx: GameTransaction,
  id: Id,
  deeds: readonly string[],
  actions?: number,
  target?: Id,
): void {
  if (deeds.length === 0) return;
  const figure = figureOf(tx, id);
  change(tx, id, 'acted', {
    ...(tx.state.game.order && { go: goAfter(figure, deeds, actions) }),
    ...(target === figure.edgeOver && { edgeOver: null }),
  });
}

export function spendBenny(tx: GameTransaction, id: Id): void {
  const { bennies } = figureOf(tx, id);
  if (bennies > 0) change(tx, id, 'benny', { bennies: bennies - 1 });
  else tx.emit({ type: 'gm-bennies-set', bennies: tx.state.game.gmBennies - 1 });
}

export function rolled(check: Check): Step[] {
  return [{ kind: 'roll', check }];
}
