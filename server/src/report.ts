import { pino } from 'pino';
import { Refusal, type Problem } from '@cantina/shared/engine/refusal.ts';
import { oneLine } from '@cantina/shared/engine/words.ts';

/** One JSON object a line, on standard error. It is never given a key, a name, an address or chat. */
export const logger = pino(
  {
    level: 'warn',
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  process.stderr,
);

export function causeOf(error: unknown): string {
  // A host name with several addresses fails once for each, with no message of its own.
  if (error instanceof AggregateError && error.errors.length > 0) return causeOf(error.errors[0]);
  return oneLine(error instanceof Error ? error.message : String(error));
}

/** For faults that the host should know of. */
export function report(what: string, error: unknown): void {
  logger.error({ cause: causeOf(error instanceof StoreFault ? error.cause : error) }, what);
}

/** The cause may name machines, so it is for the host and not for players. */
export class StoreFault extends Error {
  constructor(cause: unknown) {
    super('its database is not answering', { cause });
  }
}

/** Something is wrong with the data folder. The message is for players too, so it names no path. */
export class FolderFault extends Error {}

/** A full, read-only, locked or failing disk, or an absent database, which may pass. */
export function isStoreFault(error: unknown): boolean {
  if (error instanceof StoreFault || error instanceof FolderFault) return true;
  return (
    error instanceof Error &&
    'code' in error &&
    /^SQLITE_(FULL|IOERR|READONLY|BUSY|CANTOPEN)/.test(String(error.code))
  );
}

export function unsaved(error: unknown): Problem {
  const hint =
    isStoreFault(error) && error instanceof Error && 'code' in error
      ? ' Its disk may be full or read-only.'
      : '';
  const message = `The server could not save that (${causeOf(error)}).${hint} Try again in a moment.`;
  return { code: 'not-saved', message };
}

/** A refusal as it is. Anything else is our fault: the host is told the cause, and the caller is not. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  report('Something went wrong', error);
  if (isStoreFault(error)) return unsaved(error);
  return { code: 'internal', message: 'Something went wrong on the server, and nothing was changed.' };
}
