import { requireMc } from '../table/guards.ts';
import type { Transaction } from '../table/ruleset.ts';
import type { Roster } from './roster.ts';

type Acting<Game> = Pick<Transaction<Game>, 'state' | 'actor' | 'dice'>;

/** A rule with nothing to hand on returns nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
type Outcome<Result> = Result | void;

interface OpenAction<Tx, Intent, Result> {
  /** `player` is anyone who is not only watching. */
  readonly who: 'mc' | 'player';
  run(tx: Tx, intent: Intent): Outcome<Result>;
}

interface OwnAction<Tx, Character, Intent, Result> {
  /** Whoever plays the character that the intent names, or the MC for them. */
  readonly who: 'owner';
  run(tx: Tx, own: Character, intent: Intent): Outcome<Result>;
}

type Action<Tx, Character, Intent, Result> =
  OpenAction<Tx, Intent, Result> | OwnAction<Tx, Character, Intent, Result>;

/** One row for each of a game's intents: who may send it, and the rule that it runs. */
export type Actions<Tx, Character, Intent extends { readonly type: string }, Result = never> = {
  readonly [Type in Intent['type']]: Action<Tx, Character, Intent & { readonly type: Type }, Result>;
};

export function act<
  Game,
  Tx extends Acting<Game>,
  Character,
  Intent extends { readonly type: string },
  Result,
>(
  actions: Actions<Tx, Character, Intent, Result>,
  roster: Roster<Game, Character>,
  tx: Tx,
  intent: Intent,
): Outcome<Result> {
  const type: Intent['type'] = intent.type;
  const action: Action<Tx, Character, Intent, Result> = actions[type];
  if (action.who === 'owner') {
    const id = String(Reflect.get(intent, roster.field));
    tx.dice.owner = id;
    return action.run(tx, roster.own(tx, id), intent);
  }
  if (action.who === 'mc') requireMc(tx);
  return action.run(tx, intent);
}
