import type { Tone } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import type { Scene } from '../../table/events.ts';
import { lookFor } from '../../table/looks/look-for.ts';
import type { Thing } from '../../table/looks/state.ts';
import type { State } from '../../table/state.ts';
import { treasure } from '../looks/things.ts';
import { lookOf, type Look } from '../looks/look.ts';

/** Something worth knowing at a glance, such as a condition. */
export interface Mark {
  readonly icon: string;
  readonly text: string;
  readonly tone?: Tone | undefined;
  /** Bookkeeping, which only the MC's screen shows. It is no secret. */
  readonly forMc?: true;
}

/** Someone or something in the scene, as a game describes it. */
export interface Role {
  readonly id: Id;
  readonly name: string;
  readonly side: 'hero' | 'friend' | 'foe';
  /** Any words about what it is, for its look. */
  readonly nature?: string;
  readonly look?: Look | undefined;
  /** How many figures. One, if left out. */
  readonly count?: number;
  /** For a group whose figures have ids of their own. A beat about one of them plays on the group. */
  readonly members?: readonly Id[];
  /** For a follower: whose. */
  readonly of?: Id;
  readonly flying?: boolean;
  /** Inside a ship. */
  readonly aboard?: boolean;
  /**
   * `apart` is cut off from the rest. `parked` is with the party but outside, and `away` is not in this scene: neither is
   * drawn. Only the MC's view has `hidden`.
   */
  readonly state?: 'down' | 'dark' | 'damaged' | 'apart' | 'parked' | 'away' | 'hidden' | undefined;
  readonly marks: readonly Mark[];
}

export interface Actor extends Role {
  readonly look: Look;
  readonly count: number;
}

/** What a game puts on the stage. It reads only the view, so it can show nothing that the viewer may not know. */
export interface StageSetup<Game = unknown> {
  roles(view: State<Game>): Role[];
  /** How the game draws them. A role that is not among these takes its look from its name. */
  things?(game: Game): Thing[];
  /** Where it all happens, while the MC has set no scene. */
  setting?(view: State<Game>): Scene | null;
  /** What is true of the whole scene, such as an alarm. */
  marks?(view: State<Game>): Mark[];
  /** Whose turn it is, while the game keeps an order. Otherwise the spotlight says. */
  turn?(view: State<Game>): Id | null | undefined;
}

/** All that the stage draws of one view, as plain data. */
export interface Still {
  readonly scene: Scene | null;
  readonly actors: readonly Actor[];
  /** What the party has. */
  readonly treasures: readonly { readonly name: string; readonly look: Look }[];
  /** The actor who steps forward. */
  readonly go: Id | null;
  readonly marks: readonly Mark[];
}

export const hiddenMark: Mark = { icon: 'hidden', text: 'Hidden', tone: 'mixed' };

/** The marks that apply, from a list written with `&&`. */
export function marksIn(...marks: readonly (Mark | false | undefined)[]): Mark[] {
  return marks.flatMap((mark) => mark || []);
}

export function stillOf<Game>(stageSetup: StageSetup<Game>, view: State<Game>): Still {
  const things = new Map(stageSetup.things?.(view.game).map((thing) => [thing.id, thing]));
  const actors = stageSetup.roles(view).map((role) => {
    const { id, name, nature, count = 1 } = role;
    const look = role.look ?? lookFor(view.table, things.get(id) ?? { id, name, look: lookOf(name, nature) });
    return { ...role, count, look };
  });
  return {
    scene: view.story.scene ?? stageSetup.setting?.(view) ?? null,
    actors,
    treasures: [
      ...things.values(),
      ...Object.values(view.story.things ?? {}).map(({ name }) => treasure(name)),
    ]
      .filter(({ carried }) => carried)
      .map((thing) => ({ name: thing.name, look: lookFor(view.table, thing) })),
    go: stageSetup.turn?.(view) ?? view.table.spotlight,
    marks: stageSetup.marks?.(view) ?? [],
  };
}

export function isDrawn({ state }: Role): boolean {
  return state !== 'away' && state !== 'parked';
}

export function actorIn({ actors }: Pick<Still, 'actors'>, who: Id | undefined): Actor | undefined {
  return actors.find(({ id, members }) => id === who || members?.includes(who ?? ''));
}

/** "12 Battle Droids". */
export function labelOf({ name, count }: Pick<Actor, 'name' | 'count'>): string {
  return count > 1 ? `${count} ${name}` : name;
}
