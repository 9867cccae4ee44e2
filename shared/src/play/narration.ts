import type { Line } from '../engine/line.ts';
import { listed, sentence } from '../engine/words.ts';
import type { Words } from './prompts.ts';

/** A hard move takes over every screen. With no `targets`, it is aimed at everyone. */
export function mcLine(
  { name, hard, text }: { readonly name: string; readonly hard: boolean; readonly text: string },
  targets: readonly string[],
  icon: string,
  speaker = 'The MC',
): Line {
  const names = listed(targets);
  const said = `${names && `${speaker} to ${names}: `}${sentence(text)}`;
  if (!hard) return { text: said, icon, tone: 'mixed', weight: 3 };
  const takeover = { title: names || 'Everyone', body: text };
  return { text: said, icon, tone: 'bad', takeover, chapter: { kind: 'hard-move', title: name }, weight: 6 };
}

export function requestWords(name: string, move: string): Words {
  return [`${name} wants to ${move}`, `${name} is asking the MC to ${move}`];
}

export function callWords(name: string, move: string): Words {
  return [`The MC asks you to ${move}`, `${name} is about to ${move}`];
}
