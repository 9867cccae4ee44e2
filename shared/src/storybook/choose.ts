import { sum } from '../engine/dice.ts';
import type { Id } from '../engine/records.ts';
import { kindOf, leadOf, opensScene, quotesOf, worthOf, type Draft } from './draft.ts';

const panels = { least: 12, most: 25, scenes: 9, each: 2 };
/** Past the least number of panels, only what scores this much gets in. */
const goodEnough = 4;

export interface Choosing {
  readonly heroes: readonly Id[];
  heroOf(draft: Draft): Id | undefined;
  /** Somebody asked for it to be remembered. */
  isCaught(draft: Draft): boolean;
}

function saying(draft: Draft): string {
  const lead = leadOf(draft);
  const quotes = quotesOf(draft).map(({ text }) => text);
  return (
    quotes.join() ||
    [lead?.who, lead?.whom, lead?.words, lead?.title, lead?.newcomers?.[0]?.name, draft.picture].join()
  );
}

/** Evenly spread, with the first and the last. */
function thinned<T>(all: readonly T[], most: number): T[] {
  const kept = new Set(
    Array.from({ length: most }, (_, at) => Math.round((at * (all.length - 1)) / (most - 1))),
  );
  return all.filter((_, at) => kept.has(at));
}

/** What was caught, then the story's frame, then each hero's best, and then the best of the rest. */
export function choose(drafts: readonly Draft[], choosing: Choosing): Set<Draft> {
  const facts = drafts.map((draft) => ({
    draft,
    worth: worthOf(draft),
    sort: leadOf(draft)?.sort,
    hero: choosing.heroOf(draft),
    says: saying(draft),
    own: quotesOf(draft).length > 0,
  }));
  type Fact = (typeof facts)[number];
  const picked = new Set(facts.filter(({ draft }) => choosing.isCaught(draft)));
  const share = (hero: Id | undefined): number =>
    [...picked].filter((each) => hero && each.hero === hero).length;
  const takeBest = (among: readonly Fact[], floor: number): boolean => {
    const taken = [...picked];
    // Only heroes with something still to tell can be owed a panel.
    const owed = choosing.heroes.filter((hero) =>
      facts.some((fact) => fact.hero === hero && fact.worth >= 3 && !picked.has(fact)),
    );
    const shares = new Map<Id | undefined, number>(owed.map((hero) => [hero, share(hero)]));
    const even = sum([...shares.values()]) / Math.max(1, shares.size);
    const score = ({ worth, sort, hero, says, own }: Fact): number => {
      const alike = taken.filter((other) => other.sort === sort);
      const sameness = own ? Math.min(1.5, alike.length * 0.3) : Math.min(2.5, alike.length * 0.7);
      const stale = alike.some((other) => other.says === says) ? 6 : 0;
      return worth - sameness - stale - ((shares.get(hero) ?? even) - even);
    };
    const scored = among.flatMap((fact) => (picked.has(fact) ? [] : { fact, score: score(fact) }));
    const [best] = scored.reverse().sort((a, b) => b.score - a.score);
    if (!best || best.score < floor) return false;
    picked.add(best.fact);
    return true;
  };

  const frame = facts.filter(({ draft }) => opensScene(draft) || kindOf(draft) === 'finale');
  const ending = facts.findLast(({ draft }) =>
    draft.told.some((told) => told.ending && !told.kind && told.worth > goodEnough),
  );
  const room = Math.max(
    3,
    Math.min(panels.scenes, panels.most - 2 - picked.size - panels.each * choosing.heroes.length),
  );
  // The blow that settled a fight comes just before its end, which may be left unsaid.
  const blow = facts
    .slice(0, ending ? facts.indexOf(ending) + 1 : undefined)
    .findLast(({ draft }) => draft.told.some(({ fells }) => fells));
  for (const fact of [...thinned(frame, room), ending, blow]) if (fact) picked.add(fact);
  for (let round = 1; round <= panels.each; round++) {
    for (const hero of choosing.heroes) {
      const own = facts.filter((fact) => fact.hero === hero);
      if (share(hero) < round && (round === 1 || picked.size < panels.most))
        takeBest(own, round === 1 ? -Infinity : 0);
    }
  }
  const rest = facts.filter((fact) => !frame.includes(fact) && fact.worth >= 2);
  while (picked.size < panels.most && takeBest(rest, picked.size < panels.least ? 0.5 : goodEnough));
  return new Set([...picked].map(({ draft }) => draft));
}
