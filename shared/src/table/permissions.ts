import type { TableIntent } from './intents.ts';

/** The table’s intents that are not the MC’s alone. */
export const forAnyone = new Set<TableIntent['type']>([
  'chat',
  'roll',
  'signal',
  'pause',
  'step-out',
  'vote',
  'choose',
  'agree',
  'spotlight',
  'sit-out',
  'rename-seat',
  'sketch',
  'erase-strokes',
  'place-face',
  'set-look',
  'hand-thing',
  'lose-thing',
  'move-money',
  'write-hero-note',
  'add-to-card',
  'remember',
  'forget',
  'pick-favourite',
]);

/** Those that may be prepared or sent together, as the game’s own may. */
export const preparable = new Set<string>([
  'set-scene',
  'add-clock',
  'remove-clock',
  'roll-credits',
  'show-picture',
  'set-look',
  'give-thing',
  'write-card',
  'bring-on',
]);

/** These too may be sent together, so that each turn of the storyteller's is one entry. */
export const joinable = new Set<string>([
  'tell',
  'ask-table',
  'withdraw-ask',
  'note-plot',
  'end-story',
  'finish-reading',
  'set-clock',
  'sit-out',
  'call-vote',
  'cancel-vote',
  'write-adventure',
  'write-scene',
  'delete-adventure',
]);
