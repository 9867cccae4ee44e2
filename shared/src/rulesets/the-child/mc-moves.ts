import { generalMoves, type McMove } from '../../play/mc-moves.ts';
import type { Effect } from './steps.ts';

export const mcMoves = {
  ...generalMoves,
  // A child seldom has a weapon to lose.
  'take-their-things': {
    ...generalMoves['take-their-things'],
    soft: 'Someone has their eye on your bag.',
    hard: 'You reach for your things, and something is missing!',
  },
  'word-spreads': {
    name: 'Let word spread',
    icon: 'word-spreads',
    soft: 'People stop talking when you walk by.',
    hard: 'Everyone has heard what you did, and doors are closing.',
  },
  'call-in-a-debt': {
    name: 'Call in a debt',
    icon: 'debt',
    soft: 'Someone has not forgotten what you owe.',
    hard: 'They have come for what you owe, and they will not wait.',
  },
} as const satisfies Record<string, McMove>;

export type McMoveId = keyof typeof mcMoves;

export function isMcMove(move: string): move is McMoveId {
  return Object.hasOwn(mcMoves, move);
}

export const mcMoveIds = Object.keys(mcMoves).filter(isMcMove);

const hurt = {
  text: 'They take harm: 1, unless you say more',
  effect: { kind: 'harm', to: 'self' },
} as const;

/** What the hard form does, with words for the MC to read before firing it. The others are story only. */
export const hardEffects: Partial<Record<McMoveId, { readonly text: string; readonly effect: Effect }>> = {
  hurt,
  'trade-blows': hurt,
  'take-their-things': { text: 'They lose their newest thing, or 1 barter', effect: { kind: 'lose' } },
  'make-them-pay': { text: 'They lose 1 barter', effect: { kind: 'barter', by: -1 } },
  'put-in-a-spot': { text: 'They must Act Under Fire', effect: { kind: 'call', move: 'act-under-fire' } },
  'turn-their-gear': {
    text: '−1 on their next roll',
    effect: { kind: 'forward', to: 'self', value: -1, source: 'Broken gear' },
  },
};
