import type { Id } from './records.ts';

export type Weapon = 'blade' | 'bolt' | 'force' | 'blast' | 'blow';
export type Effort = 'fight' | 'stunt' | 'fix' | 'talk' | 'sense';

/** What happens to `who`, with nothing more to say of it. */
type Change =
  | 'enter'
  /** Someone who matters enters. */
  | 'entrance'
  | 'leave'
  | 'flee'
  /** A ship goes to hyperspace. */
  | 'jump'
  | 'hurt'
  | 'rise'
  | 'gain'
  | 'lose'
  /** They look after someone, or something. */
  | 'help'
  | 'befriend'
  | 'sneak'
  /** A door opens. */
  | 'open'
  | 'speak'
  | 'tempt'
  | 'darken'
  | 'give-in'
  | 'resist';

/** A cue on a narrated line: who does what to whom. Beats are worked out when a log is read, and never stored. */
export type Beat =
  | { readonly kind: Change; readonly who: Id }
  | {
      readonly kind: 'try';
      readonly who: Id;
      readonly whom?: Id | undefined;
      readonly how?: Effort | undefined;
    }
  | {
      readonly kind: 'strike';
      /** Absent for a hazard. */
      readonly who?: Id | undefined;
      /** Absent when the table has no figure for them. */
      readonly whom?: Id | undefined;
      readonly weapon: Weapon;
      /** How many of them fall. */
      readonly count?: number;
      readonly missed?: boolean;
    }
  /** Without `count`, all of them. */
  | { readonly kind: 'fall'; readonly who: Id; readonly by?: Id | undefined; readonly count?: number }
  /** A thing is got, or lost. Without `who`, by the party. */
  | { readonly kind: 'treasure' | 'part-with'; readonly who?: Id | undefined; readonly what: string }
  /** Without `who` it is picked up, and without `whom` put down. */
  | {
      readonly kind: 'hand';
      readonly who?: Id | undefined;
      readonly whom?: Id | undefined;
      readonly what: string;
    }
  | { readonly kind: 'finale'; readonly what: string }
  | { readonly kind: 'alarm' | 'battle' | 'victory' | 'undo' };

/** To spread into a line: the beat for what a hero has newly got, or else lost, if anything. */
export function treasureIn(who: Id, had: readonly string[], has: readonly string[]): { beat?: Beat } {
  const [got, lost] = [
    has.findLast((item) => !had.includes(item)),
    had.findLast((item) => !has.includes(item)),
  ];
  if (got !== undefined) return { beat: { kind: 'treasure', who, what: got } };
  return lost === undefined ? {} : { beat: { kind: 'part-with', who, what: lost } };
}
