import { loosely } from '../../engine/words.ts';
import { nameKey } from '../looks/state.ts';

export const cardKinds = ['person', 'place', 'thing', 'ship', 'thread'] as const;
export type CardKind = (typeof cardKinds)[number];

/** What ties a card to the table. People and ships share their names, as a game may not tell them apart. */
export function cardName({ kind, name }: { readonly kind: CardKind; readonly name: string }): string {
  const words = nameKey(name).slice('name:'.length);
  return `${kind === 'ship' ? 'person' : kind}:${words || loosely(name)}`;
}
