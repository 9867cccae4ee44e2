import type { Viewer } from '../engine/audience.ts';
import type { ById, Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import { find, findSeat, requireMc } from '../table/guards.ts';
import type { Transaction } from '../table/ruleset.ts';
import { isTold, teller, viewerOf, type State } from '../table/state.ts';

type Acting<Game> = Pick<Transaction<Game>, 'state' | 'actor'>;

/** Where a game keeps its characters, and whose they are. */
export interface Characters<Game, Character> {
  /** What one is called in a refusal. */
  readonly noun: string;
  /** The field in which an intent names one. */
  readonly field: string;
  all(game: Game): ById<Character>;
  nameOf(one: Character): string;
  /** The seats that play them. With none, they are the MC's. */
  seatsOf(one: Character, game: Game): readonly Id[];
  hasLeft?(one: Character): boolean;
  /** What anyone else is told, where the game has better words than the usual ones. */
  notYours?(one: Character): string;
}

export interface Roster<Game, Character> extends Characters<Game, Character> {
  /** As they stand now, which is later than any copy taken before an `emit`. */
  find(tx: Acting<Game>, id: Id): Character;
  /** The same, for an actor who may play them. The MC may play anyone. */
  own(tx: Acting<Game>, id: Id): Character;
}

export function holdsSeat(viewer: Viewer, seats: readonly Id[]): boolean {
  return viewer.role !== 'watcher' && viewer.seat !== null && seats.includes(viewer.seat);
}

export function rosterOf<Game, Character>(characters: Characters<Game, Character>): Roster<Game, Character> {
  const { noun, all, nameOf, seatsOf, hasLeft, notYours } = characters;
  const present = (tx: Acting<Game>, id: Id): Character => {
    const one = find(all(tx.state.game), id, noun);
    return hasLeft?.(one) ? refuse('retired', `${nameOf(one)} has left the story.`) : one;
  };
  return {
    ...characters,
    find: present,
    own(tx, id) {
      const one = present(tx, id);
      const mayPlay = tx.actor.role === 'mc' || holdsSeat(viewerOf(tx.actor), seatsOf(one, tx.state.game));
      return mayPlay ? one : refuse('not-allowed', notYours?.(one) ?? `${nameOf(one)} is not yours to play.`);
    },
  };
}

/** The seat that a character is being made for or handed to. Only the MC may name someone else's. */
export function seatFor(tx: Acting<unknown>, id: Id = tx.actor.id): Id {
  if (id !== tx.actor.id) requireMc(tx);
  const seat = findSeat(tx.state.table, id);
  return seat.role === 'watcher' ? refuse('not-allowed', `${seat.name} is only watching.`) : seat.id;
}

/**
 * Those who have left stay in the game, up to `most` of them. After that, a newcomer replaces the earliest whom nothing
 * else points to. The log, and so the book and the storybook, still have them.
 */
export function makingRoom(state: State, gone: readonly Id[], most: number): { replaces?: Id } {
  if (gone.length < most) return {};
  const rest = JSON.stringify([state.game, state.story], (key, value) =>
    gone.includes(key) ? undefined : value,
  );
  const replaces = gone.find((id) => !rest.includes(`"${id}"`));
  return replaces
    ? { replaces }
    : refuse(
        'limit',
        'This table is full of heroes who have left. Have the earliest put down what they carry.',
      );
}

export function whySittingOut({ table }: State, hero: { id: Id; name: string }): string | undefined {
  return table.sittingOut.includes(hero.id) ? `${hero.name} is sitting out.` : undefined;
}

export function whyListening({ table, story }: State): string | undefined {
  return story.scene?.reading ? `Listen to ${teller(table, 'the')} first.` : undefined;
}

/** The storyteller gives one go at a time. A person in the MC's seat leaves that to the table's manners. */
export function whyNotTheirGo(
  { table, story: { ask } }: State,
  hero: { id: Id; name: string },
): string | undefined {
  return isTold(table) && (ask?.who !== hero.id || ask.deed) ? `Wait for ${hero.name}’s go.` : undefined;
}
