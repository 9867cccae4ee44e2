import { refuse } from '../../../engine/refusal.ts';
import type { GameTransaction } from '../game.ts';

export function requirePlaying(tx: GameTransaction): void {
  if (tx.state.game.phase !== 'playing')
    refuse('adventure-over', 'This adventure is over. Start the next one first.');
}

export function startBattle(tx: GameTransaction): void {
  const { battle, phase } = tx.state.game;
  if (!battle && phase === 'playing') tx.emit({ type: 'battle-started' });
}
