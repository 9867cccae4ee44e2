import type { Doing } from '../../play/option.ts';
import type { Hero } from './game.ts';
import { scarIds, scars, stats, type Scar } from './terms.ts';

export function scarOptions(hero: Hero): Doing<Scar>[] {
  return scarIds
    .filter((scar) => !hero.scars.includes(scar))
    .map((scar) => ({
      id: `scar:${scar}`,
      label: `Take a scar: ${scars[scar]}`,
      detail: `−1 ${stats[scar].name} for good, and the clock stops at 9`,
      icon: 'scar',
      does: scar,
    }));
}
