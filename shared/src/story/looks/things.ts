import type { Thing } from '../../table/looks/state.ts';
import { lookOf } from './look.ts';

/** Something that a hero carries, which is only a name to the rules. */
export function treasure(name: string): Thing {
  return { id: `treasure/${name}`, name, carried: true, look: lookOf(name, 'thing') };
}
