import type { Doing } from '../../play/option.ts';
import type { Hero } from './game.ts';
import { says } from './stakes.ts';
import { clock, scarIds, scars, stats, type Scar } from './terms.ts';

export function scarOptions(hero: Hero): Doing<Scar>[] {
  return scarIds
    .filter((scar) => !hero.scars.includes(scar))
    .map((scar) => ({
      id: `scar:${scar}`,
      label: `Take a scar: ${scars[scar]}`,
      ...says(
        `−1 ${stats[scar].name} for good, and the clock stops at 9`,
        [{ type: 'scar-taken', hero: hero.id, scar }],
        [{ type: 'harm-taken', hero: hero.id, harm: clock.nine }],
      ),
      icon: 'scar',
      does: scar,
    }));
}
