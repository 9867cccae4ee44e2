import { recall, remember } from './storage.ts';

interface Preferences {
  /** Unset, only the MC's device makes sound, so that a video call does not echo. */
  sound?: boolean;
  vibration: boolean;
  hear: boolean;
  /** For a watcher: big type and nothing to tap. */
  tv?: boolean;
}

export const preferences = $state<Preferences>({ vibration: true, hear: true, ...recall('preferences', {}) });

export function prefer(change: Partial<Preferences>): void {
  remember('preferences', Object.assign(preferences, change));
}
