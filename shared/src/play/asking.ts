import type { ById, Id } from '../engine/records.ts';

/** What `play` needs to know of a prompt. One that is `whisperedTo` a seat opens and closes in secret. */
export interface Asked {
  readonly id: Id;
  readonly whisperedTo?: Id | null;
}

export interface Closing {
  emit(event: { type: 'prompt-closed'; prompt: Id; secret?: Id[] }): void;
}

export interface Holding<Prompt> {
  readonly state: { readonly game: { readonly prompts: ById<Prompt> } };
}

interface Opening<Prompt> {
  emit(event: { type: 'prompt-opened'; prompt: Prompt; secret?: Id[] }): void;
}

export function audienceOf({ whisperedTo }: Asked): { secret?: Id[] } {
  return whisperedTo ? { secret: [whisperedTo] } : {};
}

/** Give every prompt a new id, even the next pick of a list, so that a doubled tap cannot land on it. */
export function open<Prompt extends Asked>(
  tx: Holding<Prompt> & Opening<NoInfer<Prompt>>,
  prompt: NoInfer<Prompt>,
): void {
  tx.emit({ type: 'prompt-opened', prompt, ...audienceOf(prompt) });
}

export function close(tx: Closing, prompt: Asked): void {
  tx.emit({ type: 'prompt-closed', prompt: prompt.id, ...audienceOf(prompt) });
}

export function closeWhere<Prompt extends Asked>(
  tx: Holding<Prompt> & Closing,
  test: (prompt: Prompt) => boolean,
): void {
  for (const prompt of Object.values(tx.state.game.prompts).filter(test)) close(tx, prompt);
}
