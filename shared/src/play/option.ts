import type { Question } from '../engine/offer.ts';
import { refuse } from '../engine/refusal.ts';

/** One answer to a prompt. The same list is drawn on screen and checked by the rules. */
export interface Option<Does = unknown> {
  readonly id: string;
  readonly label: string;
  /** What it will do. */
  readonly detail: string;
  readonly icon: string;
  readonly asks?: readonly Question[];
  readonly drastic?: boolean;
  readonly does: Does;
}

/** An answer that the rules know by its id alone. */
export function fixed(id: string, label: string, detail: string, icon = id): Option<null> {
  return { id, label, detail, icon, does: null };
}

export function mayTell(label: string): Question[] {
  return [{ field: 'text', label, required: false }];
}

export function chosen<T extends Option>(options: readonly T[], id: string): T {
  return (
    options.find((option) => option.id === id) ??
    refuse('bad-option', 'That is not one of the choices just now.')
  );
}

/** Things change while a prompt is open, so strikes lapse if they would leave no real choice. */
export function unstruck<T extends Option>(
  options: readonly T[],
  struck: readonly string[],
  isReal: (option: T) => boolean = () => true,
): readonly T[] {
  const left = options.filter((option) => !struck.includes(option.id));
  return left.some(isReal) ? left : options;
}
