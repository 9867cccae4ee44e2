import { refuse } from '../../engine/refusal.ts';
import { find, requireChange, type TableTransaction } from '../guards.ts';
import { sharePicture } from '../looks/set-look.ts';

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
