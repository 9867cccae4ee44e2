import { listed } from '@cantina/shared/engine/words.ts';

const mostNamed = 6;

/** Reads "Ana, Ben and 4 more". */
export function someOf(names: readonly string[]): string {
  const more = names.length - mostNamed;
  return listed(more > 1 ? [...names.slice(0, mostNamed), `${more} more`] : names);
}

export function namesOf(holders: readonly { readonly name: string }[]): string {
  return someOf(holders.map(({ name }) => name));
}

export function have({ length }: readonly unknown[]): string {
  return length === 1 ? 'has' : 'have';
}
