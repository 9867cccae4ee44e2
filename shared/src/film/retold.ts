import type { Id } from '../engine/records.ts';
import type { Chapter, Panel } from '../storybook/chapter.ts';
import { previously } from '../storybook/previously.ts';

/** A line of "Previously…" as it is stored. `panel` may also be any entry that a panel tells of. */
export interface WrittenLine {
  readonly text: string;
  readonly panel?: Id | undefined;
}

export interface RetoldLine {
  readonly text: string;
  readonly panel?: Panel | undefined;
}

/** The MC's lines, or else the storybook's. A line about something that has since been undone goes with it. */
export function retold(chapter: Chapter | undefined, written: readonly WrittenLine[] | null): RetoldLine[] {
  if (!written) return chapter ? previously(chapter) : [];
  const panels = chapter?.panels ?? [];
  return written.flatMap(({ text, panel: tie }): RetoldLine[] => {
    if (tie === undefined) return [{ text }];
    const panel = panels.find(({ id }) => id === tie) ?? panels.find(({ entries }) => entries.includes(tie));
    return panel ? [{ text, panel }] : [];
  });
}

/** A line is tied to its panel's last entry, since an undo may take back a result and leave its roll. */
export function asWritten({ text, panel }: RetoldLine): WrittenLine {
  return panel ? { text, panel: panel.id === panel.entry ? panel.entries.at(-1) : panel.id } : { text };
}
