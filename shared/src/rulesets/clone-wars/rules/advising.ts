import { refuse } from '../../../engine/refusal.ts';
import { chosen } from '../../../play/option.ts';
import type { GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { advisable, findPrompt } from '../prompts.ts';

export function advise(tx: GameTransaction, intent: IntentOf<'advise'>): void {
  const prompt = findPrompt(tx, intent.prompt);
  if (prompt.kind !== 'result' && prompt.kind !== 'cost') {
    refuse('not-allowed', 'Only results and Costs can be struck or suggested.');
  }
  const options = advisable(tx.state, prompt);
  const struck = [...new Set(intent.struck)].map((id) => chosen(options, id).id);
  const left = options.filter(({ id }) => !struck.includes(id));
  if (!left.some(({ id }) => id !== 'tempted'))
    refuse('not-allowed', 'Leave at least one choice that is not Tempted.');
  const suggested = intent.suggested === null ? null : chosen(left, intent.suggested).id;
  tx.emit({ type: 'prompt-advised', prompt: prompt.id, struck, suggested });
}
