import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { SentIntent } from '@cantina/shared/rulesets/clone-wars/intents.ts';
import { doomedShip, type View } from '@cantina/shared/rulesets/clone-wars/game.ts';
import { hardEffects, isMcMove } from '@cantina/shared/rulesets/clone-wars/mc-moves.ts';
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

export function effectOf({ game }: View, { type, move, hard, heroes }: Intent): string | undefined {
  if (type === 'end-adventure') return 'Everyone picks an advance';
  if (type !== 'mc-move' || hard === false || typeof move !== 'string' || !isMcMove(move)) return undefined;
  const hero = Array.isArray(heroes) ? game.heroes[heroes[0]] : undefined;
  const doomed =
    hero && (move === 'make-them-pay' || move === 'impose-cost') ? doomedShip(game, hero) : undefined;
  return doomed
    ? `Shields are down, so this destroys ${doomed.name}!`
    : `Hard: ${hardEffects[move] ?? 'story only'}`;
}
