import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { ReplyTo } from '@cantina/shared/table/reply.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { GameScreens } from '../screens.ts';

/** What someone was looking at when they began to act. */
export interface Seen<Game = unknown> {
  readonly view: State<Game>;
  /** The prompt whose panel they tapped. */
  readonly prompt?: Id | undefined;
  /** The second half of a double tap. It was meant for whoever the first was. */
  readonly repeat?: boolean;
}

/** People's words and arrangements, which are as good late as on time. */
const anyTime = [
  ...['chat', 'remember', 'signal', 'pause', 'resume', 'step-out', 'sit-out', 'create-hero'],
  ...['rename-seat', 'rename-table', 'settings', 'answer-knock', 'remove-seat', 'mute', 'hand-over'],
  ...['write-note', 'delete-note', 'write-card', 'prepare', 'discard', 'remove-pack', 'restore-pack'],
  ...['write-adventure', 'write-scene', 'move-scene', 'delete-scene', 'delete-adventure', 'restore-deleted'],
  ...['keep-picture', 'delete-picture', 'sketch', 'erase-strokes', 'place-face', 'set-look'],
  ...['write-hero-note', 'delete-card', 'add-to-card'],
  ...['forget', 'pick-favourite', 'write-previously'],
];

export function replyTo<Game>(
  screens: Pick<GameScreens<Game>, 'overview' | 'anyTime'>,
  { view, prompt, repeat }: Seen<Game>,
  intent: Intent,
): ReplyTo | undefined {
  // An answer names its own prompt, and stands for as long as that does.
  if (intent.prompt || [...anyTime, ...(screens.anyTime ?? [])].includes(intent.type)) return undefined;
  // Someone else's go may end meanwhile without spoiling this.
  const actors = [intent.who, intent.figure, intent.figures].flat();
  const goes = screens.overview.goes?.(view.game).filter(({ who }) => repeat || actors.includes(who)) ?? [];
  return { scene: view.story.scene?.id ?? null, ...(prompt && { prompt }), ...(goes.length > 0 && { goes }) };
}
