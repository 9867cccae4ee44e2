import { recall, remember } from './storage.ts';

interface Preferences {
  /** From 0 to 1. */
  volume?: number;
  /** On or off, from before there was a volume. */
  sound?: boolean;
  vibration: boolean;
  hear: boolean;
  /** Whether films are read aloud. */
  narration?: boolean;
  /** Whether the storyteller is. */
  storyAloud?: boolean;
  /** For a watcher: big type and nothing to tap. */
  tv?: boolean;
}

export const preferences = $state<Preferences>({ vibration: true, hear: true, ...recall('preferences', {}) });

export function prefer(change: Partial<Preferences>): void {
  remember('preferences', Object.assign(preferences, change));
}
