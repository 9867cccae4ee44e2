import type { Role } from '../engine/audience.ts';
import type { Event } from '../engine/entry.ts';
import type { Line } from '../engine/line.ts';
import type { Offer } from '../engine/offer.ts';
import type { ById, Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import { mapLimits } from './limits.ts';
import { onBoard, terrainKinds, type MapState } from './map.ts';
import { boundsOf, rectangle } from './outline.ts';
import type { Point } from './point.ts';
import { ontoBoard, roomNear, stranded } from './room.ts';
import type { MapEvent, MapIntent } from './schemas.ts';

/** The part of a game's `Transaction` that drawing needs. */
export interface MapTransaction {
  readonly state: {
    readonly game: MapState;
    readonly table: { readonly pictures: ById<string>; readonly shown: readonly string[] };
  };
  readonly actor: { readonly role: Role };
  newId(): Id;
  emit(event: Event): void;
}

function known(record: ById<unknown>, id: Id): Id {
  return id in record ? id : refuse('not-found', 'That is not on the map any more.');
}

function idFor(
  tx: MapTransaction,
  record: ById<unknown>,
  id: Id | undefined,
  most: number,
  what: string,
): Id {
  if (id) return known(record, id);
  if (Object.keys(record).length >= most) refuse('limit', `A map holds at most ${most} ${what}.`);
  return tx.newId();
}

function sharePicture(tx: MapTransaction, picture: string): void {
  const { pictures, shown } = tx.state.table;
  if (!(picture in pictures)) refuse('not-found', 'That picture is not at this table.');
  const shared = { type: 'table.picture-shared', picture };
  if (!shown.includes(picture)) tx.emit(shared);
}

function drawn(tx: MapTransaction, intent: MapIntent): MapEvent {
  const { board, terrain, objects } = tx.state.game;
  switch (intent.type) {
    case 'set-board': {
      const { width = board.width, depth = board.depth, picture = board.picture } = intent;
      if (intent.picture) sharePicture(tx, intent.picture.hash);
      return { type: 'map.board-set', board: { width, depth, picture } };
    }
    case 'draw-terrain': {
      const { name, outline, cover, blocksSight, blocksMove, height } = intent;
      const { left, top, right, bottom } = boundsOf(outline);
      if (right - left < 0.1 || bottom - top < 0.1)
        refuse('not-allowed', 'That shape is too thin. Draw it bigger.');
      if (right < 0 || bottom < 0 || left > board.width || top > board.depth) {
        refuse('not-allowed', 'That is off the table.');
      }
      const id = idFor(tx, terrain, intent.terrain, mapLimits.terrain, 'pieces of terrain');
      return {
        type: 'map.terrain-set',
        terrain: { id, name, outline, cover, blocksSight, blocksMove, height },
      };
    }
    case 'erase-terrain':
      return { type: 'map.terrain-removed', terrain: known(terrain, intent.terrain) };
    case 'place-object': {
      const { name, at, size } = intent;
      if (!onBoard(board, at)) refuse('not-allowed', 'That is off the table.');
      const id = idFor(tx, objects, intent.object, mapLimits.objects, 'loose objects');
      return { type: 'map.object-set', object: { id, name, at, size, toppled: false } };
    }
    case 'remove-object':
      return { type: 'map.object-removed', object: known(objects, intent.object) };
    case 'clear-map':
      return { type: 'map.laid', board: { ...board, picture: null }, terrain: [], objects: [] };
  }
}

export function decideMap(tx: MapTransaction, intent: MapIntent): void {
  tx.emit(drawn(tx, intent));
  const { board, objects } = tx.state.game;
  for (const object of intent.type === 'set-board' ? stranded(board, Object.values(objects)) : []) {
    const moved: MapEvent = {
      type: 'map.object-set',
      object: { ...object, at: ontoBoard(board, object.at) },
    };
    tx.emit(moved);
  }
}

/** Where to bring a figure in that a smaller table has left outside. */
export function placeInside(
  map: MapState,
  { name, at }: { readonly name: string; readonly at: Point },
  taken: readonly Point[],
): Point {
  return roomNear(map, at, taken) ?? refuse('limit', `A table that small has no room for ${name}.`);
}

/** `map` is as it stood just before the event. */
export function narrateMap(event: MapEvent, map: MapState): Line {
  const line = (text: string): Line => ({ text, icon: 'map' });
  switch (event.type) {
    case 'map.laid':
      return line(event.terrain.length > 0 ? 'The map is laid out.' : 'The map is cleared.');
    case 'map.board-set': {
      const { width, depth, picture } = event.board;
      return line(`The map is ${width}″ by ${depth}″${picture ? ', with a picture under it' : ''}.`);
    }
    case 'map.terrain-set':
      return line(
        `${event.terrain.name} is ${event.terrain.id in map.terrain ? 'changed' : 'drawn'} on the map.`,
      );
    case 'map.terrain-removed':
      return line(`${map.terrain[event.terrain]?.name ?? 'Some terrain'} is taken off the map.`);
    case 'map.object-set':
      return line(`${event.object.name} is ${event.object.id in map.objects ? 'moved' : 'put'} on the map.`);
    case 'map.object-removed':
      return line(`${map.objects[event.object]?.name ?? 'An object'} is taken off the map.`);
  }
}

/** The MC's offers, in the group `map`. Between them they lead to every map event. */
export function mapOffers({ board, terrain, objects }: MapState): Offer[] {
  const offer = (label: string, intent: MapIntent): Offer => ({ group: 'map', label, icon: 'map', intent });
  const [pieces, loose] = [Object.values(terrain), Object.values(objects)];
  const at = { x: Math.round(board.width / 2), y: Math.round(board.depth / 2) };
  const cover = { ...terrainKinds.cover, outline: rectangle(at.x - 1, at.y - 1, 2, 1) };
  const width = Math.min(mapLimits.side, board.width + 1);
  return [
    offer('Widen the table', { type: 'set-board', width }),
    ...(pieces.length < mapLimits.terrain
      ? [offer('Draw low cover', { type: 'draw-terrain', ...cover })]
      : []),
    ...(loose.length < mapLimits.objects
      ? [offer('Put down a crate', { type: 'place-object', name: 'Crate', at, size: 'medium' })]
      : []),
    ...pieces.slice(-1).map(({ id, name }) => offer(`Erase ${name}`, { type: 'erase-terrain', terrain: id })),
    ...loose.slice(-1).map(({ id, name }) => offer(`Remove ${name}`, { type: 'remove-object', object: id })),
    {
      ...offer('Clear the map', { type: 'clear-map' }),
      detail: 'Its terrain, objects and picture all go',
      drastic: true,
    },
  ];
}

const drawing = { who: 'mc', run: decideMap } as const;

/** To spread into a game's own actions. Its `set-board` is its own: `decideMap`, then bringing its figures in. */
export const mapActions: Record<Exclude<MapIntent['type'], 'set-board'>, typeof drawing> = {
  'draw-terrain': drawing,
  'erase-terrain': drawing,
  'place-object': drawing,
  'remove-object': drawing,
  'clear-map': drawing,
};
