import type { Line } from '../../engine/line.ts';
import { seatName, type Table } from '../state.ts';
import type { MomentEvent } from './schemas.ts';
import { momentOf } from './state.ts';

export function narrateMoment(
  event: Extract<MomentEvent, { type: 'table.remembered' | 'table.favourite-picked' }>,
  table: Table,
): Line | null {
  const name = seatName(table, event.seat);
  if (event.type === 'table.favourite-picked')
    return event.panel ? { text: `${name} picks a favourite moment.`, icon: 'remember' } : null;
  if (event.text) return { text: `${name} will remember: “${event.text}”`, icon: 'remember' };
  return momentOf(table, event) ? null : { text: `${name} says “Remember this!”`, icon: 'remember' };
}
