import { loosely } from '../engine/words.ts';

/** Someone who has a seat, as the door describes them. */
export interface Known {
  readonly name: string;
  /** Such as "Sela Voon the Jedi". */
  readonly characters: readonly string[];
}

/** Who may be meant by a typed name: their own, with or without its number, or else a hero's. */
export function answeringTo<T extends Known>(typed: string, people: readonly T[]): T[] {
  const wanted = loosely(typed);
  const named = people.filter(({ name }) =>
    [name, name.replace(/ \(\d+\)$/, '')].map(loosely).includes(wanted),
  );
  if (named.length > 0) return named;
  return people.filter(({ characters }) =>
    characters.some((each) => `${loosely(each)} the `.startsWith(`${wanted} the `)),
  );
}
