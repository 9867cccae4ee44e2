import { sum } from '../engine/dice.ts';
import type { Line, Tone } from '../engine/line.ts';
import { sentence } from '../engine/words.ts';
import { highlights, isStory, sayable } from './previously.ts';

export interface Moment {
  readonly text: string;
  readonly tone: Tone | undefined;
}

export interface RecapScene {
  readonly title: string;
  readonly session: number;
  /** What the MC read out, if anything. */
  readonly setting: string;
  readonly moments: readonly Moment[];
}

interface Stretch {
  readonly title: string;
  readonly session: number;
  readonly setting: string;
  /** The title of the MC's scene that this is part of. */
  readonly scene?: string | undefined;
  readonly lines: Line[];
}

const most = { scenes: 16, moments: 6, letters: 280, setting: 520 };

export function retold({ text }: Line): string {
  return sayable(text, most.letters);
}

/** The words read out when a scene was set. Its line tells them after the title. */
export function readOut({ text, chapter, weight }: Line): string {
  const title = sentence(chapter?.title ?? '');
  return weight && text.startsWith(title) ? text.slice(title.length).trim() : '';
}

/** The stretch that a line opens, if it does. Hard moves and temptations are too brief to be scenes. */
function opened(line: Line, current: Stretch): Stretch | undefined {
  const { session, scene } = current;
  if (!line.chapter) return undefined;
  const { kind, title } = line.chapter;
  if (kind === 'session') {
    const next = session === 0 ? 'How it began' : scene ? `${scene}, continued` : 'The story goes on';
    return { title: next, session: session + 1, setting: '', scene, lines: [] };
  }
  if (kind === 'adventure' || kind === 'scene') {
    const setting = sayable(readOut(line), most.setting);
    return { title, session, setting, scene: line.weight ? title : undefined, lines: [] };
  }
  // A battle belongs to the MC's scene, unless that has run on for long enough to be full.
  const full = current.lines.length >= most.moments * (scene ? 5 : 1);
  return kind === 'battle' && full ? { title, session, setting: '', lines: [] } : undefined;
}

function split(lines: readonly Line[], crawl: Line | undefined): Stretch[] {
  let current: Stretch = { title: 'How it began', session: 0, setting: '', lines: [] };
  const stretches = [current];
  for (const line of lines) {
    const next = opened(line, current);
    if (next) stretches.push((current = line === crawl ? { ...next, setting: '' } : next));
    else if (isStory(line)) current.lines.push(line);
  }
  return stretches.filter((stretch) => stretch.setting || stretch.lines.length > 0);
}

function weightOf({ setting, lines }: Stretch): number {
  const weights = lines.map(({ weight = 0 }) => weight).sort((a, b) => b - a);
  return sum(weights.slice(0, most.moments)) + (setting ? 10 : 0);
}

/** The best of each equal share of the story, so that a long campaign keeps its beginning, middle and end. */
function thinned(stretches: readonly Stretch[]): readonly Stretch[] {
  if (stretches.length <= most.scenes) return stretches;
  const between = stretches.slice(1, -1);
  const shares = most.scenes - 2;
  const edge = (share: number): number => Math.floor((share * between.length) / shares);
  const best = Array.from({ length: shares }, (_, share) =>
    between
      .slice(edge(share), edge(share + 1))
      .reduce((top, next) => (weightOf(next) > weightOf(top) ? next : top)),
  );
  return [...stretches.slice(0, 1), ...best, ...stretches.slice(-1)];
}

/** `crawl` is the line that the recap already opens with, so its words are not told twice. */
export function scenesOf(
  lines: readonly Line[],
  crawl: Line | undefined,
): { scenes: RecapScene[]; scenesLeftOut: number } {
  const stretches = split(lines, crawl);
  const told = new Set<string>();
  const scenes = thinned(stretches).flatMap(({ title, session, setting, lines: all }) => {
    const fresh = all.filter((line) => !told.has(retold(line)));
    const moments = highlights(fresh, most.moments).map((line) => ({ text: retold(line), tone: line.tone }));
    for (const { text } of moments) told.add(text);
    return setting || moments.length > 0 ? { title, session, setting, moments } : [];
  });
  return { scenes, scenesLeftOut: stretches.length - scenes.length };
}
