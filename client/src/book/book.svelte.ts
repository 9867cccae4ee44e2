import type { Card } from '@cantina/shared/story/book/card.ts';
import type { Live } from '../connection/live.svelte.ts';
import { useLive } from '../table/context.svelte.ts';
import { messageOf } from '../ui/notices.svelte.ts';

const restMs = 250;

/** The book as this seat last fetched it. */
class Book {
  cards = $state.raw<readonly Card[]>([]);
  loaded = $state(false);
  problem = $state<string>();
  private wanted: string | undefined;
  private fetching = false;

  constructor(private readonly live: Live) {}

  /** One request at a time, and one more if the table has moved on meanwhile. */
  async refresh(moment: string): Promise<void> {
    if (moment === this.wanted) return;
    this.wanted = moment;
    if (this.fetching) return;
    this.fetching = true;
    for (let asked = ''; asked !== this.wanted;) {
      asked = this.wanted;
      try {
        this.cards = (await this.live.api.get<{ cards: Card[] }>('/book')).cards;
        [this.loaded, this.problem] = [true, undefined];
      } catch (error) {
        this.problem = messageOf(error);
      }
      await new Promise((rested) => setTimeout(rested, restMs));
    }
    this.fetching = false;
  }
}

const books = new WeakMap<Live, Book>();

/** The book, kept fresh for as long as the calling component lives. */
export function useBook(): Pick<Book, 'cards' | 'loaded' | 'problem'> {
  const live = useLive();
  const book = books.get(live) ?? new Book(live);
  books.set(live, book);
  // Every entry that this seat may see adds to its feed, even one with no line.
  $effect(() => void book.refresh(`${live.state.is} ${live.feed.at(-1)?.id}`));
  return book;
}
