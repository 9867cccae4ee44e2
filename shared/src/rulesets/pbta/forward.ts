import type { Id } from '../../engine/records.ts';

/** A bonus or penalty that is spent on the next roll that it fits. */
export interface Forward {
  readonly id: Id;
  readonly source: string;
  readonly value: number;
  /** Fits only rolls of this ability. */
  readonly ability?: string | undefined;
  /** Fits only when the player switches it on. */
  readonly optional?: boolean | undefined;
}

export function fitting(
  forwards: readonly Forward[],
  ability: string | null,
  switchedOn: readonly Id[],
): Forward[] {
  return forwards.filter(
    (forward) =>
      (forward.ability === undefined || forward.ability === ability) &&
      (!forward.optional || switchedOn.includes(forward.id)),
  );
}
