import type { Id } from '../../../engine/records.ts';
import { refuseIf } from '../../../engine/refusal.ts';
import { audienceOf, closeWhere, open } from '../../../play/asking.ts';
import { whySittingOut } from '../../../play/roster.ts';
import type { TemptationAnswer } from '../../../play/temptation.ts';
import { combatant } from '../characters.ts';
import {
  darkened,
  darkSideOf,
  whyNoAtonement,
  whyNoEvil,
  whyNoTemptation,
  wisdomOf,
  wouldFall,
} from '../dark-side.ts';
import type { Combatant, GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import type { Prompt } from '../schemas.ts';

function interrupts(prompt: Prompt, who: Id): boolean {
  if (prompt.kind !== 'opportunity') return false;
  const { manoeuvre, others } = prompt.rest;
  const aimedAt = manoeuvre.kind === 'flank' ? [manoeuvre.target, manoeuvre.ally] : [manoeuvre.shift.target];
  return [prompt.who, manoeuvre.mover, ...aimedAt, ...others].includes(who);
}

/** After a change to a score or to Wisdom: a hero who has reached it falls, and a fallen one below it comes back. */
export function weighSoul(tx: GameTransaction, who: Id): void {
  const one = combatant(tx, who);
  const score = darkSideOf(one.block);
  const falls = wouldFall(one, score);
  if (!falls && !(one.fallenFrom && score < wisdomOf(one.block))) return;
  if (falls) refuseIf('not-allowed', whySittingOut(tx.state, { id: who, name: one.block.name }));
  // They change sides, which ends any flank or manoeuvre that they have a part in.
  for (const flank of tx.state.game.flanks)
    if (flank.target === who || flank.flankers.includes(who)) tx.emit({ type: 'flank-ended', flank });
  closeWhere(tx, (prompt) => interrupts(prompt, who));
  tx.emit({ type: falls ? 'hero-fell' : 'hero-returned', who });
}

export function judgeEvil(tx: GameTransaction, { who, text }: IntentOf<'evil-act'>): void {
  const hero = combatant(tx, who);
  refuseIf('not-allowed', whyNoEvil(tx.state, hero));
  const { forcePoints } = hero;
  tx.emit({ type: 'dark-side-changed', who, cause: 'evil', score: darkened(hero), forcePoints, text });
  weighSoul(tx, who);
}

export function atone(tx: GameTransaction, hero: Combatant, { who, text }: IntentOf<'atone'>): void {
  refuseIf('cannot-act', whyNoAtonement(tx.state, hero));
  const [score, forcePoints] = [darkSideOf(hero.block) - 1, hero.forcePoints - 1];
  tx.emit({ type: 'dark-side-changed', who, cause: 'atoned', score, forcePoints, text });
}

export function tempt(tx: GameTransaction, { hero: who, text, whispered }: IntentOf<'tempt'>): void {
  const hero = combatant(tx, who);
  refuseIf('not-allowed', whyNoTemptation(tx.state, hero));
  open(tx, { kind: 'temptation', id: tx.newId(), who, text, whisperedTo: whispered ? hero.seat : null });
}

/** The answer to a whisper is as secret as the whisper. What giving in does to a sheet is open, as every number is. */
export function answerTemptation(
  tx: GameTransaction,
  hero: Combatant,
  prompt: Prompt,
  answer: TemptationAnswer,
): void {
  const who = hero.id;
  tx.emit({ type: 'temptation-answered', who, answer, ...audienceOf(prompt) });
  if (answer !== 'gave-in') return;
  const [score, forcePoints] = [darkened(hero), hero.forcePoints + 1];
  tx.emit({ type: 'dark-side-changed', who, cause: 'gave-in', score, forcePoints, text: '' });
  weighSoul(tx, who);
}
