import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { View } from '@cantina/shared/rulesets/clone-wars/game.ts';
import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
import { hardEffect } from '@cantina/shared/rulesets/clone-wars/hard-effects.ts';
import { costIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
import { hardCueWords } from '../../../mc/cue-effect.ts';

export function effectOf(view: View, intent: Intent): string | undefined {
  if (intent.type === 'end-adventure') return 'Everyone picks an advance';
  const { mcMoves } = contentOf(view.table);
  const cost = costIds.find((each) => each === intent.cost);
  return hardCueWords(intent, (move, heroes) => hardEffect(view, mcMoves[move]?.like, heroes, cost));
}
