import { limits } from '../../engine/limits.ts';
import { keep } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { find, requireChange, requireRoom, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import { sharePicture } from '../looks/set-look.ts';
import type { Thing } from '../looks/state.ts';

function share(tx: TableTransaction, picture: string): void {
  find(tx.state.table.pictures, picture, 'picture');
  sharePicture(tx, { picture });
}

/** Changes what is behind the scene in hand, and ends nothing that a new scene would. */
export function setBackdrop(tx: TableTransaction, picture: string | null): void {
  const scene = tx.state.story.scene ?? refuse('not-found', 'There is no scene yet. Set one first.');
  requireChange((scene.mood?.picture ?? null) !== picture, 'That is the backdrop already.');
  if (picture) share(tx, picture);
  tx.emit({ type: 'story.backdrop-set', picture });
}

export function giveTreasure(
  tx: TableTransaction,
  { picture, name, to }: TableIntentOf<'give-treasure'>,
  known: readonly Thing[],
): void {
  const given = tx.state.story.treasures ?? {};
  const holder = known.find(({ id }) => id === to);
  if (to && !holder) refuse('not-found', 'They are not at this table.');
  const again = keep(given, (old) => old.picture === picture && old.holder === to && old.name === name);
  requireChange(Object.keys(again).length === 0, 'They have that treasure already.');
  requireRoom(given, limits.treasures, 'treasures');
  share(tx, picture);
  const treasure = { id: tx.newId(), picture, name, ...(holder && { holder: holder.id }) };
  tx.emit({ type: 'story.treasure-given', treasure, ...(holder && { to: holder.name }) });
}
