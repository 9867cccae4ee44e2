import { Refusal, type Problem } from '@cantina/shared/engine/refusal.ts';
import { oneLine } from '@cantina/shared/engine/words.ts';

export function causeOf(error: unknown): string {
  return oneLine(error instanceof Error ? error.message : String(error));
}

/** For faults that the host should know of. It takes no keys and no chat. */
export function report(what: string, error: unknown): void {
  console.error(`${new Date().toISOString()} ${what}: ${causeOf(error)}`);
}

/** A full, read-only, locked or failing disk, which may pass. */
export function isStoreFault(error: unknown): boolean {
  return (
    error instanceof Error &&
    'code' in error &&
    /^SQLITE_(FULL|IOERR|READONLY|BUSY|CANTOPEN)/.test(String(error.code))
  );
}

export function unsaved(error: unknown): Problem {
  const message = `The server could not save that (${causeOf(error)}). Its disk may be full or read-only. Try again in a moment.`;
  return { code: 'not-saved', message };
}

/** A refusal as it is. Anything else is our fault: the host is told the cause, and the caller is not. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  report('Something went wrong', error);
  if (isStoreFault(error)) return unsaved(error);
  return { code: 'internal', message: 'Something went wrong on the server, and nothing was changed.' };
}
