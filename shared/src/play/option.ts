import type { Event } from '../engine/entry.ts';
import type { Forecast, Pattern } from '../engine/forecast.ts';
import type { Offer, Question } from '../engine/offer.ts';
import { refuse } from '../engine/refusal.ts';

/** One answer to a prompt. The same list is drawn on screen and checked by the rules. */
export interface Option extends Pick<
  Offer,
  'label' | 'detail' | 'forecast' | 'icon' | 'asks' | 'drastic' | 'suggested' | 'odds' | 'modifiers'
> {
  readonly id: string;
  /**
   * Who may give it, if not just the one asked or the MC for them: the `mc` alone, the `player` alone,
   * or also the `asker`, whose character the prompt is about.
   */
  readonly by?: 'mc' | 'player' | 'asker';
  /** Why it cannot be taken just now. */
  readonly why?: string | undefined;
}

/** An option with its effect as data, for lists that offers and rules also read outside a prompt. */
export type Doing<Does> = Option & { readonly detail: string; readonly does: Does };

/** An effect or a risk, in words and as data. */
export interface Stated<GameEvent extends Event = Event> {
  readonly detail: string;
  readonly forecast: Forecast<GameEvent>;
}

type Saying<GameEvent extends Event> = (
  detail: string,
  will?: readonly Pattern<GameEvent>[],
  may?: readonly Pattern<GameEvent>[],
) => Stated<GameEvent>;

/** How a game states an effect. Its `stakes` are the events that no button may bring about unannounced. */
export function stating<GameEvent extends Event>(stakes: readonly Pattern<GameEvent>[]): Saying<GameEvent> {
  return (detail, will = [], may = []) => ({ detail, forecast: { will, may, wont: stakes } });
}

export function option(id: string, label: string, says: string | Stated, icon = id): Option {
  return { id, label, icon, ...(typeof says === 'string' ? { detail: says } : says) };
}

export function mayTell(label: string): Question[] {
  return [{ field: 'text', label, required: false }];
}

export function chosen<T extends Option>(options: readonly T[], id: string): T {
  return (
    options.find((option) => option.id === id) ??
    refuse('bad-option', 'That is not one of the choices just now.')
  );
}
