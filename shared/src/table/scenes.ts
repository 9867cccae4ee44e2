import { requireChange, type TableTransaction } from './guards.ts';
import type { TableIntentOf } from './intents.ts';

export function setScene(tx: TableTransaction, intent: TableIntentOf<'set-scene'>): void {
  const { title, text, backdrop, crawl, source } = intent;
  const scene = { id: tx.newId(), title, text, backdrop, crawl, reading: text !== '' };
  tx.emit({ type: 'story.scene-set', scene: source ? { ...scene, source } : scene });
}

export function finishReading(tx: TableTransaction): void {
  requireChange(tx.state.story.scene?.reading === true, 'No scene is being read out.');
  tx.emit({ type: 'story.scene-read' });
}
