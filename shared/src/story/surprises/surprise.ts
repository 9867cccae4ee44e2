import { pick } from '../../engine/chance.ts';
import { sum, type Random } from '../../engine/dice.ts';
import type { Mood } from '../../table/looks/schema.ts';
import type { Role, Still } from '../stage/still.ts';
import { complications } from './complications.ts';
import { people, wants } from './people.ts';
import { nearby, places } from './places.ts';
import type { Rows, World } from './rows.ts';
import { twists } from './twists.ts';

export type SurpriseKind = 'place' | 'person' | 'twist' | 'complication';

export interface Surprise {
  readonly kind: SurpriseKind;
  readonly name: string;
  /** To say aloud. */
  readonly text: string;
  /** A person's, for the MC alone. */
  readonly want?: string;
  readonly backdrop?: string;
  readonly mood?: Mood;
  /** The rows that it was made from, to be added to `offered`. */
  readonly rows: readonly string[];
}

export interface Situation {
  readonly world: World;
  /** As the MC sees it. */
  readonly still: Pick<Still, 'scene' | 'actors'>;
  /** Those that this game has, if not all. */
  readonly backdrops?: readonly string[] | undefined;
  /** Rows that have come up before, oldest first. None comes again while another fits. */
  readonly offered: readonly string[];
  /** Names that the story has already. */
  readonly known: readonly string[];
}

type Cast = Readonly<Record<string, string | undefined>>;

interface Candidate<Row> {
  readonly row: Row;
  readonly key: string;
  readonly at: readonly string[] | undefined;
  readonly weight: number;
}

const slot = /\{(\w+)\}/g;
/** These have no birthdays, and never went to school. */
const machines = /^(fighter|freighter|cruiser|saucer|rocket|speeder|boat|tank|walker|chest|crystal|door)$/;

/** Someone for each slot. Nobody hidden is ever named, since these words are read out. */
function castOf(random: Random, { actors }: Situation['still']): Cast {
  const present = actors.filter(
    ({ state, look }) =>
      state !== 'hidden' &&
      state !== 'away' &&
      state !== 'down' &&
      !('body' in look && machines.test(look.body)),
  );
  const one = (side: Role['side'], but?: string): string | undefined =>
    pick(
      random,
      present.filter((each) => each.side === side && each.name !== but),
    )?.name;
  const hero = one('hero');
  return { hero, other: one('hero', hero), friend: one('friend'), foe: one('foe') };
}

/** A row is known by how it starts, which is short to keep and outlasts the table being added to. */
function keyOf(row: string | readonly [string, ...unknown[]]): string {
  return typeof row === 'string' ? row.slice(0, 32) : row[0];
}

/** `suits` weighs a group by its backdrops, and 0 rules it out. A row about someone who is there counts double. */
function candidates<Row extends string | readonly [string, string, ...unknown[]]>(
  table: readonly Rows<Row>[],
  world: World,
  cast: Cast,
  suits: (at: readonly string[] | undefined) => number,
): Candidate<Row>[] {
  return table
    .filter(({ worlds, at }) => (worlds?.includes(world) ?? true) && suits(at) > 0)
    .flatMap(({ rows, at, worlds }) =>
      rows.flatMap((row) => {
        const slots = (typeof row === 'string' ? row : row[1]).match(slot) ?? [];
        if (slots.some((name) => cast[name.slice(1, -1)] === undefined)) return [];
        const weight = suits(at) * (slots.length > 0 ? 2 : 1) * (worlds?.length === 1 ? 2 : 1);
        return { row, key: keyOf(row), at, weight };
      }),
    );
}

/** A fresh row by weight, or else the one that came up longest ago. */
function drawn<Row>(
  random: Random,
  all: readonly Candidate<Row>[],
  offered: readonly string[],
): Candidate<Row> | undefined {
  const order = new Map(offered.map((key, index) => [key, index]));
  const fresh = all.filter(({ key }) => !order.has(key));
  if (fresh.length === 0) return all.toSorted((a, b) => (order.get(a.key) ?? 0) - (order.get(b.key) ?? 0))[0];
  let left = random(sum(fresh.map(({ weight }) => weight)));
  return fresh.find(({ weight }) => (left -= weight) <= 0);
}

/** Something that fits the scene. There is nothing only once every place or person that fits is in the story. */
export function surprise(random: Random, kind: SurpriseKind, situation: Situation): Surprise | undefined {
  const { world, still, backdrops, offered } = situation;
  // Behind a picture or an opening crawl, the backdrop says nothing of where the heroes are.
  const here = still.scene?.mood?.picture || still.scene?.crawl ? '' : (still.scene?.backdrop ?? '');
  const cast = castOf(random, still);
  const filled = (text: string): string => text.replace(slot, (_, name: string) => cast[name] ?? '');
  const local = (at?: readonly string[]): number => (at ? (at.includes(here) ? 4 : 0) : 1);
  const known = new Set(
    [...situation.known, ...still.actors.map(({ name }) => name), still.scene?.title ?? ''].map((name) =>
      name.toLowerCase(),
    ),
  );
  const isNew = ({ key }: { readonly key: string }): boolean => !known.has(key.toLowerCase());

  if (kind === 'place') {
    const reach = ([backdrop = '']: readonly string[] = []): number => {
      if (backdrops && !backdrops.includes(backdrop)) return 0;
      return backdrop === here
        ? 60
        : Object.hasOwn(nearby, here) && nearby[here]?.includes(backdrop)
          ? 20
          : 1;
    };
    const found = drawn(random, candidates(places, world, cast, reach).filter(isNew), offered);
    if (!found) return undefined;
    const [name, text, mood] = found.row;
    return { kind, name, text, backdrop: found.at?.[0] ?? here, ...(mood && { mood }), rows: [found.key] };
  }
  if (kind === 'person') {
    const who = drawn(random, candidates(people, world, cast, local).filter(isNew), offered);
    const want = drawn(random, candidates(wants, world, cast, local), offered);
    if (!who || !want) return undefined;
    const [name, text] = who.row;
    return { kind, name, text, want: `Wants ${filled(want.row)}`, rows: [who.key, want.key] };
  }
  const found = drawn(
    random,
    candidates(kind === 'twist' ? twists : complications, world, cast, local),
    offered,
  );
  return found && { kind, name: found.row[0], text: filled(found.row[1]), rows: [found.key] };
}

/** `offered`, once this one has been. */
export function afterOffering(offered: readonly string[], { rows }: Surprise): string[] {
  return [...offered.filter((key) => !rows.includes(key)), ...rows];
}
