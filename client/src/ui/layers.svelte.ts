import { tick } from 'svelte';

export interface Layer {
  /** What Back does. A dialog that must be answered stays. */
  back(): void;
}

function depthHere(): number {
  return history.state?.dialogs ?? 0;
}

/**
 * The open dialogs. Everything under the last one is inert.
 * Each has an entry in the browser's history for Back to use up. Closing one by hand leaves its entry for the
 * next to reuse, because going back is asynchronous and would race with a link that the dialog had followed.
 */
class Layers {
  open = $state.raw<readonly Layer[]>([]);
  private was = { hash: location.hash, depth: depthHere() };

  add(layer: Layer): void {
    this.open = [...this.open, layer];
    this.makeEntries();
  }

  remove(layer: Layer): void {
    this.open = this.open.filter((other) => other !== layer);
  }

  /** For `popstate`. */
  async travelled(): Promise<void> {
    const { hash, depth } = this.was;
    this.was = { hash: location.hash, depth: depthHere() };
    if (hash !== location.hash || depthHere() >= depth) return;
    const top = this.open.at(-1);
    // Spare entries must not make Back look broken.
    if (!top) return history.go(-1 - depthHere());
    top.back();
    await tick();
    this.makeEntries();
  }

  private makeEntries(): void {
    while (depthHere() < this.open.length) history.pushState({ dialogs: depthHere() + 1 }, '');
    this.was = { hash: location.hash, depth: depthHere() };
  }
}

export const layers = new Layers();
