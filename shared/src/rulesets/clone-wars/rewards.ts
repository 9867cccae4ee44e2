import { foes, type Game, type Hero } from './game.ts';
import type { Reward } from './schemas.ts';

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
