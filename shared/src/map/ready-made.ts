import type { LooseObject, MapState, Terrain } from './map.ts';

/** A map that comes with a game. */
export interface ReadyMap {
  readonly terrain: readonly Omit<Terrain, 'id'>[];
  readonly objects?: readonly Omit<LooseObject, 'id'>[];
}

function printOf(terrain: ReadyMap['terrain']): string {
  const prints = terrain.map(({ name, outline, cover, blocksSight, blocksMove, height }) =>
    JSON.stringify([name, outline.map(({ x, y }) => [x, y]), cover, blocksSight, blocksMove, height]),
  );
  return prints.sort().join();
}

/** Whether a map has someone's own work in it. Loose objects get thrown about in play, so only extra ones count. */
export function isHandBuilt({ board, terrain, objects }: MapState, ready: readonly ReadyMap[]): boolean {
  const drawn = printOf(Object.values(terrain));
  const matches = (map: ReadyMap): boolean =>
    printOf(map.terrain) === drawn && Object.keys(objects).length <= (map.objects?.length ?? 0);
  return board.picture !== null || ![{ terrain: [] }, ...ready].some(matches);
}
