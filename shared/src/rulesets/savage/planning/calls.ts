import { signed } from '../../../engine/words.ts';
import { whySittingOut } from '../../../play/roster.ts';
import { whyNotWhileReading } from '../../combat/calls.ts';
import type { Figure, Game, View } from '../game.ts';
import type { PlainCheck, PromptOf } from '../steps.ts';
import { traitName, type Circumstance } from '../terms.ts';
import { fateWords } from './actions.ts';
import { checkFor, part } from './values.ts';

type Call = Pick<PromptOf<'call'>, 'trait' | 'modifier'>;

/** "Notice at −2". */
export function rollName({ trait, modifier }: Call): string {
  return `${traitName(trait)}${modifier === 0 ? '' : ` at ${signed(modifier)}`}`;
}

export function whyNoCall(view: View, hero: Figure): string | undefined {
  const { id, name, fate } = hero;
  if (fate !== 'up') return `${name} is ${fateWords[fate]}.`;
  const busy = Object.values(view.game.prompts).some(({ who, kind }) => who === id && kind !== 'call');
  return (
    whySittingOut(view, hero) ??
    whyNotWhileReading(view) ??
    (busy ? `${name} has a choice to make first.` : undefined)
  );
}

/** It takes no action. It is worked out when it is rolled, so a wound taken meanwhile counts. */
export function calledCheck(game: Game, hero: Figure, call: Call, when: Circumstance[] = []): PlainCheck {
  const rolling = { modifiers: part('Situation', call.modifier), when };
  return checkFor(game, hero, [call.trait, ''], { kind: 'plain' }, rolling);
}
