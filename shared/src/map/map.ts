import type { Event } from '../engine/entry.ts';
import { nothing, put, drop, type ById, type Id } from '../engine/records.ts';
import type { Size } from './limits.ts';
import type { Outline } from './outline.ts';
import type { Point } from './point.ts';
import type { MapEvent } from './schemas.ts';

export interface Terrain {
  readonly id: Id;
  readonly name: string;
  readonly outline: Outline;
  readonly cover: boolean;
  readonly blocksSight: boolean;
  readonly blocksMove: boolean;
  /** The level of its floor: above the table for a platform, below it for a pit. */
  readonly height: number;
}

export const sizeNames: Readonly<Record<Size, string>> = {
  tiny: 'Tiny',
  small: 'Small',
  medium: 'Medium',
  large: 'Large',
  'very-large': 'Very large',
};

export const radiusOf: Readonly<Record<Size, number>> = {
  tiny: 0.25,
  small: 0.4,
  medium: 0.55,
  large: 0.9,
  'very-large': 1.4,
};

/** Something that can be picked up or thrown. It stops neither sight nor movement. */
export interface LooseObject {
  readonly id: Id;
  readonly name: string;
  readonly at: Point;
  readonly size: Size;
  readonly toppled: boolean;
}

export interface Board {
  readonly width: number;
  readonly depth: number;
  /** Laid from the top left corner, and `width` inches wide. */
  readonly picture: { readonly hash: string; readonly width: number } | null;
}

/** A game's state extends this. The fields sit at its top, so that each piece is synced by itself. */
export interface MapState {
  readonly board: Board;
  readonly terrain: ById<Terrain>;
  readonly objects: ById<LooseObject>;
}

export const emptyMap: MapState = {
  board: { width: 36, depth: 24, picture: null },
  terrain: nothing,
  objects: nothing,
};

export function isMapEvent(event: Event): event is MapEvent {
  return event.type.startsWith('map.');
}

function keyed<T extends { readonly id: Id }>(items: readonly T[]): ById<T> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}

export function evolveMap<Game extends MapState>(game: Game, event: MapEvent): Game {
  switch (event.type) {
    case 'map.laid':
      return { ...game, board: event.board, terrain: keyed(event.terrain), objects: keyed(event.objects) };
    case 'map.board-set':
      return { ...game, board: event.board };
    case 'map.terrain-set':
      return { ...game, terrain: put(game.terrain, event.terrain) };
    case 'map.terrain-removed':
      return { ...game, terrain: drop(game.terrain, event.terrain) };
    case 'map.object-set':
      return { ...game, objects: put(game.objects, event.object) };
    case 'map.object-removed':
      return { ...game, objects: drop(game.objects, event.object) };
  }
}

export function onBoard({ width, depth }: Board, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= depth;
}

type Traits = Pick<Terrain, 'name' | 'cover' | 'blocksSight' | 'blocksMove' | 'height'>;

const open = { cover: false, blocksSight: false, blocksMove: false, height: 0 };

/** The usual sorts of terrain. Any other mix of traits is allowed too. */
export const terrainKinds = {
  wall: { ...open, name: 'Wall', blocksSight: true, blocksMove: true },
  cover: { ...open, name: 'Low cover', cover: true },
  barrier: { ...open, name: 'Barrier', cover: true, blocksMove: true },
  smoke: { ...open, name: 'Smoke', cover: true, blocksSight: true },
  platform: { ...open, name: 'Platform', height: 4 },
  pit: { ...open, name: 'Pit', height: -8 },
} satisfies Record<string, Traits>;
