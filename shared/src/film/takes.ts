import { sum } from '../engine/dice.ts';
import type { Line } from '../engine/line.ts';
import { listed } from '../engine/words.ts';
import { lengthOf, shotsOf, type Shot } from '../story/stage/shots.ts';
import type { Still } from '../story/stage/still.ts';
import type { Panel } from '../storybook/chapter.ts';
import { theMc } from '../storybook/phrases.ts';
import type { Clip, Sight, Staged, Take, Words } from './clip.ts';
import { closeOn, framed } from './framing.ts';
import { readingMs, subtitleLength, subtitlesOf } from './subtitles.ts';

const actionMs = 8000;
/** Longer than at the table, where whoever rolled knows what for. */
const rollMs = 2400;
const mostShotsRolled = 2;
/** A shot this long is a close-up that covers the stage. */
const closeUpMs = 2400;
const photoMs = 2000;
const glanceMs = 2600;
export const restMs = 700;
const crawlSubtitles = 4;

const msOf = ({ line }: Shot): number => (line.dice ? rollMs : lengthOf(line));

/** The shots that fit a time, at their own speed: the biggest, and of those the last, which settled things. */
function shotsWithin(shots: readonly Shot[], ms: number): Shot[] {
  // The first roll is the one that mattered. Of the others, only the last blows that land are worth their dice.
  const rolls = shots.filter(({ line }) => line.dice);
  const swings = rolls.filter(({ line }) => line.beat?.kind === 'strike');
  const hits = swings.filter(({ line: { beat } }) => beat?.kind === 'strike' && !beat.missed);
  const blows = (hits.length > 0 ? hits : swings).slice(-mostShotsRolled);
  const worthwhile = (shot: Shot): boolean =>
    !shot.line.dice || blows.includes(shot) || (blows.length === 0 && shot === rolls[0]);
  const kept: Shot[] = [];
  for (const shot of shots
    .filter(worthwhile)
    .reverse()
    .sort((a, b) => msOf(b) - msOf(a))) {
    if (sum([...kept, shot].map(msOf)) <= ms) kept.push(shot);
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

/** The first few subtitles of a long text, as far as the end of a sentence. */
function opening(subtitles: readonly Words[], most: number): Words[] {
  if (subtitles.length <= most) return [...subtitles];
  const endsWell = ({ text }: Words): boolean => /[.!?…]\p{P}?$/u.test(text);
  const within = subtitles.slice(0, most).findLastIndex(endsWell) + 1;
  return subtitles.slice(0, within || Math.min(most + 1, subtitles.findIndex(endsWell) + 1) || most);
}

function crawl({ title = '', quotes: [read], prose }: Panel): Clip[] {
  const text = opening(subtitlesOf(read?.text ?? prose), crawlSubtitles)
    .map((words) => words.text)
    .join(' ');
  return [{ kind: 'crawl', title, words: { text }, ms: 3000 + readingMs({ text }) }];
}

/** What the MC read out is the voice-over, less the question that was for the players. */
function readOutIn({ quotes }: Panel): Words[] {
  const read = quotes.find(({ by }) => by === theMc)?.text ?? '';
  return subtitlesOf(
    read.replace(/(?<![^.!?…”])\s+(?:What|How|Who|Where|Which)\b[^.!?”]*\byou\b[^.!?”]*\?\s*$/u, ''),
  );
}

/** It opens wide under the place's name, and then goes close on whoever is spoken of. */
function scene(panel: Panel, subtitles: readonly Words[]): Clip[] {
  const { after } = framed(panel);
  return [
    ...played(panel, subtitles.slice(0, 1)).map((clip) => ({ ...clip, place: panel.title })),
    ...subtitles
      .slice(1)
      .flatMap((words) => held({ kind: 'stage', still: closeOn(after, words.text) }, [words])),
  ];
}

function clipsOf(panel: Panel): Clip[] {
  const { kind, picture, title = '' } = panel;
  const said = (quotes: Panel['quotes']): Words[] => quotes.flatMap(({ by, text }) => subtitlesOf(text, by));
  const [quotes, prose] = [said(panel.quotes), subtitlesOf(panel.prose)];
  const { before, after } = framed(panel);
  if (picture) {
    const clips = held({ kind: 'picture', picture }, [...quotes, ...prose]);
    return clips.length > 0 ? clips : [{ kind: 'picture', picture, ms: 2 * glanceMs }];
  }
  if (kind === 'crawl') return crawl(panel);
  if (kind === 'scene') {
    const remarks = said(panel.quotes.filter(({ by }) => by !== theMc));
    return [...scene(panel, [...readOutIn(panel), ...prose]), ...spoken(after, remarks, 'frozen')];
  }
  const action = played(panel, prose);
  if (kind === 'hard-move') {
    // It answers the roll, and the rest comes of it.
    const at = action.findLastIndex((clip) => clip.kind === 'stage' && clip.shot?.line.dice) + 1;
    const blow = held(
      { kind: 'hard-move', title },
      quotes.filter(({ by }) => by === theMc),
    );
    const remarks = spoken(
      after,
      quotes.filter(({ by }) => by !== theMc),
    );
    return [...action.toSpliced(at, 0, ...blow), ...remarks];
  }
  if (kind === 'remembered') return [...action, ...spoken(after, quotes, 'frozen')];
  if (kind === 'temptation') {
    const isRemark = ({ by }: Words): boolean =>
      by === theMc || panel.before.actors.some(({ name }) => name === by);
    const offer = quotes.filter((words) => !isRemark(words));
    return [...spoken(before, offer, 'tempted'), ...action, ...spoken(after, quotes.filter(isRemark))];
  }
  return kind === 'deed' ? [...spoken(before, quotes), ...action] : [...action, ...spoken(after, quotes)];
}

/** One panel of the storybook, set moving. What somebody picked or remembered ends as a photograph, with a ribbon. */
export function takeOf(panel: Panel): Take {
  const { id, kind, favouriteOf } = panel;
  const fans = favouriteOf.length > 0 ? `Favourite of ${listed(favouriteOf)}` : undefined;
  const ribbon = fans ?? (kind === 'remembered' ? 'Remember this!' : undefined);
  const isPhoto = (clip: Clip): boolean =>
    clip.kind === 'picture' || (clip.kind === 'stage' && clip.mood === 'frozen');
  const clips = clipsOf(panel);
  if (ribbon && !clips.some(isPhoto))
    clips.push({ kind: 'stage', still: framed(panel).after, mood: 'frozen', ms: photoMs });
  return { id, clips: clips.map((clip) => (isPhoto(clip) ? { ...clip, ribbon } : clip)) };
}

/** A scene that has no time for all of its words is still seen, named and begun. */
export function glanceAt(panel: Panel): Take {
  const read = readOutIn(panel);
  const brief = (read[0]?.text.length ?? 0) < subtitleLength / 2;
  return { id: panel.id, clips: scene(panel, opening(read, brief ? 2 : 1)) };
}
