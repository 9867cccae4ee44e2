import type { ById, Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Transaction } from '../../table/ruleset.ts';
import { find, requireChange } from '../../table/guards.ts';

interface Hero {
  readonly id: Id;
  readonly seat: Id;
  readonly name: string;
  readonly look: readonly string[];
  /** Why they left the story, if they have. */
  readonly retired: string | null;
}

type Cast<Own extends Hero> = Pick<Transaction<{ readonly heroes: ById<Own> }>, 'state' | 'actor'>;

/** The hero as they stand now, which is later than any copy taken before an `emit`. */
export function heroOf<Own extends Hero>(tx: Cast<Own>, id: Id): Own {
  const hero = find(tx.state.game.heroes, id, 'hero');
  return hero.retired ? refuse('retired', `${hero.name} has left the story.`) : hero;
}

export function ownHero<Own extends Hero>(tx: Cast<Own>, id: Id): Own {
  const hero = heroOf(tx, id);
  if (hero.seat !== tx.actor.id && tx.actor.role !== 'mc')
    refuse('not-allowed', `${hero.name} is someone else’s hero.`);
  return hero;
}

export function describeHero(
  tx: Cast<Hero> & {
    emit(event: { type: 'hero-described'; hero: Id; name: string; look: string[] }): void;
  },
  intent: { hero: Id; name?: string | undefined; look?: readonly string[] | undefined },
): void {
  const hero = ownHero(tx, intent.hero);
  const name = intent.name ?? hero.name;
  const look = hero.look.map((old, row) => intent.look?.[row] || old);
  requireChange(
    name !== hero.name || look.some((word, row) => word !== hero.look[row]),
    'That is how they look already.',
  );
  tx.emit({ type: 'hero-described', hero: hero.id, name, look });
}
