import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { HardEffect } from '@cantina/shared/play/mc-moves.ts';
import { needsAim } from '@cantina/shared/table/adventure.ts';

/** The words under a cue that makes a hard move. One that is not aimed yet says only what is drastic. */
export function hardCueWords(
  intent: Intent,
  effectOf: (move: string, heroes: readonly Id[]) => HardEffect | undefined,
): string | undefined {
  const { type, hard, move, packMove, heroes } = intent;
  if (type !== 'mc-move' || hard === false) return undefined;
  const aimed = !needsAim(intent);
  const effect = effectOf(String(move ?? packMove), aimed && Array.isArray(heroes) ? heroes : []);
  if (!effect) return 'Hard: story only';
  return aimed || effect.drastic ? `Hard: ${effect.detail}` : undefined;
}
