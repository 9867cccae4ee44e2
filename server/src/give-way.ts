import { setImmediate as nextTurn } from 'node:timers/promises';

/** For long work, between its pieces. Another table's roll needs three turns of the event loop: to be read, saved and sent. */
export async function giveWay(): Promise<void> {
  for (let turn = 0; turn < 3; turn++) await nextTurn();
}
