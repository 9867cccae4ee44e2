import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { SentIntent } from '@cantina/shared/rulesets/clone-wars/intents.ts';
import type { View } from '@cantina/shared/rulesets/clone-wars/game.ts';
import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
import { hardEffect } from '@cantina/shared/rulesets/clone-wars/hard-effects.ts';
import { costIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
import { hardCueWords } from '../../../mc/cue-effect.ts';
import type { Leftover } from '../../../mc/desk.ts';

export function leftovers({ game }: View): Leftover[] {
  return [
    ...Object.values(game.threats).map(({ id: threat, name, rank }) => ({
      label: name,
      follows: rank === 'major',
      intent: { type: 'remove-threat', threat } satisfies SentIntent,
    })),
    ...Object.values(game.ships).map(({ id: ship, name, lost }) => ({
      label: name,
      follows: !lost,
      intent: { type: 'remove-ship', ship } satisfies SentIntent,
    })),
    ...(game.battle
      ? [{ label: 'The battle', intent: { type: 'set-battle', on: false } satisfies SentIntent }]
      : []),
    ...(game.alarm
      ? [{ label: 'The alarm', intent: { type: 'set-alarm', raised: false } satisfies SentIntent }]
      : []),
  ];
}

export function beforeScene({ game }: View): SentIntent[] {
  const misses = Object.values(game.prompts).filter(({ kind }) => kind === 'miss');
  return [
    ...misses.map(({ id: prompt }): SentIntent => ({ type: 'answer', prompt, option: 'aloud' })),
    ...(game.phase === 'advancing' ? [{ type: 'start-adventure' } satisfies SentIntent] : []),
  ];
}

export function effectOf(view: View, intent: Intent): string | undefined {
  if (intent.type === 'end-adventure') return 'Everyone picks an advance';
  const { mcMoves } = contentOf(view.table);
  const cost = costIds.find((each) => each === intent.cost);
  return hardCueWords(intent, (move, heroes) => hardEffect(view, mcMoves[move]?.like, heroes, cost));
}
