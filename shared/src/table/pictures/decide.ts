import { onlooker } from '../../engine/audience.ts';
import type { TableTransaction } from '../guards.ts';
import type { Thing } from '../looks/state.ts';
import type { Projection } from '../ruleset.ts';
import { deletePicture, keepPicture, showPicture } from './album.ts';
import type { PictureIntent } from './schemas.ts';
import { eraseStrokes, placeFace, showSheet, sketch, wipeSheet } from './sketching.ts';
import { setBackdrop } from './uses.ts';

export function knownToAll(rules: Projection, game: unknown): Thing[] {
  return rules.things?.(rules.view(game, onlooker)) ?? [];
}

export function decideForPictures(tx: TableTransaction, rules: Projection, intent: PictureIntent): void {
  switch (intent.type) {
    case 'show-picture':
      return showPicture(tx, intent.picture);
    case 'keep-picture':
      return keepPicture(tx, intent.picture);
    case 'delete-picture':
      return deletePicture(tx, intent.picture);
    case 'set-backdrop':
      return setBackdrop(tx, intent.picture);
    case 'show-sheet':
      return showSheet(tx);
    case 'sketch':
      return sketch(tx, intent);
    case 'erase-strokes':
      return eraseStrokes(tx, intent.strokes);
    case 'place-face':
      return placeFace(tx, intent, knownToAll(rules, tx.state.game));
    case 'wipe-sheet':
      return wipeSheet(tx, intent.sheet);
  }
}
