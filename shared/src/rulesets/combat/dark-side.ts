import type { Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';

/** A hero is lost to the dark side, on every screen. `master` is what the game calls whoever runs it. */
export function fallenLine(who: Id, name: string, master: string, icon: string): Line {
  const body = `The dark side has them now. The ${master} takes this character over.`;
  return {
    text: `${name} falls to the dark side.`,
    icon,
    tone: 'dark',
    who,
    takeover: { title: `${name} falls`, body },
    weight: 10,
    beat: { kind: 'darken', who },
  };
}
