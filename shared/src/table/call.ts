import { refuse } from '../engine/refusal.ts';
import { mcOnly, requireChange, type TableTransaction } from './guards.ts';

/** People paste a whole invitation, or type an address without its https. */
function linkIn(typed: string): string {
  const found = /\bhttps?:\/\/[^\s<>"]+/i.exec(typed)?.[0] ?? `https://${typed}`;
  return /^https?:\/\/[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]\S*)?$/iu.test(found)
    ? found
    : refuse(
        'malformed',
        'That is not a link to a call. Paste one such as https://meet.example.com/our-room.',
      );
}

/** It is kept as a secret, so that no shared link or saved page gives it away. A route gives it to those with a seat. */
export function setCall(tx: TableTransaction, typed: string): void {
  const link = typed && linkIn(typed);
  requireChange(link !== (tx.state.table.call ?? ''), 'That is the link already.');
  tx.emit({ type: 'table.call-set', link, secret: mcOnly });
}
