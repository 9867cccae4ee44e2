import type { Intent } from '../engine/entry.ts';
import type { Id } from '../engine/records.ts';
import type { Mood } from './looks/schema.ts';

/** Stands for whichever character the MC aims a cue at. */
export const aimed = '$hero';

/** Something that the MC fires in one tap. */
export interface Cue {
  /** `place` and `clock` are there when the scene opens. `later` waits for its moment. */
  readonly kind:
    'place' | 'later' | 'soft' | 'hard' | 'temptation' | 'clock' | 'rest' | 'ending' | 'treasure';
  readonly label: string;
  readonly intent: Intent;
}

/** A cue's intent is one of the game's, or one of these. */
export const tableCues: readonly string[] = ['add-clock', 'bring-on', 'give-thing', 'show-picture'];

/** A flag is a few words, such as "Pib trusts you". Things that were tried set them, and they outlast the adventure. */
export interface Conditional {
  readonly if?: string | undefined;
  readonly unless?: string | undefined;
}

/** Set by the storyteller itself: the scene's countdown ran out, and how the latest temptation was answered. */
export const ownFlags = { late: 'late', gaveIn: 'gave in', resisted: 'resisted' } as const;

const ownFlagWords = new Map<string, string>([
  [ownFlags.late, 'the countdown ran out'],
  [ownFlags.gaveIn, 'a Jedi gave in'],
  [ownFlags.resisted, 'a Jedi resisted'],
]);

/** For a person who runs the adventure, and keeps its flags in their head. */
export function conditionOf({ if: wanted, unless }: Conditional): string {
  const inWords = (flag: string): string => ownFlagWords.get(flag) ?? flag;
  return [wanted && `If ${inWords(wanted)}:`, unless && `Unless ${inWords(unless)}:`]
    .filter(Boolean)
    .join(' ');
}

export const approaches = ['fight', 'stunt', 'sneak', 'fix', 'talk', 'sense'] as const;
export type Approach = (typeof approaches)[number];

/** Something for a hero to try. In its words, `{hero}` stands for them. */
export interface Try extends Conditional {
  readonly say: string;
  /** Without this, it just works. */
  readonly how?: Approach | undefined;
  /** Whom it is aimed at, by name. */
  readonly at?: string | undefined;
  readonly works?: string | undefined;
  /** Follows `works` on a 7 to 9. */
  readonly but?: string | undefined;
  readonly miss?: string | undefined;
  readonly sets?: string | undefined;
}

/** One problem within a scene. With nothing to ask and nothing to try, it simply happens. */
export interface SceneStep extends Conditional {
  readonly ask?: string | undefined;
  /** The foe that it is about, by name. It is over, or never begins, once they are gone. */
  readonly against?: string | undefined;
  readonly tries: readonly Try[];
  /** Cues, by label: for its start, for its first miss and for the next. */
  readonly opens?: string | undefined;
  readonly warning?: string | undefined;
  readonly trouble?: string | undefined;
  readonly done?: string | undefined;
  /** What then becomes of the foe. If left out, a major threat stays and any other flees. */
  readonly exit?: 'flees' | 'falls' | 'friend' | 'stays' | undefined;
}

export interface Way extends Conditional {
  /** What the players are offered, where there is a choice. */
  readonly label?: string | undefined;
  /** A scene of the same adventure. */
  readonly to: Id;
}

export interface AdventureScene {
  readonly id: Id;
  readonly title: string;
  /** What the book calls the place, if not the title. */
  readonly place?: string | undefined;
  readonly backdrop: Id;
  readonly mood?: Mood | undefined;
  /** Read out, and shown to everyone. The rest is for the MC. */
  readonly read: string;
  readonly secret: string;
  readonly withoutFighting: string;
  /** Things that players may say, and the move that each is. */
  readonly tries: readonly { readonly say: string; readonly then: string }[];
  readonly villains: readonly { readonly name: string; readonly ends: string }[];
  readonly moveOn: string;
  /** Whether the heroes are in their ship. If left out, they are in space and on a bridge. */
  readonly aboard?: boolean | undefined;
  /** Friends, ships and countdowns that do not go on to the next scene, by name. */
  readonly stays?: readonly string[] | undefined;
  readonly cues: readonly Cue[];
  /** How the storyteller plays it. Without these, it makes do with the scene's cast. */
  readonly steps?: readonly SceneStep[] | undefined;
  /** Read out first, where they hold. */
  readonly memories?: readonly (Conditional & { readonly text: string })[] | undefined;
  /** A flag for having been here. */
  readonly sets?: string | undefined;
  /** Said when its countdown runs out, which ends it. */
  readonly late?: string | undefined;
  /** It is only read out, and then the adventure is over. */
  readonly ending?: 'won' | 'lost' | undefined;
  /** One way is a jump, and several are a choice, which `question` puts to the table. See `waysOn`. */
  readonly ways?: readonly Way[] | undefined;
  readonly question?: string | undefined;
  /** The adventure ends here, whatever comes next in the row. */
  readonly last?: boolean | undefined;
}

export interface Adventure {
  readonly id: Id;
  readonly title: string;
  readonly pitch: string;
  readonly minutes: number;
  readonly crawl: string;
  readonly scenes: readonly AdventureScene[];
}

export interface WayOn extends Conditional {
  readonly label: string;
  readonly scene: AdventureScene;
}

/**
 * Where a scene leads, which is nowhere at an ending. With no ways of its own it leads to the next in the row,
 * past the other branches of any choice that led to it, so that branches rejoin by themselves.
 */
export function waysOn(
  { scenes }: Pick<Adventure, 'scenes'>,
  { id, ways = [], last, ending }: AdventureScene,
): WayOn[] {
  if (last || ending) return [];
  const own = ways.flatMap(({ label, to, ...conditions }) => {
    const scene = scenes.find((each) => each.id === to);
    return scene ? { ...conditions, label: label ?? scene.title, scene } : [];
  });
  if (own.length > 0) return own;
  const branches = scenes.flatMap(({ ways = [] }) => (ways.some(({ to }) => to === id) ? ways : []));
  const next = scenes
    .slice(scenes.findIndex((each) => each.id === id) + 1)
    .find((each) => !branches.some(({ to }) => to === each.id));
  return next ? [{ label: next.title, scene: next }] : [];
}

export function needsAim(intent: Intent): boolean {
  return JSON.stringify(intent).includes(JSON.stringify(aimed));
}

export function aimAt(intent: Intent, character: Id): Intent {
  const swap = (value: unknown): unknown =>
    value === aimed ? character : Array.isArray(value) ? value.map(swap) : value;
  const fields = Object.entries(intent).map(([field, value]): [string, unknown] => [field, swap(value)]);
  return { ...Object.fromEntries(fields), type: intent.type };
}

/** The MC's own adventure that holds scenes which belong to no other. */
export const savedForLater = 'saved-for-later';

export function crawlIntent({ id, title, crawl }: Adventure): Intent {
  return { type: 'set-scene', title, text: crawl, crawl: true, source: { adventure: id, scene: 'crawl' } };
}

export function sceneIntent(
  adventure: Adventure,
  { id, title, place, read, backdrop, mood }: AdventureScene,
): Intent {
  return {
    type: 'set-scene',
    title,
    text: read,
    backdrop,
    ...(mood && { mood }),
    ...(place && { place }),
    source: { adventure: adventure.id, scene: id },
  };
}
