import { z } from 'zod';
import { id as anId, read } from '@cantina/shared/engine/fields.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { isRecord } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { isTooBig } from '@cantina/shared/protocol/nesting.ts';

const longestId = 100;
const envelope = z.object({
  id: z.string().min(1, 'cannot be empty').max(longestId),
  intent: z.unknown(),
  replyTo: z
    .strictObject({
      scene: anId.nullable().optional(),
      prompt: anId.optional(),
      goes: z.array(z.strictObject({ who: anId, round: z.int() })).optional(),
      waited: z.number().optional(),
    })
    .nullish(),
});

export function refuseOversized(): never {
  return refuse('too-large', `An action can be at most ${limits.intentBytes / 1024} kB.`);
}

/** The id to acknowledge, even when the rest is unreadable. */
export function idOf(message: unknown): string | null {
  return isRecord(message) && typeof message.id === 'string' ? message.id.slice(0, longestId) : null;
}

export function readEnvelope(message: unknown): z.infer<typeof envelope> {
  if (isTooBig(message, limits.intentDepth, 2000)) {
    refuse(
      'too-large',
      `An action can nest at most ${limits.intentDepth} deep and hold at most 2000 values.`,
    );
  }
  const { id, intent, replyTo } = read(envelope, message, 'message');
  const json = JSON.stringify(intent ?? null, (_, value) =>
    typeof value === 'bigint' ? Number(value) : value,
  );
  if (Buffer.byteLength(json) > limits.intentBytes) refuseOversized();
  // The socket's encoding can carry dates, maps and `undefined`. Only what JSON can say goes on.
  return { id, intent: JSON.parse(json) ?? undefined, replyTo };
}
