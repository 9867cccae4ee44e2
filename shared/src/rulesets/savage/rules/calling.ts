import { closeWhere, open } from '../../../play/asking.ts';
import { calledOn } from '../../combat/calls.ts';
import { figureOf } from '../characters.ts';
import { party, type GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { rollName, whyNoCall } from '../planning/calls.ts';

/** A hero has one call waiting at most, so a new one takes its place. */
export function callRoll(
  tx: GameTransaction,
  { heroes, trait, modifier, text }: IntentOf<'call-roll'>,
): void {
  const named = heroes.map((id) => figureOf(tx, id));
  const asked = calledOn(named, party(tx.state), (hero) => whyNoCall(tx.state, hero)).map(({ id }) => id);
  closeWhere(tx, ({ kind, who }) => kind === 'call' && asked.includes(who));
  tx.emit({ type: 'roll-called', heroes: asked, roll: rollName({ trait, modifier }), text });
  for (const who of asked) open(tx, { kind: 'call', id: tx.newId(), who, trait, modifier, text, rest: [] });
}
