import { recall, remember } from '../ui/storage.ts';
import { useTable } from './context.svelte.ts';

export interface Draft<T> {
  value: T;
  /** Call it once the work has been sent. `value` starts again. */
  discard(): void;
}

/**
 * State that outlives its dialog and the page, for this seat. Call it while a component starts.
 * `blank` must be plain JSON, and a name must keep its shape from one release to the next.
 */
export function useDraft<T>(name: string, blank: T): Draft<T> {
  const held = useTable().live?.held;
  const memory = `draft.${held?.table}.${held?.seat}.${name}`;
  const untouched = JSON.stringify(blank);
  const draft: Draft<T> = $state({
    value: recall<T>(memory, JSON.parse(untouched)),
    discard(): void {
      draft.value = JSON.parse(untouched);
      // Sending it may have closed its dialog, and with that the effect below.
      remember(memory, undefined);
    },
  });
  $effect(() => remember(memory, JSON.stringify(draft.value) === untouched ? undefined : draft.value));
  return draft;
}
