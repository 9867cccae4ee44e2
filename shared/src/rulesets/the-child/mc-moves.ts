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

export type HardStep = Extract<Effect, { kind: 'harm' | 'lose' | 'barter' | 'call' | 'forward' }>;

const hurt = { kind: 'harm', to: 'self' } as const;

/** What the hard form does. The others are story only. */
export const hardSteps: Partial<Record<McMoveId, HardStep>> = {
  hurt,
  'trade-blows': hurt,
  'take-their-things': { kind: 'lose' },
  'make-them-pay': { kind: 'barter', by: -1 },
  'put-in-a-spot': { kind: 'call', move: 'act-under-fire' },
  'turn-their-gear': { kind: 'forward', to: 'self', value: -1, source: 'Broken gear' },
};
