import type { Offer } from '../../engine/offer.ts';
import type { ById, Id } from '../../engine/records.ts';
import { refuseIf } from '../../engine/refusal.ts';
import { makeOffer, untaken } from '../../play/offer.ts';
import { makingRoom, rosterOf, type Roster } from '../../play/roster.ts';
import { requireChange } from '../../table/guards.ts';
import type { State } from '../../table/state.ts';

interface Hero {
  readonly id: Id;
  readonly seat: Id;
  readonly name: string;
  readonly look: readonly string[];
  /** Why they left the story, if they have. */
  readonly retired: string | null;
}

interface Heroic<Own> {
  readonly heroes: ById<Own>;
}

export function heroRoster<Game extends Heroic<Own>, Own extends Hero>(): Roster<Game, Own> {
  return rosterOf<Game, Own>({
    noun: 'hero',
    field: 'hero',
    all: (game) => game.heroes,
    nameOf: ({ name }) => name,
    seatsOf: ({ seat }) => [seat],
    hasLeft: ({ retired }) => retired !== null,
  });
}

interface Room {
  readonly heroes: number;
  readonly heroesEver: number;
}

function whyNoMoreHeroes({ heroes }: Heroic<Hero>, most: Room): string | undefined {
  const active = Object.values(heroes).filter(({ retired }) => retired === null);
  return active.length >= most.heroes ? `A table holds at most ${most.heroes} heroes.` : undefined;
}

export function roomForHero(state: State<Heroic<Hero>>, most: Room): { replaces?: Id } {
  const { heroes } = state.game;
  refuseIf('limit', whyNoMoreHeroes(state.game, most));
  const retired = Object.keys(heroes).filter((id) => heroes[id]?.retired !== null);
  return makingRoom(state, retired, most.heroesEver - (Object.keys(heroes).length - retired.length));
}

interface Ready {
  readonly playbooks: ById<{ readonly name: string }>;
  readonly readyHeroes: readonly { readonly name: string; readonly playbook: string }[];
}

export function readyHeroOffers(game: Heroic<Hero>, { playbooks, readyHeroes }: Ready, most: Room): Offer[] {
  const active = Object.values(game.heroes).filter(({ retired }) => retired === null);
  return untaken(readyHeroes, active).map((build) =>
    makeOffer(
      'new-hero',
      build.name,
      { type: 'create-hero', ...build },
      { detail: playbooks[build.playbook]?.name },
      whyNoMoreHeroes(game, most),
    ),
  );
}

export function describeHero(
  tx: {
    emit(event: { type: 'hero-described'; hero: Id; name: string; look: string[] }): void;
  },
  hero: Hero,
  intent: { name?: string | undefined; look?: readonly string[] | undefined },
): void {
  const name = intent.name ?? hero.name;
  const look = hero.look.map((old, row) => intent.look?.[row] || old);
  requireChange(
    name !== hero.name || look.some((word, row) => word !== hero.look[row]),
    'That is how they look already.',
  );
  tx.emit({ type: 'hero-described', hero: hero.id, name, look });
}
