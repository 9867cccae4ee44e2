import { drop, nothing, put, type ById } from '../../engine/records.ts';
import { remembered } from '../../engine/remembered.ts';
import { cardName } from './names.ts';
import type { BookEvent, CardWords } from './schemas.ts';

/** What people have written in the book. Who was met, and when, is read from the log instead. */
export interface BookWords {
  /** As the table may read them. */
  readonly cards: ById<CardWords>;
  /** Every card, whole. The MC's alone. */
  readonly secretCards: ById<CardWords>;
  /** Players' own lines, by `cardName` and then by seat. */
  readonly added: ById<ById<string>>;
}

export const noWords: BookWords = { cards: nothing, secretCards: nothing, added: nothing };

export const publicWords = remembered((book: BookWords): BookWords => ({ ...book, secretCards: nothing }));

export function namesOf(card: CardWords): string[] {
  return [cardName(card), ...(card.formerly ?? [])];
}

const namesIn = remembered(namesOf);

/** By `cardName`. A present name outranks a former one. */
export const byName = remembered((cards: ById<CardWords>): ReadonlyMap<string, CardWords> => {
  const found = new Map<string, CardWords>();
  for (const card of Object.values(cards)) {
    for (const [at, name] of namesIn(card).entries()) if (at === 0 || !found.has(name)) found.set(name, card);
  }
  return found;
});

export function evolveBook(book: BookWords, event: BookEvent): BookWords {
  switch (event.type) {
    case 'table.card-written': {
      const shelf = event.secret ? 'secretCards' : 'cards';
      return { ...book, [shelf]: put(book[shelf], event.card) };
    }
    case 'table.card-withdrawn':
      return { ...book, cards: drop(book.cards, event.card) };
    case 'table.card-deleted':
      return event.secret
        ? { ...book, secretCards: drop(book.secretCards, event.card) }
        : { ...book, cards: drop(book.cards, event.card), added: event.names.reduce(drop, book.added) };
    case 'table.card-added-to': {
      const { name, seat, text } = event;
      const others = drop(book.added[name] ?? {}, seat);
      return { ...book, added: { ...book.added, [name]: text ? { ...others, [seat]: text } : others } };
    }
  }
}
