import { foes, type Game, type Hero } from './game.ts';
import type { Reward } from './schemas.ts';
import { conditions } from './terms.ts';

/** What the Dark Side could give this hero now, the most tempting first. */
export function rewardsFor(game: Game, hero: Hero): Reward[] {
  return [
    ...(hero.miss ? [{ kind: 'turn-miss' } as const] : []),
    { kind: 'forward' },
    ...hero.conditions.flatMap((condition): Reward[] =>
      condition === 'tempted' ? [] : [{ kind: 'end-condition', condition }],
    ),
    ...foes(game).flatMap(({ id, rank }): Reward[] =>
      rank === 'major' ? [] : [{ kind: 'destroy', threat: id }],
    ),
  ];
}

export function describeReward(game: Game, reward: Reward | null): string {
  switch (reward?.kind) {
    case 'turn-miss':
      return 'Your miss becomes a full success.';
    case 'forward':
      return 'You get +1 on your next roll.';
    case 'end-condition':
      return `You stop being ${conditions[reward.condition].name}.`;
    case 'destroy':
      return `You destroy ${game.threats[reward.threat]?.name ?? 'them'}.`;
    case undefined:
      return '';
  }
}
