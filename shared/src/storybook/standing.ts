/** An undo or a redo: its number in the log, and that of the entry as of which the game stands again. */
export interface Undo {
  readonly seq: number;
  readonly restores: number;
}

/**
 * Whether an entry's part in the story stands today. `undos` is every undo from that entry to the log's end, in order.
 * Ask about entries in the order of the log.
 */
export function standingAfter(undos: readonly Undo[]): (seq: number) => boolean {
  // The stretches that the story skips, the earliest last.
  const skipped: Undo[] = [];
  for (const undo of undos.toReversed()) {
    if (undo.seq <= (skipped.at(-1)?.restores ?? Infinity)) skipped.push(undo);
  }
  return (seq) => {
    while ((skipped.at(-1)?.seq ?? Infinity) < seq) skipped.pop();
    return seq <= (skipped.at(-1)?.restores ?? Infinity);
  };
}
