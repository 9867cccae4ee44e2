import type { Beat } from '../../engine/beat.ts';
import { sum } from '../../engine/dice.ts';
import type { FeedItem, Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import { actorIn, type Actor, type Still } from './still.ts';

/** One line as the stage plays it. An actor with a count of 0 is not there, but keeps its place. */
export interface Shot {
  readonly item: FeedItem;
  readonly line: Line;
  readonly from: Still;
  readonly to: Still;
  readonly ms: number;
}

const rollMs = 1800;
const usualMs = 1000;
const lengths: Partial<Record<Beat['kind'], number>> = {
  entrance: 2800,
  'give-in': 2800,
  resist: 2800,
  treasure: 2800,
  victory: 2800,
  hand: 2400,
  'part-with': 2400,
  open: 2200,
  jump: 2200,
  strike: 1600,
  befriend: 1600,
  darken: 1600,
  tempt: 1600,
  flee: 1400,
  fall: 1400,
  alarm: 1400,
  battle: 1200,
  undo: 800,
};

/** How long a line holds the stage: no time at all, if it has nothing to play. */
export function lengthOf({ beat, dice }: Line): number {
  return dice ? rollMs : beat ? (lengths[beat.kind] ?? usualMs) : 0;
}

/** The one whom a beat may change. */
export function subjectOf(beat: Beat | undefined): Id | undefined {
  if (!beat || beat.kind === 'try') return undefined;
  if (beat.kind === 'strike') return beat.whom;
  return 'who' in beat ? beat.who : undefined;
}

/** An actor after a beat that is not the last about it. The view says how it ends up, and the beats only when. */
function partWay(beat: Beat, was: Actor, end: Actor): Actor {
  const oneOfMany = (was.members?.length ?? 0) > 1 && (beat.kind === 'fall' || beat.kind === 'flee');
  const fewer = ('count' in beat && beat.count) || Number(oneOfMany);
  if (fewer > 0 && was.count > fewer) return { ...was, count: Math.max(end.count, was.count - fewer) };
  const turning = ['enter', 'entrance', 'fall', 'flee', 'leave', 'rise', 'darken'].includes(beat.kind);
  return turning || fewer > 0 || was.count === 0 ? end : was;
}

/** Everyone in either still, as they are in each. Those who leave keep their place in the order. */
function castOf(before: Still, after: Still): { was: Actor; end: Actor }[] {
  const absent = (actor: Actor): Actor => ({ ...actor, count: 0 });
  const here = ({ state }: Actor): boolean => state !== 'away';
  const [old, cast] = [before.actors.filter(here), after.actors.filter(here)];
  for (const [index, actor] of old.entries()) {
    if (!cast.some(({ id }) => id === actor.id)) cast.splice(index, 0, absent(actor));
  }
  return cast.map((end) => ({ was: old.find(({ id }) => id === end.id) ?? absent(end), end }));
}

/** A roll that starts a battle does not wait for the battle to be announced. */
function playedIn(lines: readonly Line[]): Line[] {
  const tried = lines.some(({ beat }) => beat?.kind === 'try');
  return lines.filter((line) => lengthOf(line) > 0 && !(tried && line.beat?.kind === 'battle'));
}

/** What was tidied away for a new scene is not played in it. */
function inLastScene(items: readonly FeedItem[]): { item: FeedItem; lines: readonly Line[] }[] {
  const opens = ({ chapter }: Line): boolean => chapter?.kind === 'scene' || chapter?.kind === 'adventure';
  const first = items.findLastIndex(({ lines }) => lines.some(opens));
  return items
    .slice(Math.max(0, first))
    .map((item) => ({ item, lines: item.lines.slice(Math.max(0, item.lines.findLastIndex(opens))) }));
}

/** The way from one still to the next, through the lines that came between them. */
export function shotsOf(before: Still, latest: Still, items: readonly FeedItem[]): Shot[] {
  // What has just been lost is shown once more, as it looked.
  const lost = before.treasures.filter(({ name }) => !latest.treasures.some((kept) => kept.name === name));
  const after = { ...latest, treasures: [...latest.treasures, ...lost] };
  const cast = castOf(before, after);
  const ends = { ...after, actors: cast.map(({ end }) => end) };
  const starts = { ...after, actors: cast.map(({ was }) => was) };
  const played = inLastScene(items).flatMap(({ item, lines }) =>
    playedIn(lines).map((line) => ({ item, line })),
  );
  const undo = played.findLast(({ line }) => line.beat?.kind === 'undo');
  if (undo) return [{ ...undo, from: starts, to: ends, ms: lengthOf(undo.line) }];

  const subjects = played.map(({ line }) => actorIn(ends, subjectOf(line.beat))?.id);
  let now: Still = { ...after, actors: cast.map(({ was, end }) => (subjects.includes(end.id) ? was : end)) };
  return played.map(({ item, line }, index) => {
    const from = now;
    const last = subjects.lastIndexOf(subjects[index]) === index;
    const actors = from.actors.map((actor, at) => {
      const end = ends.actors[at] ?? actor;
      if (actor.id !== subjects[index] || !line.beat) return actor;
      return last ? end : partWay(line.beat, actor, end);
    });
    now = { ...after, actors };
    return { item, line, from, to: now, ms: lengthOf(line) };
  });
}

const fastest = 0.4;

/** Fits shots into a time. They speed up, and then the least are skipped, the oldest first. Rolls and big moments go last. */
export function hurried(shots: readonly Shot[], ms: number): Shot[] {
  const kept = [...shots];
  const quickest = ({ line }: Shot): number => lengthOf(line) * fastest;
  for (const least of shots.toSorted((a, b) => lengthOf(a.line) - lengthOf(b.line))) {
    if (sum(kept.map(quickest)) > ms) kept.splice(kept.indexOf(least), 1);
  }
  const pace = ms / sum(kept.map(({ line }) => lengthOf(line)));
  return kept.map((shot) => ({ ...shot, ms: Math.min(shot.ms, Math.floor(lengthOf(shot.line) * pace)) }));
}
