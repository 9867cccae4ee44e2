import type { Intent } from '@cantina/shared/engine/entry.ts';

/** A value, and the way to change it. */
export interface Bound<Read, Write = Read> {
  readonly value: Read;
  readonly set: (value: Write) => unknown;
}

export function bound<Read, Write = Read>(value: Read, set: (value: Write) => unknown): Bound<Read, Write> {
  return { value, set };
}

export type At<Values, Change = Values> = <Key extends keyof Values & keyof Change>(
  key: Key,
) => Bound<Values[Key], Required<Change>[Key] & Change[Key]>;

/** Saves each change by itself. A key must be both one of the values and something that `save` takes. */
export function saving<Values, Change = Values>(
  values: Values,
  save: (change: Partial<Change>) => unknown,
): At<Values, Change> {
  return (key) =>
    bound(values[key], (value) => {
      const change: Partial<Change> = {};
      change[key] = value;
      return save(change);
    });
}

/** Writes each change into a `$state` draft. */
export function drafting<Draft extends object>(draft: Draft): At<Draft> {
  return saving(draft, (change) => Object.assign(draft, change));
}

type Of<Sent, Type> = Omit<Extract<Sent, { type: Type }>, 'type'>;

/** Sends intents of one type about one thing, each with a change of its own. */
export function sending<Sent extends Intent, Type extends Sent['type']>(
  sender: { send(intent: Sent): unknown; sendOffered(intent: Intent): Promise<boolean> },
  type: Type,
  subject: Of<Sent, Type>,
): (change: Partial<Of<Sent, Type>>) => Promise<boolean> {
  return (change) => sender.sendOffered({ ...subject, ...change, type });
}
