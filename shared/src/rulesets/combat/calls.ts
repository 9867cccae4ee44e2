import type { Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import { refuse, refuseIf } from '../../engine/refusal.ts';
import { listed } from '../../engine/words.ts';
import { closeWhere, type Asked, type Closing, type Holding } from '../../play/asking.ts';
import { callWords } from '../../play/narration.ts';
import type { Words } from '../../play/prompts.ts';
import type { State } from '../../table/state.ts';

// The GM asks one hero or several for a roll. Each gets a prompt of their own, and each game says how it is rolled.

/** The GM's words head a prompt on a phone, so they are kept short. */
export const longestReason = 120;

export type CallEvent =
  | {
      readonly type: 'roll-called';
      readonly heroes: readonly Id[];
      readonly roll: string;
      readonly text: string;
    }
  | { readonly type: 'roll-declined'; readonly who: Id; readonly roll: string };

export function whyNotWhileReading({ story }: State): string | undefined {
  return story.scene?.reading ? 'Rolls wait until you tap Done reading.' : undefined;
}

/** Whom a call reaches. Naming nobody asks all of the `party` who can roll, and naming someone who cannot is refused. */
export function calledOn<Hero>(
  named: readonly Hero[],
  party: readonly Hero[],
  whyNot: (hero: Hero) => string | undefined,
): Hero[] {
  for (const hero of named) refuseIf('cannot-act', whyNot(hero));
  const able = named.length > 0 ? [...new Set(named)] : party.filter((hero) => !whyNot(hero));
  const [why = 'There is nobody to ask until a hero joins.'] = party.map(whyNot);
  return able.length > 0 ? able : refuse('cannot-act', why);
}

/** A roll that was asked for in one scene means nothing in the next. */
export function lapseCalls(tx: Holding<Asked & { readonly kind: string }> & Closing): void {
  closeWhere(tx, ({ kind }) => kind === 'call');
}

/** The question names the hero, since one seat may play several. */
export function askedToRoll(name: string, roll: string, reason = '', briefly = roll): Words {
  const [, status] = callWords(name, `roll ${briefly}`);
  return [`The MC asks ${name} to roll ${roll}${reason && `: “${reason}”`}`, status];
}

export function callLine(event: CallEvent, nameOf: (who: Id) => string): Line {
  if (event.type === 'roll-declined')
    return { text: `${nameOf(event.who)} does not roll ${event.roll}.`, icon: 'cancel' };
  const { heroes, roll, text } = event;
  const [question] = askedToRoll(listed(heroes.map(nameOf)), roll, text);
  return { text: text ? question : `${question}.`, icon: 'dice' };
}
