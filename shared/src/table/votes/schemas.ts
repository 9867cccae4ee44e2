import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { event, id, intent, text } from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';
import { mood } from '../looks/schema.ts';

/** Counted from nought. */
const option = z
  .int()
  .min(0)
  .max(limits.ways - 1);
const offered = z.strictObject({ label: field.title, backdrop: id.default('space'), mood: mood.optional() });
const called = z.strictObject({
  id,
  question: text,
  options: z
    .array(z.strictObject({ label: text, backdrop: id, mood: mood.optional() }))
    .min(2)
    .max(limits.ways),
});

export const voteIntents = [
  intent('call-vote', {
    question: field.title.default('Which way?'),
    options: z.array(offered).min(2).max(limits.ways),
  }),
  intent('vote', { vote: id, option }),
  intent('close-vote', { option: option.optional() }),
  intent('cancel-vote', {}),
] as const;

export const voteEvents = [
  event('story.vote-called', { vote: called }),
  event('story.voted', { seat: id, option }),
  /** `tied` is for a choice that fell to the MC. */
  event('story.vote-closed', { option, tied: z.boolean() }),
  event('story.vote-cancelled', {}),
] as const;

export type CalledVote = z.infer<typeof called>;
export type VoteIntent = z.infer<(typeof voteIntents)[number]>;
export type VoteEvent = z.infer<(typeof voteEvents)[number]>;
