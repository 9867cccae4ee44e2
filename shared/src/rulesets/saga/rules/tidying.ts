import { close } from '../../../play/asking.ts';
import { isUp, type GameTransaction } from '../game.ts';
import { mayReact } from '../position.ts';
import type { Prompt } from '../schemas.ts';
import { carryOn } from './moving.ts';

function isMoot(tx: GameTransaction, prompt: Prompt): boolean {
  const { combatants } = tx.state.game;
  const who = combatants[prompt.who];
  if (!who) return true;
  if (prompt.kind === 'dying') return who.hp > 0 || who.fate !== 'unconscious';
  if (prompt.kind === 'temptation')
    return !isUp(who) || !who.seat || who.seat !== (prompt.whisperedTo ?? who.seat);
  if (prompt.kind !== 'opportunity') return !isUp(who);
  const mover = combatants[prompt.rest.manoeuvre.mover];
  return !mover || !isUp(mover) || !mayReact(tx.state, who, mover.id);
}

/** Closes the prompts that the table has moved on from. What one had interrupted carries on. */
export function tidyPrompts(tx: GameTransaction): void {
  for (const prompt of Object.values(tx.state.game.prompts).filter((each) => isMoot(tx, each))) {
    close(tx, prompt);
    if (prompt.kind === 'opportunity') carryOn(tx, prompt.rest.manoeuvre, prompt.rest.others);
  }
}
