import type { Id } from '@cantina/shared/engine/records.ts';
import { presentSeats, seatName, type State } from '@cantina/shared/table/state.ts';
import type { Bound } from '../forms/bound.ts';
import * as ask from '../forms/fields.ts';

export function playedBy({ table }: State, seat: Bound<unknown, Id>): ask.Field {
  const seats = presentSeats(table).filter(({ role }) => role !== 'watcher');
  const names = seats.map(({ id }) => [id, seatName(table, id)] as const);
  return ask.one('Played by', seat, names);
}

export function retire(name: string, wayBack: string, run: () => unknown): ask.Field {
  const text = `They leave the story, and their player picks a new hero. ${wayBack}`;
  return ask.button('Retire this hero', run, {
    look: 'danger',
    confirm: { title: `Retire ${name}?`, text, yes: 'Retire' },
  });
}
