import type { Intent } from '../../../engine/entry.ts';
import { moveOnIntent, usualPacking } from '../../../story/scenes/moving-on.ts';
import type { Leftover } from '../../../story/scenes/scene-rules.ts';
import { sceneRules } from '../scenes.ts';
import type { Sitting } from './sitting.ts';

/** What is left behind besides the usual. A new adventure brings its own cast, and an ending has no villain. */
const leftBehind: Record<'afresh' | 'ending' | 'onward', readonly Leftover['kind'][]> = {
  afresh: ['friend', 'ship', 'villain', 'foe', 'countdown', 'state'],
  ending: ['villain', 'countdown'],
  onward: [],
};

export function moveOn(
  { view, shelf, speech }: Sitting,
  scene: Intent,
  how: keyof typeof leftBehind,
): Intent[] {
  const usual = usualPacking(sceneRules, view, shelf, { scene, afresh: how === 'afresh' });
  const leftovers = usual.leftovers.map((each) => ({
    ...each,
    comes: each.comes && !leftBehind[how].includes(each.kind),
  }));
  const whole = moveOnIntent(sceneRules, view, scene, { ...usual, leftovers });
  const parts: readonly Intent[] = Array.isArray(whole.intents) ? whole.intents : [whole];
  return speech
    .do(...parts)
    .note({ at: null })
    .onward();
}
