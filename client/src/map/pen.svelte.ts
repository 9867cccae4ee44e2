import type { Id } from '@cantina/shared/engine/records.ts';
import { terrainAt } from '@cantina/shared/map/ground.ts';
import { mapLimits } from '@cantina/shared/map/limits.ts';
import { radiusOf, terrainKinds, type MapState } from '@cantina/shared/map/map.ts';
import { disc, rectangle } from '@cantina/shared/map/outline.ts';
import { distance, type Point } from '@cantina/shared/map/point.ts';
import type { TableContext } from '../table/context.svelte.ts';

/** The MC's drawing: what the next stroke makes, and what is being changed. */
export class Pen {
  kind = $state<keyof typeof terrainKinds | 'object'>('wall');
  shape = $state<'box' | 'round' | 'corners'>('box');
  corners = $state.raw<Point[]>([]);
  editing = $state<Id>();

  constructor(private readonly context: TableContext) {}

  get stretches(): boolean {
    return this.kind !== 'object' && this.shape !== 'corners';
  }

  outline(from: Point, to: Point): Point[] {
    if (this.shape === 'round') return disc(from, distance(from, to));
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return rectangle(x, y, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  }

  draw(outline: readonly Point[]): void {
    this.corners = [];
    if (this.kind !== 'object')
      void this.context.send({ type: 'draw-terrain', ...terrainKinds[this.kind], outline });
  }

  tap(map: MapState, at: Point): void {
    const object = Object.values(map.objects).find(
      (each) => distance(each.at, at) <= radiusOf[each.size] + 0.3,
    );
    if (object) this.editing = object.id;
    else if (this.kind === 'object')
      void this.context.send({ type: 'place-object', name: 'Crate', at, size: 'medium' });
    else if (this.shape === 'corners') this.corners = [...this.corners, at].slice(0, mapLimits.corners);
    else this.editing = terrainAt(map, at).at(-1)?.id;
  }
}
