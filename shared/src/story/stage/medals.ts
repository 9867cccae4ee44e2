import type { Beat, Effort } from '../../engine/beat.ts';
import { sum } from '../../engine/dice.ts';
import type { Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import { counted } from '../../engine/words.ts';

export interface Medal {
  readonly hero: Id;
  readonly title: string;
  readonly icon: string;
  /** What it is for, as a sentence. */
  readonly deed: string;
}

interface Honour {
  readonly title: string;
  readonly icon: string;
  /** What doing it once is worth, against the other honours. */
  readonly worth: number;
  /** How many times this line shows the hero doing it. */
  count(line: Line, hero: Id): number;
  deed(count: number): string;
}

const times = (count: number): string => ['', '', ' twice'][count] ?? ` ${count} times`;

function did(kind: Beat['kind']): Honour['count'] {
  return ({ beat }, hero) => Number(beat?.kind === kind && 'who' in beat && beat.who === hero);
}

function managed(how: Effort): Honour['count'] {
  return ({ beat, tone }, hero) =>
    Number(beat?.kind === 'try' && beat.who === hero && beat.how === how && tone !== 'bad');
}

function toppled({ beat }: Line, hero: Id): number {
  if (beat?.kind === 'fall') return Number(beat.by === hero);
  return beat?.kind === 'strike' && beat.who === hero ? (beat.count ?? 0) : 0;
}

function honour(
  title: string,
  icon: string,
  worth: number,
  count: Honour['count'],
  deed: Honour['deed'],
): Honour {
  return { title, icon, worth, count, deed };
}

const honours: readonly Honour[] = [
  honour('Heart of Light', 'resist', 12, did('resist'), (n) => `Said no to the Dark Side${times(n)}.`),
  honour('True Friend', 'aid', 7, did('help'), (n) => `Helped out a friend${times(n)}.`),
  honour('Champion', 'battle', 3.5, toppled, (n) => `Toppled ${counted(n, 'foe')}.`),
  honour('Treasure Keeper', 'gadget', 6, did('treasure'), (n) => `Came away with ${counted(n, 'treasure')}.`),
  honour('Way Finder', 'open-door', 6, did('open'), (n) => `Opened ${counted(n, 'locked door')}.`),
  honour('Silent Shadow', 'sneak', 6, did('sneak'), (n) => `Sneaked past unseen${times(n)}.`),
  honour('Never Give Up', 'heal', 6, did('rise'), (n) => `Went down, and got up again${times(n)}.`),
  honour('Daredevil', 'stunt', 4, managed('stunt'), (n) => `Pulled off something daring${times(n)}.`),
  honour('Clever Hands', 'fix', 4, managed('fix'), (n) => `Found the clever fix${times(n)}.`),
  honour('Silver Tongue', 'negotiate', 4, managed('talk'), (n) => `Found the right words${times(n)}.`),
  honour('Sharp Eyes', 'read', 4, managed('sense'), (n) => `Saw what was really going on${times(n)}.`),
  honour('Fearless', 'fight', 3, managed('fight'), (n) => `Stood and fought${times(n)}.`),
  honour('Tough Cookie', 'armour', 2, did('hurt'), (n) => `Took ${counted(n, 'knock')} for the team.`),
  honour('Brave Try', 'dice', 0.5, did('try'), (n) => `Dared to have a go${times(n)}.`),
];

/** One medal for each hero. The best claims are settled first, and a medal is shared only by someone who has no other. */
export function medalsFor(heroes: readonly Id[], lines: readonly Line[]): Medal[] {
  const claims = heroes
    .flatMap((hero) =>
      honours.map((each) => ({ hero, each, count: sum(lines.map((line) => each.count(line, hero))) })),
    )
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.each.worth * Math.sqrt(b.count) - a.each.worth * Math.sqrt(a.count));
  const settled: typeof claims = [];
  for (const claim of claims) {
    if (!settled.some(({ hero, each }) => hero === claim.hero || each === claim.each)) settled.push(claim);
  }
  return heroes.map((hero) => {
    const claim = [...settled, ...claims].find((each) => each.hero === hero);
    return claim
      ? { hero, title: claim.each.title, icon: claim.each.icon, deed: claim.each.deed(claim.count) }
      : { hero, title: 'One of the Team', icon: 'allies', deed: 'Was there at the end.' };
  });
}
