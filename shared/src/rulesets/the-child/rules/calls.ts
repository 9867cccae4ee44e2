import type { Id } from '../../../engine/records.ts';
import { close, closeWhere, open } from '../../../play/asking.ts';
import type { GameTransaction } from '../game.ts';
import type { Attempt } from '../schemas.ts';

/** Ends whatever was waiting on someone who is leaving, or was aimed at them. */
export function closeAround(tx: GameTransaction, person: Id): void {
  closeWhere(tx, (prompt) => {
    const aimed = prompt.kind === 'request' ? prompt.attempt : prompt;
    return prompt.hero === person || ('target' in aimed && aimed.target === person);
  });
}

/**
 * A new call replaces one that could have been turned down, and any for the same move.
 * `attempt` is what the player asked for, when the call is the MC's leave to throw real dice.
 */
export function call(tx: GameTransaction, hero: Id, move: string, forced: boolean, attempt?: Attempt): void {
  const calls = Object.values(tx.state.game.prompts).flatMap((prompt) =>
    prompt.kind === 'call' && prompt.hero === hero ? prompt : [],
  );
  const replaced = calls.filter((prompt) => !prompt.forced || prompt.move === move);
  for (const prompt of replaced) close(tx, prompt);
  open(tx, {
    kind: 'call',
    hero,
    move,
    forced: forced || replaced.some((prompt) => prompt.forced),
    ...(attempt && { attempt }),
    id: tx.newId(),
  });
}
