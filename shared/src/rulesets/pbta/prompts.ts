import type { Id } from '../../engine/records.ts';
import type { State } from '../../table/state.ts';
import { fixed, type Option } from '../../play/option.ts';

// Every 2d6 game has three prompts: a player's request to roll, the MC's call for a roll, and a miss.

/** For the one who answers, and for everyone else. */
export type Words = [question: string, status: string];

interface NamedMove {
  readonly id: string;
  readonly name: string;
  readonly when: string;
}

/** `others` are the moves that the MC may ask for instead. */
export function requestOptions(others: readonly NamedMove[], justWorks: string): Option<null>[] {
  return [
    fixed('allow', 'Roll it', 'The dice decide'),
    fixed('just-works', 'It just works', justWorks),
    ...others.map(({ id, name, when }) => fixed(`change:${id}`, `Make it ${name}`, when, id)),
    fixed('cancel', 'Never mind', 'Nothing is rolled'),
  ];
}

export const callOptions = [fixed('cancel', 'Not now', 'Nothing is rolled')];
export const missOptions = [fixed('aloud', 'I said it aloud', 'Nothing changes on the table')];

export function requestWords(name: string, move: string): Words {
  return [`${name} wants to ${move}`, `${name} is asking the MC to ${move}`];
}

export function callWords(name: string, move: string): Words {
  return [`The MC asks you to ${move}`, `${name} is about to ${move}`];
}

export function missWords(name: string, move: string): Words {
  return [`${name} missed ${move}. Your move!`, `The MC is deciding what happens to ${name}`];
}

export function whySittingOut({ table }: State, hero: { id: Id; name: string }): string | undefined {
  return table.sittingOut.includes(hero.id) ? `${hero.name} is sitting out.` : undefined;
}

export function whyListening({ story }: State): string | undefined {
  return story.scene?.reading ? 'Listen to the MC first.' : undefined;
}
