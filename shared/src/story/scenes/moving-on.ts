import type { Intent } from '../../engine/entry.ts';
import type { Id } from '../../engine/records.ts';
import { crawlIntent, sceneIntent, type Adventure, type AdventureScene } from '../../table/adventure.ts';
import type { State } from '../../table/state.ts';
import { isNamed, opensScene, placingOf } from './opening.ts';
import { together, type Leftover, type SceneRules } from './scene-rules.ts';

export interface Move {
  /** A `set-scene`. */
  readonly scene: Intent;
  /** It begins another adventure. */
  readonly afresh: boolean;
}

/** What goes on to the next scene. */
export interface Packing {
  readonly leftovers: readonly (Leftover & { readonly comes: boolean })[];
  /** Whether the heroes are in their ship, if it comes. */
  readonly aboard: boolean;
}

/** An opening crawl stands for the scene that follows it. */
function notesFor(adventures: readonly Adventure[], source: unknown): AdventureScene | undefined {
  if (typeof source !== 'object' || !source || !('adventure' in source && 'scene' in source))
    return undefined;
  const scenes = adventures.find(({ id }) => id === source.adventure)?.scenes;
  return source.scene === 'crawl' ? scenes?.[0] : scenes?.find(({ id }) => id === source.scene);
}

function countdowns({ story }: State): Leftover[] {
  return Object.values(story.clocks).map(({ id, name, size, filled }) => ({
    id,
    name,
    kind: 'countdown',
    spent: filled >= size,
    leave: [{ type: 'remove-clock', clock: id }],
  }));
}

/** What comes along if the MC changes nothing. */
export function usualPacking(
  rules: SceneRules,
  view: State,
  adventures: readonly Adventure[],
  { scene, afresh }: Move,
): Packing {
  const now = view.story.scene;
  const from = now?.crawl ? undefined : notesFor(adventures, now?.source);
  const to = notesFor(adventures, scene.source);
  const wanted = (to?.cues ?? [])
    .filter(opensScene)
    .flatMap(({ intent }) => placingOf(rules, view, intent) ?? []);

  function comes({ name, kind, spent }: Leftover): boolean {
    // Whatever was put out before the very first scene was put out for it.
    if (!now && !afresh) return true;
    const lasting = kind === 'friend' || kind === 'ship';
    if (!lasting && (afresh || kind === 'foe' || kind === 'state')) return false;
    // A countdown that has run out still has something to say to a scene that asks for it.
    if (wanted.some(isNamed(name))) return !spent || kind === 'countdown';
    return !spent && !from?.stays?.some((stayer) => isNamed(stayer)({ name }));
  }

  return {
    leftovers: [...rules.leftovers(view), ...countdowns(view)].map((each) => ({
      ...each,
      comes: comes(each),
    })),
    aboard: to?.aboard ?? ['space', 'bridge'].includes(String(to?.backdrop ?? scene.backdrop ?? 'space')),
  };
}

export function shipsComing({ leftovers }: Packing): Leftover[] {
  return leftovers.filter(({ kind, comes, spent }) => kind === 'ship' && comes && !spent);
}

export function moveOnIntent(rules: SceneRules, view: State, scene: Intent, packing: Packing): Intent {
  const ships = packing.aboard ? shipsComing(packing).map(({ id }) => id) : [];
  return together([
    ...(rules.boarding?.(view, ships) ?? []),
    ...packing.leftovers.flatMap(({ comes, leave }) => (comes ? [] : leave)),
    ...(rules.beforeScene?.(view) ?? []),
    scene,
  ]);
}

export function openingIntent(adventure: Adventure): Intent {
  const [first] = adventure.scenes;
  return adventure.crawl || !first ? crawlIntent(adventure) : sceneIntent(adventure, first);
}

/** The one that stands after this on the shelf, or the first. */
export function adventureAfter(
  adventures: readonly Adventure[],
  last: Id | undefined,
): Adventure | undefined {
  return adventures[adventures.findIndex(({ id }) => id === last) + 1];
}
