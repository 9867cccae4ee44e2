import { sum } from '../engine/dice.ts';
import { cancelledIn, type FeedItem, type Line } from '../engine/line.ts';
import { counted, listed, tidy } from '../engine/words.ts';
import type { CastMember, RecapLook } from '../table/ruleset.ts';
import type { Timeline } from '../table/timeline.ts';
import { retold, readOut, scenesOf, type RecapScene } from './scenes.ts';
import { answersTemptation, temptationsOf, type RecapTemptation } from './temptations.ts';

export interface RecapHero {
  readonly name: string;
  readonly kind: string;
  readonly retired: boolean;
  readonly bestMoment: string | null;
}

export interface Luck {
  readonly name: string;
  readonly rolls: number;
  /** The mean rank of their dice, from 0 to 100. Ordinary dice come to 50. */
  readonly score: number;
}

export interface Tally {
  readonly label: string;
  readonly count: number;
}

/** All but its look is plain text, and all of it is public: secrets and chat are left out, whoever asks. */
export interface Recap {
  readonly title: string;
  readonly game: string;
  readonly look?: RecapLook;
  /** When the table opened, and when its story last moved. Null for an empty log. */
  readonly dates: { readonly from: number; readonly to: number } | null;
  readonly sessions: number;
  readonly crawl: { readonly title: string; readonly paragraphs: readonly string[] };
  readonly scenes: readonly RecapScene[];
  readonly scenesLeftOut: number;
  readonly heroes: readonly RecapHero[];
  readonly temptations: readonly RecapTemptation[];
  readonly temptationsLeftOut: number;
  readonly tallies: readonly Tally[];
  /** The luckiest first. */
  readonly luck: readonly Luck[];
}

const most = { temptations: 10, namesInCrawl: 6 };

/** As `linesInEffect`, but item by item: dates and temptations need to know where a line came from. */
function publicItems(feed: readonly FeedItem[]): FeedItem[] {
  const cancelled = cancelledIn(feed);
  return feed.map(({ id, at, lines }) => ({
    id,
    at,
    lines: lines.filter((line) => (line.firm || !cancelled.has(id)) && !line.secret && !line.chat),
  }));
}

function composeCrawl(
  cast: readonly CastMember[],
  lines: readonly Line[],
  temptations: readonly RecapTemptation[],
): string[] {
  if (cast.length === 0) return ['All is quiet. Somewhere out there, a story is waiting for its heroes.'];
  const names = cast.slice(0, most.namesInCrawl).map(({ name, kind }) => `${name} the ${kind}`);
  if (cast.length > names.length) names.push(counted(cast.length - names.length, 'more friend'));
  const battles = lines.filter((line) => line.chapter?.kind === 'battle').length;
  const perils = lines.filter((line) => line.chapter?.kind === 'hard-move').length;
  const resisted = temptations.filter(({ ending }) => ending === 'resisted').length;
  const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;
  const trials = [
    ...(battles > 0 ? [`fought ${battles === 1 ? 'a battle' : `${battles} battles`}`] : []),
    ...(perils > 0 ? [`landed in deep trouble ${times(perils)}`] : []),
    ...(resisted > 0 ? [`stood firm against temptation ${times(resisted)}`] : []),
  ];
  return [
    `Trouble was stirring, and the call went out for heroes. ${listed(names)} answered.`,
    trials.length > 0 ? `They ${listed(trials)}. This is their story…` : 'This is how their story starts…',
  ];
}

/** Temptations have their own part of the recap, so a deed comes first. Failing both, a good roll will do. */
function bestMoment(own: readonly Line[]): string | null {
  const worth = (line: Line): number =>
    (answersTemptation(line) ? 1 : (line.weight ?? 0)) +
    Math.min(line.tally?.count ?? 0, 99) / 100 +
    (line.dice?.luck ?? 0) / 2;
  const [best] = own.filter(({ tone }) => tone === 'good').sort((a, b) => worth(b) - worth(a));
  return best ? retold(best) : null;
}

function luckOf(name: string, own: readonly Line[]): Luck[] {
  const ranks = own.flatMap(({ dice }) => dice?.luck ?? []);
  return ranks.length > 0
    ? [{ name, rolls: ranks.length, score: Math.round((100 * sum(ranks)) / ranks.length) }]
    : [];
}

function talliesOf(lines: readonly Line[], rolls: number): Tally[] {
  const totals = new Map([['Rolls made', rolls]]);
  for (const { tally } of lines) {
    if (tally) totals.set(tally.label, (totals.get(tally.label) ?? 0) + tally.count);
  }
  return [...totals]
    .map(([label, count]) => ({ label, count }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

export function buildRecap(timeline: Timeline): Recap {
  const { projection, state } = timeline;
  const items = publicItems(timeline.feed());
  const lines = items.flatMap((item) => item.lines);
  const cast = projection.cast(state.game);
  const linesOf = ({ id }: CastMember): Line[] => lines.filter(({ who }) => who === id);
  const crawl = lines.find((line) => line.chapter?.kind === 'adventure' && readOut(line));
  const temptations = temptationsOf(timeline, items);
  const luck = cast
    .flatMap((member) => luckOf(member.name, linesOf(member)))
    .sort((a, b) => b.score - a.score);
  const from = items[0]?.at;
  const to = items.findLast((item) => item.lines.some(({ weight, dice }) => weight ?? dice))?.at;
  return {
    title: state.table.name || 'Our story',
    game: projection.name,
    ...(projection.recapLook && { look: projection.recapLook }),
    dates: from === undefined ? null : { from, to: to ?? from },
    sessions: lines.filter((line) => line.chapter?.kind === 'session').length,
    crawl: {
      title: crawl?.chapter?.title ?? 'The story so far',
      paragraphs: crawl ? tidy(readOut(crawl)).split(/\s*\n\s*/) : composeCrawl(cast, lines, temptations),
    },
    ...scenesOf(lines, crawl),
    heroes: cast.map((member) => {
      const { name, kind, retired } = member;
      return { name, kind, retired, bestMoment: bestMoment(linesOf(member)) };
    }),
    temptations: temptations.slice(-most.temptations),
    temptationsLeftOut: Math.max(0, temptations.length - most.temptations),
    tallies: talliesOf(lines, sum(luck.map(({ rolls }) => rolls))),
    luck,
  };
}
