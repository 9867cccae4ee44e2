import { z } from 'zod';
import { explain, refuseMalformed } from './fields.ts';

/** Says which of a schema's complaints do not count against something that is already in a log. */
export type Excuse = (issue: z.core.$ZodRawIssue) => boolean;

/** Like `read`, but it passes over excused complaints. */
export function readRecorded<T>(schema: z.ZodType<T>, input: unknown, subject: string, excuse: Excuse): T {
  // `safeParse` gives no value once it has any complaint, and the value is needed for its defaults.
  const result = schema._zod.run({ value: input, issues: [] }, { async: false });
  if (result instanceof Promise) throw new Error('a schema of the log is asynchronous');
  const issue = result.issues.find((each) => !excuse(each));
  const isRead = (_value: unknown): _value is T => !issue;
  if (isRead(result.value)) return result.value;
  return refuseMalformed(issue && z.core.util.finalizeIssue(issue, { error: explain }, z.config()), subject);
}
