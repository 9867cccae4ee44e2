import type { Beat, Weapon } from '@cantina/shared/engine/beat.ts';

/** What the table itself has to say, each with its vibration: milliseconds on, off, on. */
const vibrations = {
  dice: [15, 70, 15, 110, 20],
  success: [30, 40, 70],
  partial: [40],
  miss: [140],
  'hard-move': [120, 60, 260],
  temptation: [60, 110, 90, 420, 60, 110, 90],
  'your-turn': [60, 60, 60],
  chat: [12],
};

export type Cue = keyof typeof vibrations;

/** What is heard of a roll, once its dice have tumbled. */
export const verdicts = { good: 'success', mixed: 'partial', bad: 'miss', dark: 'miss' } as const;
export const tumbleMs = 700;

/** These beats come with a cue or with dice, or are too common to mark. */
type Silent = 'try' | 'tempt' | 'speak' | 'leave';

export type Sting = Cue | Weapon | Exclude<Beat['kind'], Silent | 'strike'>;

export function stingOf(beat: Beat): Sting | undefined {
  if (beat.kind === 'strike') return beat.weapon;
  const { kind } = beat;
  return kind === 'try' || kind === 'tempt' || kind === 'speak' || kind === 'leave' ? undefined : kind;
}

export function buzz(cue: Cue): void {
  // Chrome logs an error for a vibration that comes before the first tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(vibrations[cue]);
}
