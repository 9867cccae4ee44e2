import { Refusal, type Problem } from '@cantina/shared/engine/refusal.ts';
import { oneLine } from '@cantina/shared/engine/words.ts';

export function causeOf(error: unknown): string {
  return oneLine(error instanceof Error ? error.message : String(error));
}

/** For faults that the host should know of. It takes no keys and no chat. */
export function report(what: string, error: unknown): void {
  console.error(`${new Date().toISOString()} ${what}: ${causeOf(error)}`);
}

/** A refusal as it is. Anything else is our fault: the host is told the cause, and the caller is not. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  report('Something went wrong', error);
  return { code: 'internal', message: 'Something went wrong on the server, and nothing was changed.' };
}
