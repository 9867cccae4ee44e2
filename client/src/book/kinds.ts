import { loosely } from '@cantina/shared/engine/words.ts';
import type { Card } from '@cantina/shared/story/book/card.ts';
import type { CardKind } from '@cantina/shared/table/book/names.ts';
import type { SentTableIntent } from '@cantina/shared/table/intents.ts';

export const kinds: Record<CardKind, { one: string; many: string; icon: string; first: string }> = {
  person: { one: 'Person', many: 'People', icon: 'npc', first: 'First met' },
  place: { one: 'Place', many: 'Places', icon: 'scene', first: 'First visit' },
  thing: { one: 'Treasure', many: 'Treasures', icon: 'treasure', first: 'Found' },
  ship: { one: 'Ship', many: 'Ships', icon: 'ship', first: 'First seen' },
  thread: { one: 'Thread', many: 'Threads', icon: 'thread', first: 'Opened' },
};

/** Where things stand with it, in a few words. */
export function standingOf({ kind, here, holder, last, done }: Card): string {
  if (kind === 'thread') return done ? 'Tied up' : 'Still open';
  if (!last) return kind === 'person' ? 'Not met yet' : kind === 'thing' ? 'Not found yet' : 'Not seen yet';
  if (kind === 'thing') return here ? `With ${holder ?? 'the party'}` : 'Gone';
  return here ? (kind === 'place' ? 'We are here' : 'Here now') : `Seen in session ${last.session}`;
}

/** Those that hold every word typed. Names that match come first, and then whatever was seen most lately. */
export function found(cards: readonly Card[], typed: string): Card[] {
  const words = loosely(typed).replace(/['’]/g, '').split(' ').filter(Boolean);
  const holds = (...texts: (string | undefined)[]): boolean => {
    const all = loosely(texts.join(' ')).replace(/['’]/g, '');
    return words.every((word) => all.includes(word));
  };
  const rank = ({ here, last, done }: Card): number => (done ? -1 : here ? Infinity : (last?.session ?? 0));
  const sorted = cards.toReversed().sort((a, b) => Number(rank(b) > rank(a)) - Number(rank(b) < rank(a)));
  if (words.length === 0) return sorted;
  const byName = sorted.filter(({ name }) => holds(name));
  const byWords = sorted.filter(({ name, line, secret, holder, marks, added, happenings }) =>
    holds(name, line, secret, holder, ...marks, ...[...added, ...happenings].map(({ text }) => text)),
  );
  return [...new Set([...byName, ...byWords])];
}

type Writing = Extract<SentTableIntent, { type: 'write-card' }>;

/** Whatever `change` leaves out stays as it is, so that two tabs do not undo each other's words. */
export function rewriting({ id: card, kind, name, shown }: Card, change: Partial<Writing>): Writing {
  return { type: 'write-card', card, kind, name, shown, ...change };
}
