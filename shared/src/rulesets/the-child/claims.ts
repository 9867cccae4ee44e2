import { nameOf, type Game, type Hero } from './game.ts';
import { maturing } from './playbooks.ts';
import type { Claim } from './schemas.ts';
import { stats } from './terms.ts';

/** Something that a player says has happened, and that the MC confirms. */
export interface Claimable {
  readonly claim: Claim;
  readonly label: string;
  readonly detail: string;
  readonly icon: string;
}

export function claimsOf(game: Game, hero: Hero): Claimable[] {
  const growing = hero.maturing.flatMap((condition): Claimable[] => {
    const terms = maturing[condition];
    if (!terms || hero.matured.includes(condition)) return [];
    const detail = `+1 ${stats[terms.stat].name}, up to +2`;
    return [
      {
        claim: { kind: 'maturing', condition },
        label: `It happened: ${terms.when}`,
        detail,
        icon: 'maturing',
      },
    ];
  });
  const repaid = hero.debts.map(({ id, to, what }): Claimable => ({
    claim: { kind: 'debt', debt: id },
    label: `I have repaid ${nameOf(game, to)}`,
    detail: what,
    icon: 'debt',
  }));
  const misled: Claimable = {
    claim: { kind: 'insight-failed' },
    label: 'I followed the advice, and it went wrong',
    detail: 'Mark experience',
    icon: 'insight',
  };
  return [...growing, ...repaid, ...(hero.insight ? [misled] : [])];
}

function keyOf(claim: Claim): string {
  if (claim.kind === 'insight-failed') return claim.kind;
  return `${claim.kind}:${claim.kind === 'debt' ? claim.debt : claim.condition}`;
}

export function findClaim(game: Game, hero: Hero, claim: Claim): Claimable | undefined {
  return claimsOf(game, hero).find((each) => keyOf(each.claim) === keyOf(claim));
}

export function isClaimed(game: Game, hero: Hero, claim: Claim): boolean {
  return Object.values(game.prompts).some(
    (prompt) => prompt.kind === 'claim' && prompt.hero === hero.id && keyOf(prompt.claim) === keyOf(claim),
  );
}
