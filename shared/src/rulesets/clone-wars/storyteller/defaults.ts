import { loosely } from '../../../engine/words.ts';
import { isNamed } from '../../../story/scenes/opening.ts';
import {
  waysOn,
  type Adventure,
  type AdventureScene,
  type Approach,
  type SceneStep,
  type Try,
} from '../../../table/adventure.ts';
import { foes, type View } from '../game.ts';

// How a scene is played that was written for a person to run, or made up by one.

const movesInNotes: readonly (readonly [start: string, how: Approach | undefined])[] = [
  ['no roll', undefined],
  ['fight', 'fight'],
  ['fix', 'fix'],
  ['negotiate', 'talk'],
  ['read', 'sense'],
];

/** `then` is a note to the MC, and is not read out. It may begin with the name of a move. */
function tryFrom({ say, then }: AdventureScene['tries'][number]): Try {
  const [, how] = movesInNotes.find(([start]) => loosely(then).startsWith(start)) ?? ['', 'stunt'];
  return { say, how };
}

function foesCued({ cues }: AdventureScene): string[] {
  return cues.flatMap(({ kind, intent: { type, name, rank, foe } }) =>
    kind === 'place' && (type === 'add-threat' ? rank !== 'npc' : foe === true) ? String(name) : [],
  );
}

/** A last scene with nobody to face and nothing to try is a happy ending, to be read. */
export function endingOf(scene: AdventureScene, adventure: Adventure): AdventureScene['ending'] {
  const isBare = !scene.steps?.length && scene.tries.length === 0 && foesCued(scene).length === 0;
  const isLast = scene !== adventure.scenes[0] && waysOn(adventure, scene).length === 0;
  return scene.ending ?? (isBare && isLast ? 'won' : undefined);
}

export function stepsOf(
  scene: AdventureScene | undefined,
  adventure: Adventure | undefined,
  { game }: View,
): readonly SceneStep[] {
  if (scene && adventure && endingOf(scene, adventure)) return [];
  if (scene?.steps?.length) return scene.steps;
  const ask = 'What do you do?';
  const tries = (scene?.tries ?? []).map(tryFrom);
  const cued = scene ? foesCued(scene) : [];
  // Whoever is not in the notes comes last, so that the earlier steps keep their places when they go.
  const others = foes(game).filter((foe) => !cued.some((name) => isNamed(name)(foe)));
  const against = (name: string): SceneStep => ({ ask, against: name, tries, exit: 'flees' });
  return [
    ...(cued.length > 0 ? cued.slice(0, 3).map(against) : []),
    ...(cued.length < 2 ? [others[0] ? against(others[0].name) : { ask, tries }] : []),
  ];
}
