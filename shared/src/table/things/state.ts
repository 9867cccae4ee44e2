import type { Event } from '../../engine/entry.ts';
import { drop, keep, put, type ById, type Id } from '../../engine/records.ts';
import type { HeroNoteEvent, ThingStoryEvent, Who } from './schemas.ts';

/** Someone who can carry things. */
export interface Carrier extends Who {
  /** The seats that play them. */
  readonly seats: readonly Id[];
  /** Out of the story, so what they had lies with the party. */
  readonly gone: boolean;
}

export interface Money {
  /** The word for one, and for several. */
  readonly one: string;
  readonly many: string;
  /** The sums that people are likely to want. */
  readonly usual: readonly number[];
  readonly most: number;
}

/** A value that a game's own rules use, and so keep. The event that sets it is not narrated. */
interface InGame<Game, Value> {
  of(game: Game, carrier: Id): Value;
  set(carrier: Id, value: Value): Event;
}

/** Where a game differs from the usual, which is that the cast carries, the story keeps count, and there is no money. */
export interface Pockets<Game = unknown> {
  carriers?(game: Game): Carrier[];
  readonly money?: Money;
  readonly items?: InGame<Game, readonly string[]>;
  readonly purse?: InGame<Game, number>;
}

export interface StoredThing {
  readonly id: Id;
  readonly name: string;
  /** Without one, it lies with the party. */
  readonly holder?: Who;
}

export interface Belongings {
  /** Read these through `thingsCarried`, and the purses through `moneyOf`. */
  readonly things?: ById<StoredThing>;
  readonly purses?: ById<number>;
}

/** What one seat wrote about one character. It stays with its writer when the character changes seats. */
export interface HeroNote {
  readonly character: Id;
  readonly seat: Id;
  readonly text: string;
}

export function evolveBelongings<Story extends Belongings>(story: Story, event: ThingStoryEvent): Story {
  if (event.type === 'story.things-left') return story;
  if (event.type === 'story.money-moved') {
    if (event.inGame) return story;
    const changed = [event.from, event.to].flatMap((purse) =>
      purse ? [[purse.id, purse.has] as const] : [],
    );
    return { ...story, purses: keep({ ...story.purses, ...Object.fromEntries(changed) }, (has) => has > 0) };
  }
  const rest = drop(story.things ?? {}, event.removed ?? '');
  if (event.type === 'story.thing-lost' || !event.added) return { ...story, things: rest };
  const { added: id, name, to: holder } = event;
  return { ...story, things: put(rest, { id, name, ...(holder && { holder }) }) };
}

export function noteKey(character: Id, seat: Id): string {
  return `${character}:${seat}`;
}

export function withHeroNote(
  notes: ById<HeroNote>,
  { character, seat, text }: HeroNoteEvent,
): ById<HeroNote> {
  const key = noteKey(character, seat);
  return text ? { ...notes, [key]: { character, seat, text } } : drop(notes, key);
}

export function heroNotesOf(notes: ById<HeroNote>, seat: Id | null): ById<HeroNote> {
  return keep(notes, (note) => note.seat === seat);
}
