import type { Command } from 'commander';
import { omniscient, onlooker, type Viewer } from '@cantina/shared/engine/audience.ts';
import { cancelledIn } from '@cantina/shared/engine/line.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { counted, loosely, oneLine } from '@cantina/shared/engine/words.ts';
import { loadLog, type LoadedLog } from '@cantina/shared/protocol/read-log.ts';
import { storybookMarkdown } from '@cantina/shared/storybook/markdown.ts';
import type { Press } from '@cantina/shared/storybook/press.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { seatName, viewerOf } from '@cantina/shared/table/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { built } from './built.ts';
import { flag, jsonFlag, oneOf, outFlag, recoverFlag, wholeNumber } from './flags.ts';
import { openLog, say, sayJson, writeOut } from './terminal.ts';

interface Flags {
  readonly as?: string;
  readonly at?: number;
  readonly json?: boolean;
  readonly recover?: boolean;
  readonly format: string;
  readonly out?: string;
}

/** `typed` is mc, watcher, or the name or id of a person or of their character. */
function viewerCalled({ projection, state }: Timeline, typed: string): Viewer {
  const wanted = loosely(typed);
  if (wanted === 'mc') return omniscient;
  if (wanted === 'watcher') return onlooker;
  const seats = Object.values(state.table.seats);
  const owner = projection.cast(state.game).find(({ name }) => loosely(name) === wanted)?.seat;
  const names = seats.map(({ id }) => seatName(state.table, id));
  const seat =
    seats.find((_, index) => names[index] === oneLine(typed)) ??
    seats.find(({ id }, index) => id === wanted || loosely(names[index] ?? '') === wanted) ??
    seats.find(({ id }) => id === owner);
  return seat
    ? viewerOf(seat)
    : refuse(
        'not-found',
        `Nobody in that log is called “${typed}”; try mc, watcher or one of: ${names.join(', ')}.`,
      );
}

/** The file's first `at` entries, as one viewer saw them. */
function watch({ timeline }: LoadedLog, { as, at }: Flags): Timeline {
  const { entries, projection } = timeline;
  if (at !== undefined && at > entries.length)
    refuse('not-found', `The file has only ${counted(entries.length, 'entry', 'entries')}.`);
  if (as === undefined && at === undefined) return timeline;
  return new Timeline(
    projection,
    redact(entries.slice(0, at), as === undefined ? omniscient : viewerCalled(timeline, as)),
  );
}

async function replay(file: string, flags: Flags): Promise<void> {
  const timeline = watch(await loadLog(await openLog(file, flags.recover)), flags);
  if (flags.json) return sayJson(timeline.state);
  const items = timeline.feed();
  const cancelled = cancelledIn(items);
  const told = items.flatMap(({ id, lines }) =>
    lines.map(({ text, firm }) => `${cancelled.has(id) && !firm ? '[taken back] ' : ''}${oneLine(text)}\n`),
  );
  await writeOut([told.join('')], undefined);
}

async function recap(file: string, flags: Flags): Promise<void> {
  const log = await loadLog(await openLog(file, flags.recover));
  const book = storybookOf(watch(log, flags));
  if (flags.format !== 'html') return writeOut([storybookMarkdown(book)], flags.out);
  const { press }: { press: Press } = await import(new URL('press.js', built).href);
  const page = await press(book, async (wanted) => {
    const picture = log.pictures.find(({ hash }) => hash === wanted);
    return picture && `data:${picture.mime};base64,${picture.data}`;
  });
  await writeOut([page], flags.out);
}

async function verify(file: string): Promise<void> {
  const { header, timeline, pictures } = await loadLog(await openLog(file));
  const contents = `${counted(timeline.entries.length, 'entry', 'entries')} and ${counted(pictures.length, 'picture')}`;
  const eyes = header.viewer.role === 'mc' ? '' : `, as a ${header.viewer.role} saw it`;
  say(`The file is whole: “${timeline.state.table.name}”, ${timeline.projection.name}, ${contents}${eyes}.`);
}

/** Commands on a log file. `-` reads standard input. */
export function addFiles(program: Command): void {
  const watching = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(flag('--as <who>', 'mc, watcher, or the name of a person or their hero'))
      .addOption(flag('--at <n>', 'stop after the file’s Nth entry').argParser(wholeNumber(0, 1e9)))
      .addOption(recoverFlag());

  watching('replay <file>', 'tell the game in a log file, a line an event')
    .addOption(jsonFlag())
    .action(replay);
  watching('recap <file>', 'write the story so far')
    .addOption(flag('--format <format>', 'md or html').default('md').argParser(oneOf('md', 'html')))
    .addOption(outFlag())
    .action(recap);
  program.command('verify <file>').description('check that a log file is whole and folds').action(verify);
}
