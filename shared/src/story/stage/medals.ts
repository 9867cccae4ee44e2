import type { Beat, Effort } from '../../engine/beat.ts';
import { sum } from '../../engine/dice.ts';
import type { Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import { counted, sentence } from '../../engine/words.ts';

export interface Medal {
  readonly hero: Id;
  readonly title: string;
  readonly icon: string;
  /** What it is for, as a sentence. */
  readonly deed: string;
  /** The scene that it was won in, if it was won in one. */
  readonly scene?: string | undefined;
}

interface Honour {
  readonly title: string;
  readonly icon: string;
  /** What doing it once is worth, against the other honours. */
  readonly worth: number;
  /** How many times this line shows the hero doing it. */
  readonly count: (line: Line, hero: Id) => number;
  /** `lines` are those that counted. */
  readonly deed: (count: number, lines: readonly Line[]) => string;
}

const times = (count: number): string => ['', '', ' twice'][count] ?? ` ${count} times`;
const some = (count: number, thing: string): string => (count === 1 ? `a ${thing}` : counted(count, thing));

function did(kind: Beat['kind']): Honour['count'] {
  return ({ beat }, hero) => Number(beat?.kind === kind && 'who' in beat && beat.who === hero);
}

/** Making amends plays the same beat, and is no refusal. */
function resisted(line: Line, hero: Id): number {
  return line.icon === 'peace' ? 0 : did('resist')(line, hero);
}

function managed(how: Effort): Honour['count'] {
  return ({ beat, tone }, hero) =>
    Number(
      beat?.kind === 'try' && beat.who === hero && beat.how === how && (tone === 'good' || tone === 'mixed'),
    );
}

function toppled({ beat }: Line, hero: Id): number {
  if (beat?.kind === 'fall') return Number(beat.by === hero);
  return beat?.kind === 'strike' && beat.who === hero ? (beat.count ?? 0) : 0;
}

function fought(line: Line, hero: Id): number {
  const { beat, dice } = line;
  return (
    managed('fight')(line, hero) +
    Number(beat?.kind === 'strike' && beat.who === hero && !beat.missed && dice?.luck !== undefined)
  );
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
  honour('Heart of Light', 'resist', 12, resisted, (n) => `Said no to the Dark Side${times(n)}.`),
  honour('True Friend', 'aid', 7, did('help'), (n) => `Helped out a friend${times(n)}.`),
  honour('Champion', 'battle', 3.5, toppled, (n) => `Toppled ${some(n, 'foe')}.`),
  honour('Treasure Keeper', 'gadget', 6, did('treasure'), (n, [first]) =>
    sentence(
      `Came away with ${n === 1 && first?.beat?.kind === 'treasure' ? `a treasure: ${first.beat.what}` : counted(n, 'treasure')}`,
    ),
  ),
  honour('Way Finder', 'open-door', 6, did('open'), (n) => `Opened ${some(n, 'locked door')}.`),
  honour('Silent Shadow', 'sneak', 6, did('sneak'), (n) => `Sneaked past unseen${times(n)}.`),
  honour('Never Give Up', 'heal', 6, did('rise'), (n) => `Went down, and got up again${times(n)}.`),
  honour('Daredevil', 'stunt', 4, managed('stunt'), (n) => `Pulled off something daring${times(n)}.`),
  honour('Clever Hands', 'fix', 4, managed('fix'), (n) => `Found the clever fix${times(n)}.`),
  honour('Silver Tongue', 'negotiate', 4, managed('talk'), (n) => `Found the right words${times(n)}.`),
  honour('Sharp Eyes', 'read', 4, managed('sense'), (n) => `Saw what was really going on${times(n)}.`),
  honour('Fearless', 'fight', 3, fought, (n) => `Stood and fought${times(n)}.`),
  honour('Tough Cookie', 'armour', 2, did('hurt'), (n) => `Took ${some(n, 'knock')} for the team.`),
  honour('Brave Try', 'dice', 0.5, did('try'), (n) => `Dared to have a go${times(n)}.`),
];

/** A foe whose fall names nobody fell to whoever struck them last. One who got up again was not toppled that time. */
function credited(lines: readonly Line[]): Line[] {
  const strikers = new Map<Id | undefined, Id | undefined>();
  const lastTurns = new Map(
    lines.flatMap(({ beat }, at) => (beat?.kind === 'fall' || beat?.kind === 'rise' ? [[beat.who, at]] : [])),
  );
  return lines.map((line, at) => {
    const { beat, tally } = line;
    if (beat?.kind === 'strike' && !beat.missed) strikers.set(beat.whom, beat.who);
    if (beat?.kind !== 'fall') return line;
    const counts = tally !== undefined && lastTurns.get(beat.who) === at;
    return { ...line, beat: { ...beat, by: counts ? (beat.by ?? strikers.get(beat.who)) : undefined } };
  });
}

/** A treasure counts for whoever still has it, however they came by it. */
function keptToTheEnd(told: readonly Line[]): Line[] {
  const lines = [...told];
  for (const [at, line] of told.entries()) {
    const { beat } = line;
    if (beat?.kind !== 'hand' && beat?.kind !== 'part-with') continue;
    const { who, what } = beat;
    const got = lines.findLastIndex(
      ({ beat: old }, index) =>
        index < at && old?.kind === 'treasure' && old.who === who && old.what === what,
    );
    if (lines[got]) lines[got] = { ...lines[got], beat: undefined };
    if (beat.kind === 'hand') lines[at] = { ...line, beat: { kind: 'treasure', who: beat.whom, what } };
  }
  return lines;
}

function sceneOf(deeds: readonly Line[], lines: readonly Line[]): string | undefined {
  const [done, titles] = [new Set(deeds), new Set<string | undefined>()];
  let title: string | undefined;
  for (const line of lines) {
    if (done.has(line)) titles.add(title);
    if (line.chapter?.kind === 'scene') title = line.chapter.title;
  }
  return titles.size === 1 ? [...titles][0] : undefined;
}

/** One medal for each hero. The best claims are settled first, and a medal is shared only by someone who has no other. */
export function medalsFor(heroes: readonly Id[], told: readonly Line[]): Medal[] {
  const lines = credited(keptToTheEnd(told));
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
    if (!claim) return { hero, title: 'One of the Team', icon: 'allies', deed: 'Was part of the adventure.' };
    const { title, icon, count, deed } = claim.each;
    const deeds = lines.filter((line) => count(line, hero) > 0);
    return { hero, title, icon, deed: deed(claim.count, deeds), scene: sceneOf(deeds, lines) };
  });
}
