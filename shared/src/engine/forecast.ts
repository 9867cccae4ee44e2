import type { Event } from './entry.ts';

type Like<Value> = Value extends readonly (infer Item)[]
  ? readonly Like<Item>[] | { readonly length: number }
  : Value extends object
    ? { readonly [Field in keyof Value]?: Like<Value[Field]> }
    : Value;

/** Stands for every event that has these fields, at any depth, whatever else it holds. */
export type Pattern<GameEvent extends Event = Event> = GameEvent extends unknown
  ? Pick<GameEvent, 'type'> & Like<GameEvent>
  : never;

/**
 * What an offer's words say will happen, as data. No rule reads it and it never leaves the process:
 * the tests take the offer, with good dice and bad, and hold the events that follow against it.
 */
export interface Forecast<GameEvent extends Event = Event> {
  /** Each of these follows, whatever the dice. One that is listed twice follows twice. */
  readonly will?: readonly Pattern<GameEvent>[];
  /** The risks and chances that the words own up to. */
  readonly may?: readonly Pattern<GameEvent>[];
  /** None of these follows, beyond what `will` and `may` account for. */
  readonly wont?: readonly Pattern<GameEvent>[];
  /** It speaks of the end of the whole action, once every prompt that this opens has taken its way out. */
  readonly inTheEnd?: boolean;
}
