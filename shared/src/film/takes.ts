import { sum } from '../engine/dice.ts';
import type { Line } from '../engine/line.ts';
import { listed } from '../engine/words.ts';
import { lengthOf, shotsOf, type Shot } from '../story/stage/shots.ts';
import type { Still } from '../story/stage/still.ts';
import type { Panel } from '../storybook/chapter.ts';
import { theMc } from '../storybook/phrases.ts';
import type { Clip, Sight, Staged, Take, Words } from './clip.ts';
import { framed } from './framing.ts';
import { readingMs, subtitlesOf } from './subtitles.ts';

const actionMs = 7000;
/** Longer than at the table, where whoever rolled knows what for. */
const rollMs = 2400;
const mostRolls = 2;
/** A shot this long is a close-up that covers the stage. */
const closeUpMs = 2400;
const glanceMs = 2600;
export const restMs = 700;
const crawlSubtitles = 4;

const msOf = ({ line }: Shot): number => (line.dice ? rollMs : lengthOf(line));

/** The shots that fit a time, at their own speed: the biggest, and of those the last, which settled things. */
function shotsWithin(shots: readonly Shot[], ms: number): Shot[] {
  const kept: Shot[] = [];
  for (const shot of shots.toReversed().sort((a, b) => msOf(b) - msOf(a))) {
    const rolledOut = shot.line.dice && kept.filter(({ line }) => line.dice).length >= mostRolls;
    if (!rolledOut && sum([...kept, shot].map(msOf)) <= ms) kept.push(shot);
  }
  return shots.filter((shot) => kept.includes(shot));
}

function held(sight: Sight, subtitles: readonly Words[]): Clip[] {
  return subtitles.map((words) => ({ ...sight, words, ms: readingMs(words) }));
}

/** A panel's beats with subtitles over them, and then the stage at rest for as long as they need. */
export function played(panel: Panel, subtitles: readonly Words[], ms = actionMs, dice = true): Clip[] {
  const { before, after } = framed(panel);
  const lines = panel.lines.filter((line) => dice || !line.dice || line.beat?.kind === 'strike');
  const shots = shotsWithin(shotsOf(before, after, [{ id: panel.entry, at: 0, lines }]), ms);
  // The words would give a roll away, so they wait for the last one.
  const silent = dice ? shots.findLastIndex(({ line }) => line.dice) + 1 : 0;
  const [first, ...more] = subtitles;
  let roll: Line | undefined;
  const action = shots.map((shot, index): Clip => {
    roll = shot.line.dice && dice ? shot.line : shot.ms >= closeUpMs ? undefined : roll;
    const words = index < silent ? undefined : first;
    return { kind: 'stage', still: shot.to, shot, roll, words, ms: msOf(shot) };
  });
  const rest: Staged = { kind: 'stage', still: after, roll };
  const left = (first ? readingMs(first) : 0) - sum(action.slice(silent).map((clip) => clip.ms));
  const least = first || action.length > 0 ? restMs : glanceMs;
  return [...action, { ...rest, words: first, ms: Math.max(least, left) }, ...held(rest, more)];
}

/** Whoever speaks steps into the light. */
function spoken(still: Still, quotes: readonly Words[], mood?: Staged['mood']): Clip[] {
  return quotes.flatMap((words) => {
    const go = still.actors.find(({ name }) => name === words.by)?.id ?? null;
    return held({ kind: 'stage', still: { ...still, go }, mood }, [words]);
  });
}

function crawl({ title = '', quotes: [read], prose }: Panel): Clip[] {
  const parts = subtitlesOf(read?.text ?? prose).map(({ text }) => text);
  // A long one stops at the end of a sentence.
  const ends = parts.slice(0, crawlSubtitles).findLastIndex((part) => /[.!?…]\p{P}?$/u.test(part));
  const text = parts.slice(0, parts.length > crawlSubtitles ? ends + 1 || crawlSubtitles : undefined).join(' ');
  return [{ kind: 'crawl', title, words: { text }, ms: 3000 + readingMs({ text }) }];
}

function clipsOf(panel: Panel): Clip[] {
  const quotes = panel.quotes.flatMap(({ by, text }) => subtitlesOf(text, by));
  const prose = subtitlesOf(panel.prose);
  const { kind, picture, title } = panel;
  const { before, after } = framed(panel);
  if (picture) {
    const clips = held({ kind: 'picture', picture }, [...quotes, ...prose]);
    return clips.length > 0 ? clips : [{ kind: 'picture', picture, ms: 2 * glanceMs }];
  }
  if (kind === 'crawl') return crawl(panel);
  if (kind === 'scene') {
    // What the MC read out is the voice-over, and not a remark.
    const read = quotes.flatMap(({ by, text }) => (by === theMc ? { text } : []));
    const seen = played(panel, [...read, ...prose]).map((clip) => ({ ...clip, place: title }));
    return [...seen, ...spoken(after, quotes.filter(({ by }) => by !== theMc), 'frozen')];
  }
  const action = played(panel, prose);
  if (kind === 'hard-move')
    return [...held({ kind: 'hard-move', title: title ?? '' }, quotes), ...action];
  if (kind === 'remembered') return [...action, ...spoken(after, quotes, 'frozen')];
  if (kind === 'temptation') return [...spoken(before, quotes, 'tempted'), ...action];
  return kind === 'deed' ? [...spoken(before, quotes), ...action] : [...action, ...spoken(after, quotes)];
}

/** One panel of the storybook, set moving. */
export function takeOf(panel: Panel): Take {
  const { id, favouriteOf } = panel;
  const ribbon = favouriteOf.length > 0 ? `Favourite of ${listed(favouriteOf)}` : undefined;
  const ribboned = (clip: Clip): Clip => (clip.kind === 'stage' || clip.kind === 'picture' ? { ...clip, ribbon } : clip);
  return { id, clips: clipsOf(panel).map(ribboned) };
}

/** A scene that has no time for its words is still seen and named. */
export function glanceAt(scene: Panel): Take {
  const clip: Clip = { kind: 'stage', still: framed(scene).after, place: scene.title, ms: glanceMs };
  return { id: scene.id, clips: [clip] };
}
