import { find, requireChange, type TableTransaction } from './guards.ts';
import type { TableIntentOf } from './intents.ts';
import { sharePicture } from './looks/set-look.ts';

export function setScene(tx: TableTransaction, intent: TableIntentOf<'set-scene'>): void {
  const { title, text, backdrop, mood, crawl, source, place } = intent;
  if (mood?.picture) find(tx.state.table.pictures, mood.picture, 'picture');
  sharePicture(tx, mood);
  const scene = { id: tx.newId(), title, text, backdrop, ...(mood && { mood }), crawl, reading: text !== '' };
  tx.emit({
    type: 'story.scene-set',
    scene: { ...scene, ...(source && { source }), ...(place && { place }) },
  });
}

export function finishReading(tx: TableTransaction): void {
  requireChange(tx.state.story.scene?.reading === true, 'No scene is being read out.');
  tx.emit({ type: 'story.scene-read' });
}
