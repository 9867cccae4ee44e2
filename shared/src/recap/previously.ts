import { linesInEffect, type FeedItem, type Line } from '../engine/line.ts';
import { clipped, oneLine } from '../engine/words.ts';

/** A line as a storyteller would say it: without the dice, and cut at a sentence or a word. */
export function sayable(text: string, length: number): string {
  const whole = oneLine(text).replace(/ \(rolled [\d +]+\)/g, '');
  const cut = clipped(whole, length);
  if (cut === whole) return whole;
  return /^.{40,}[.!?]”?(?= )/u.exec(cut)?.[0] ?? cut.replace(/(.{40}?)[,;:]? \S{0,20}$/u, '$1…');
}

/** Whether a line can be retold. An offer is left to its answer, which makes sense alone. */
export function isStory(line: Line): boolean {
  return Boolean(line.weight) && !line.secret && !line.chat && line.chapter?.kind !== 'temptation';
}

/** The weightiest lines, in order. Each one picked counts against its like, and ties go to the later. */
export function highlights(lines: readonly Line[], most: number): Line[] {
  const picked: Line[] = [];
  const shape = ({ text }: Line): string => sayable(text, 200).replace(/ \d+\b/g, '');
  const score = ({ weight = 0, icon, who }: Line): number =>
    picked.reduce(
      (left, other) => left - (other.icon === icon ? 2.5 : 0) - (who && other.who === who ? 1 : 0),
      weight,
    );
  const left = new Map(lines.map((line) => [line, shape(line)]));
  while (picked.length < most && left.size > 0) {
    const best = [...left.keys()].reduce((top, line) => (score(line) >= score(top) ? line : top));
    const taken = left.get(best);
    picked.push(best);
    for (const [line, like] of left) if (like === taken) left.delete(line);
  }
  return lines.filter((line) => picked.includes(line));
}

/** Up to five lines to say aloud. Earlier sessions only make up what the latest one lacks. */
export function previously(items: readonly FeedItem[]): string[] {
  const sessions: Line[][] = [[]];
  for (const line of linesInEffect(items)) {
    // What happened in an earlier adventure is no help in picking this one up.
    if (line.chapter?.kind === 'adventure') sessions.splice(0, Infinity, []);
    if (line.chapter?.kind === 'session') sessions.unshift([]);
    else if (isStory(line)) sessions[0]?.push(line);
  }
  const say = ({ text }: Line): string => sayable(text, 140);
  let said: string[] = [];
  for (const session of sessions) {
    const fresh = session.filter((line) => !said.includes(say(line)));
    said = [...new Set(highlights(fresh, 5 - said.length).map(say)), ...said];
  }
  return said;
}
