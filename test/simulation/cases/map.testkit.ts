import { rectangle } from '@cantina/shared/map/outline.ts';
import type { Script } from './script.testkit.ts';

/** For any game with a map. */
export function drawAndErase(table: Script): void {
  table.mc({ type: 'set-board', width: 40 });
  table.mc({ type: 'draw-terrain', name: 'Hedge', outline: rectangle(1, 1, 2, 2) });
  table.mc({ type: 'place-object', name: 'Barrel', at: { x: 5, y: 5 }, size: 'small' });
  table.mc({ type: 'erase-terrain', terrain: '@Hedge' });
  table.mc({ type: 'remove-object', object: '@Barrel' });
  table.mc({ type: 'clear-map' });
}
