import type { Id } from '@cantina/shared/engine/records.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import type { Doorstep } from '@cantina/shared/protocol/messages.ts';
import type { Known } from '@cantina/shared/table/names.ts';
import { Api, lobby } from '../connection/api.ts';
import { heldSeats, keepInvitation, letGo, type HeldSeat } from '../connection/keyring.ts';

/** Someone whom a visitor might be. */
export interface Regular extends Known {
  readonly id: Id;
  /** This browser's key to their seat. Without one, the MC must let the visitor in. */
  readonly key: 'works' | 'waiting' | 'none';
}

export interface Door extends Doorstep {
  readonly people: readonly Regular[];
}

/** The server has the last word on a key, so that no button leads to a seat that is gone. */
async function tryKey(held: HeldSeat): Promise<Regular['key']> {
  try {
    await Api.of(held.table, held.key).get('');
    return 'works';
  } catch (error) {
    const code = error instanceof Refusal ? error.code : '';
    if (code === 'waiting') return code;
    if (code !== 'bad-key' && code !== 'removed') throw error;
    if (held.waiting) letGo(held);
    return 'none';
  }
}

export async function lookAtDoor(invite: string): Promise<Door> {
  const door = await lobby.get<Doorstep>(`/invites/${invite}`);
  keepInvitation(door.table, invite);
  const tried = heldSeats(door.table).map(async (held): Promise<Regular> => {
    const { seat: id, name } = held;
    return {
      id,
      name,
      characters: [],
      ...door.seats.find((seat) => seat.id === id),
      key: await tryKey(held),
    };
  });
  const own = (await Promise.all(tried)).filter(({ key }) => key !== 'none');
  const others = door.seats.filter((seat) => !own.some(({ id }) => id === seat.id));
  return { ...door, people: [...own, ...others.map((seat): Regular => ({ ...seat, key: 'none' }))] };
}
