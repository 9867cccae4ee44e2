import { onlooker } from '../../engine/audience.ts';
import type { Id } from '../../engine/records.ts';
import { cardName, type CardKind } from '../../table/book/names.ts';
import { view } from '../../table/fold.ts';
import { ships } from '../../table/looks/parts.ts';
import { unnumbered } from '../../table/looks/state.ts';
import type { Ruleset } from '../../table/ruleset.ts';
import type { State } from '../../table/state.ts';
import { carriersIn, thingsCarried } from '../../table/things/carried.ts';
import type { Mood, PartsLook } from '../looks/look.ts';

/** Something with a card, as everyone can see it at one moment. */
export interface Sighting {
  readonly kind: CardKind;
  readonly name: string;
  /** The figures that it is on the table. */
  readonly ids: readonly Id[];
  readonly look?: PartsLook | undefined;
  readonly backdrop?: Id | undefined;
  readonly mood?: Mood | undefined;
  readonly foe?: boolean;
  readonly holder?: string | undefined;
  readonly marks?: readonly string[];
  readonly notes?: readonly string[];
}

/**
 * By `cardName`, from an onlooker's view, so that the book can hold no secret of the game.
 * "Trooper 3" goes on the troopers' card if there are others, or `isKnown` has that card.
 */
export function sightingsIn(
  rules: Ruleset,
  state: State,
  isKnown: (name: string) => boolean,
): Map<string, Sighting> {
  const seen = view(rules, state, onlooker);
  const found = new Map<string, Sighting>();
  const add = (one: Sighting): void => {
    const same = found.get(cardName(one));
    found.set(cardName(one), same ? { ...same, ids: [...same.ids, ...one.ids], marks: [] } : one);
  };

  const { scene } = seen.story;
  if (scene && !scene.crawl) {
    const { place, title, backdrop, mood } = scene;
    add({ kind: 'place', name: place ?? title, ids: [], backdrop, mood });
  }
  const present = rules.book?.present(seen) ?? [];
  for (const { id, name, look, foe, marks, notes } of present) {
    const [sort, kind] = [
      unnumbered(name),
      ships.some((body) => body === look.body) ? 'ship' : 'person',
    ] as const;
    const crowd =
      sort !== name &&
      (isKnown(cardName({ kind, name: sort })) ||
        present.some((other) => other.id !== id && unnumbered(other.name) === sort));
    add({ kind, name: crowd ? sort : name, ids: [id], look, foe, marks, notes });
  }
  const carried = thingsCarried(rules, seen);
  const holders = carried.length > 0 ? carriersIn(rules, seen.game) : [];
  for (const { name, holder } of carried)
    add({ kind: 'thing', name, ids: [], holder: holders.find(({ id }) => id === holder)?.name });
  return found;
}
