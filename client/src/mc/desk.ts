import { getContext, setContext, type Component } from 'svelte';
import type { Random } from '@cantina/shared/engine/dice.ts';

import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Offer } from '@cantina/shared/engine/offer.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { SceneRules } from '@cantina/shared/story/scenes/scene-rules.ts';
import type { World } from '@cantina/shared/story/surprises/rows.ts';
import type { Adventure } from '@cantina/shared/table/adventure.ts';
import type { NameKind, Tip } from '@cantina/shared/table/guide.ts';
import type { Pack } from '@cantina/shared/table/packs.ts';
import type { State } from '@cantina/shared/table/state.ts';

export interface Tool {
  readonly label: string;
  readonly icon: string;
  /** A dialog. */
  readonly Tool: Component<{ onclose: () => void }>;
}

export interface Warning {
  readonly title: string;
  readonly text: string;
  /** The button that goes ahead. */
  readonly yes: string;
}

/** What a game gives the MC's screen. Only the MC's browser loads it. */
export interface Desk<Game = unknown> {
  readonly tools: readonly Tool[];
  /** A dialog for whatever was tapped on the table. */
  readonly Editor: Component<{ thing: Id; onclose: () => void }>;
  /** Stays on the desk, under the prompts: a fight and the turn in hand, for instance. */
  readonly Panel?: Component;
  /** Shown under a prompt that a player is answering. */
  readonly Advice?: Component<{ prompt: Id }>;
  /** Draws one item of a pack that is being written in the form. */
  readonly PackPreview?: Component<{ pack: Pack; kind: string; index: number }>;
  /** Its heroes have adventures, and its rules no end to one, so the MC is offered the credits. */
  readonly credits?: true;
  /** Its book would bring a ship on as a person, so no picture is offered as one. */
  readonly noShips?: true;
  /** The table settings that the game's rules honour. The MC is shown no others. */
  readonly rollSettings: readonly ('askFirst' | 'realDice')[];
  /** Kept at the top of the screen until it is dealt with. */
  urgent(view: State<Game>): Offer[];
  /** Battles, breaks and the like. */
  pace(view: State<Game>): Offer[];
  /** What the game asks before the table stops for the night, while it is still to be asked. */
  closing?(view: State<Game>): Offer[];
  /** One-tap moves for a prompt that waits on the MC. */
  suggestions(view: State<Game>, prompt: Id): Offer[];
  readonly scenes: SceneRules<Game>;
  /** What a cue would do, in a few words. */
  effectOf?(view: State<Game>, intent: Intent): string | undefined;
  /** What the MC must agree to before an intent is sent, from any button. */
  warning?(view: State<Game>, intent: Intent): Warning | undefined;
  /** Where a picture goes as the backdrop, if not behind the scene. */
  backdrop?(view: State<Game>, picture: string): Intent | undefined;
  adventures(view: State<Game>): readonly Adventure[];
  /** What its surprises should suit, if not the galaxy at large. */
  readonly world?: World;
  readonly tips: readonly Tip[];
  readonly whichMove: readonly { readonly say: string; readonly icon: string; readonly then: string }[];
  readonly nameKinds: readonly NameKind[];
  inventName(random: Random, kind: string): string;
}

const key = Symbol();

export function provideDesk(desk: Desk): void {
  setContext(key, desk);
}

export function useDesk(): Desk {
  return getContext(key);
}
