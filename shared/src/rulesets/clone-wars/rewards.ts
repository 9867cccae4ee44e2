import type { Stated } from '../../play/option.ts';
import type { GameEvent } from './events.ts';
import { foes, type Game, type Hero } from './game.ts';
import type { Reward } from './schemas.ts';
import { says, type Outcome } from './stakes.ts';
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

/** The table may have changed since the offer was made. */
export function canStillGive(game: Game, hero: Hero, reward: Reward): boolean {
  return rewardsFor(game, hero).some((legal) => JSON.stringify(legal) === JSON.stringify(reward));
}

function outcomeOf({ id: hero }: Hero, reward: Reward): Outcome {
  switch (reward.kind) {
    case 'turn-miss':
      return { type: 'move-granted', hero };
    case 'forward':
      return { type: 'forward-gained', hero, forward: { value: 1 } };
    case 'end-condition':
      return { type: 'condition-ended', hero, condition: reward.condition };
    case 'destroy':
      return { type: 'threat-hit', threat: reward.threat, left: 0 };
  }
}

/** What giving in would bring now. */
export function statedReward(game: Game, hero: Hero, reward: Reward | null): Stated<GameEvent> {
  if (!reward) return says('');
  return canStillGive(game, hero, reward)
    ? says(describeReward(game, reward), [outcomeOf(hero, reward)])
    : says('The moment has passed, so you get nothing for it.');
}
