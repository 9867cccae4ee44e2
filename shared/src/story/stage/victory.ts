import type { Beat } from '../../engine/beat.ts';
import type { Role } from './still.ts';

const standing = ({ state }: Role): boolean => state !== 'down' && state !== 'away' && state !== 'hidden';

/** To spread into the line that ends a fight: a victory, if a hero stands and no foe in sight does. */
export function victoryIn(roles: readonly Role[]): { beat?: Beat } {
  const sides = roles.filter(standing).map(({ side }) => side);
  return sides.includes('hero') && !sides.includes('foe') ? { beat: { kind: 'victory' } } : {};
}
