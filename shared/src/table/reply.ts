import type { Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import type { Go, Overview } from './ruleset.ts';
import type { State } from './state.ts';

/** What an intent was a reply to. Whatever it leaves out may have changed. */
export interface ReplyTo {
  /** Null is the time before the first scene. */
  readonly scene?: Id | null | undefined;
  readonly prompt?: Id | undefined;
  readonly goes?: readonly Go[] | undefined;
  /** How many milliseconds it has waited to be sent. The sender counts them, so no two clocks must agree. */
  readonly waited?: number | undefined;
}

const longestWaitMs = 15 * 60_000;

/** `view` is the sender's own, so that neither a refusal nor its absence tells them a secret. */
export function requireTimely(overview: Overview, view: State, replyTo: ReplyTo): void {
  const { scene, prompt, goes = [], waited = 0 } = replyTo;
  if (scene !== undefined && scene !== (view.story.scene?.id ?? null))
    refuse('moved-on', 'The scene has changed, so your tap from the last one was dropped.');
  if (prompt !== undefined && !overview.waiting(view).some((open) => open.prompt === prompt))
    refuse('stale-prompt', 'That has been dealt with already, so your tap was dropped.');
  const running = overview.goes?.(view.game) ?? [];
  if (!goes.every(({ who, round }) => running.some((go) => go.who === who && go.round === round)))
    refuse('moved-on', 'That go was over already, so your tap was dropped.');
  if (waited > longestWaitMs)
    refuse('moved-on', 'A tap from a long while ago could not be sent in time, so it was dropped.');
}
