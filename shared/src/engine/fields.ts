import { z } from 'zod';
import { limits } from './limits.ts';
import { refuse } from './refusal.ts';
import { clipped, oneLine, tidy } from './words.ts';

// "constructor" is the one lower-case word that every record seems to hold.
export const id = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^(?!constructor$)[a-z][a-z0-9-]{0,79}$/, 'is not a valid id');

function typed(clean: (text: string) => string, most: number): z.ZodString {
  return z
    .string()
    .overwrite(clean)
    .refine((text) => [...text].length <= most, `is too long: use at most ${most} characters`);
}

const empty = 'cannot be empty';
export const optionalName = typed(oneLine, limits.name);
export const name = optionalName.min(1, empty);
export const title = typed(oneLine, 2 * limits.name).min(1, empty);
export const optionalLine = typed(oneLine, limits.line);
export const line = optionalLine.min(1, empty);
export const optionalPassage = typed(tidy, limits.passage);
export const passage = optionalPassage.min(1, empty);

/** Text inside an event. It is a recorded fact, so reading it back must not alter it. */
export const text = z.string().max(4 * limits.passage);
export const count = z.int().min(0).max(1_000_000);
export const faces = z.array(z.int()).max(limits.dicePerRoll);
export const modifier = z.strictObject({ source: text, value: z.int() });

type Tagged<T extends string, S extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<T> } & S,
  z.core.$strict
>;

export function intent<const T extends string, S extends z.ZodRawShape>(type: T, shape: S): Tagged<T, S> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const secret = z.array(id).max(limits.seats).optional();

export function event<const T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): Tagged<T, S & { secret: typeof secret }> {
  return intent(type, { ...shape, secret });
}

export function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is missing'
        : `must be ${issue.expected === 'int' ? 'a whole number' : `of type ${issue.expected}`}`;
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'too_big':
      return issue.origin === 'array'
        ? `can hold at most ${issue.maximum}`
        : `can be at most ${issue.maximum}`;
    case 'too_small':
      return issue.origin === 'array'
        ? `must hold at least ${issue.minimum}`
        : `must be at least ${issue.minimum}`;
    case 'unrecognized_keys':
      return `has a field that does not belong: ${clipped(oneLine(issue.keys.join(', ')), 60)}`;
    case 'invalid_union':
      return 'is not one that Cantina knows';
    default:
      return undefined;
  }
}

/** Reads outside input, or refuses it with the field and the cause. */
export function read<T>(schema: z.ZodType<T>, input: unknown, subject: string): T {
  const result = schema.safeParse(input, { error: explain });
  return result.success ? result.data : refuseMalformed(result.error.issues[0], subject);
}

export function refuseMalformed(issue: z.core.$ZodIssue | undefined, subject: string): never {
  const field = clipped(oneLine(issue?.path.join('.') ?? ''), 80);
  return refuse('malformed', `The ${field || subject} ${issue?.message ?? 'cannot be read'}.`);
}

/** The fields of an `answer` intent. */
export const answerFields = { prompt: id, option: z.string().max(200) };
