import { limits } from '../../engine/limits.ts';
import type { Id } from '../../engine/records.ts';
import { nameKey } from '../looks/state.ts';
import type { Overview } from '../ruleset.ts';
import type { State } from '../state.ts';
import type { Who } from './schemas.ts';
import type { Carrier } from './state.ts';

type Rules = Pick<Overview, 'cast' | 'pockets'>;
type Seen = Pick<State, 'story' | 'game'>;

export interface Carried {
  readonly name: string;
  /** Without one, it lies with the party, and anyone may pick it up. */
  readonly holder?: Id;
  /** For one that lies with the party because its carrier has gone. */
  readonly leftBy?: Who;
  /** Its key in `story.things`, unless the game keeps it. */
  readonly record?: Id;
}

export function carriersIn(rules: Rules, game: unknown): Carrier[] {
  return (
    rules.pockets?.carriers?.(game) ??
    rules.cast(game).map(({ id, name, seat, retired }) => ({ id, name, seats: [seat], gone: retired }))
  );
}

/** Every treasure that the party has, whether the game or the story keeps it. Two of a kind are two entries. */
export function thingsCarried(rules: Rules, { story, game }: Seen): Carried[] {
  const { items, carriers: ownCarriers } = rules.pockets ?? {};
  const stored = Object.values(story.things ?? {});
  if (!items && stored.length === 0) return [];
  const carriers = carriersIn(rules, game);
  const placeOf = ({ id, name }: Who): Pick<Carried, 'holder' | 'leftBy'> => {
    // Figures are mustered afresh for each battle, so they are known again by name.
    const carrier =
      carriers.find((each) => each.id === id) ?? (ownCarriers && carriers.find((each) => each.name === name));
    return carrier && !carrier.gone
      ? { holder: carrier.id }
      : { leftBy: { id, name: carrier?.name ?? name } };
  };
  return [
    ...carriers.flatMap((one) => items?.of(game, one.id).map((name) => ({ name, ...placeOf(one) })) ?? []),
    ...stored.map(({ id, name, holder }) => ({ name, record: id, ...(holder && placeOf(holder)) })),
  ];
}

/** The newest of that name in one place. The very spelling wins, so "Crystal" is not taken for "Crystals". */
export function thingCalled(things: readonly Carried[], name: string, holder?: Id): Carried | undefined {
  const there = things.filter((thing) => thing.holder === holder);
  return (
    there.findLast((thing) => thing.name === name) ??
    there.findLast((thing) => nameKey(thing.name) === nameKey(name))
  );
}

export function whyHandsFull(things: readonly Carried[], { id, name }: Who): string | undefined {
  return things.filter(({ holder }) => holder === id).length >= limits.thingsCarried
    ? `${name} carries ${limits.thingsCarried} things, and has no room for more.`
    : undefined;
}

export function moneyOf({ pockets }: Rules, { story, game }: Seen, carrier: Id): number {
  return pockets?.purse?.of(game, carrier) ?? story.purses?.[carrier] ?? 0;
}
