import { remembered } from '../../engine/remembered.ts';
import type { Ability, MoveId, Nature, SureResult } from './terms.ts';

/** All that a playbook move can do. Moves are data built from these, and the rules read nothing else. */
export type Effect =
  | {
      readonly kind: 'may-roll';
      readonly ability: Ability;
      readonly for: MoveId;
      readonly once?: 'battle' | 'adventure';
      readonly notPiloting?: boolean;
      readonly notOn?: readonly Nature[];
      /** The roll can then have only this result. */
      readonly onlyResult?: SureResult;
    }
  | { readonly kind: 'bonus'; readonly for: MoveId; readonly value: number; readonly against?: Nature }
  /** Once an adventure. */
  | { readonly kind: 'waive-cost'; readonly for: MoveId }
  /** One more result to pick: every other hero takes +1 forward. */
  | { readonly kind: 'inspire'; readonly for: MoveId }
  | { readonly kind: 'extra-result'; readonly for: MoveId; readonly result: string }
  | { readonly kind: 'extra-kills'; readonly dice: number }
  | { readonly kind: 'escort-kills' }
  | { readonly kind: 'escort'; readonly dice: number }
  | { readonly kind: 'ignore-injury' }
  | { readonly kind: 'delay-injury' }
  | { readonly kind: 'trade-injury' }
  | { readonly kind: 'heal' }
  | { readonly kind: 'fights-only'; readonly nature: Nature }
  | { readonly kind: 'take-forward'; readonly ability: Ability };

export interface PlaybookMove {
  readonly name: string;
  readonly icon: string;
  readonly text: string;
  readonly effects: readonly Effect[];
}

const strongWilled: Nature[] = ['jedi', 'droid', 'sith'];

export const playbookMoves: Readonly<Record<string, PlaybookMove>> = {
  'force-push': {
    name: 'Force Push',
    icon: 'force-push',
    text: 'Roll Force to Pull a Stunt, unless you are piloting.',
    effects: [{ kind: 'may-roll', ability: 'force', for: 'stunt', notPiloting: true }],
  },
  'force-sense': {
    name: 'Force Sense',
    icon: 'force',
    text: 'Roll Force to Read a Person, unless they are a Jedi, a droid or a Sith.',
    effects: [{ kind: 'may-roll', ability: 'force', for: 'read', notOn: strongWilled }],
  },
  'lightsaber-attack': {
    name: 'Lightsaber Attack',
    icon: 'lightsaber',
    text: 'When you win a Fight, you also destroy one die of minions.',
    effects: [{ kind: 'extra-kills', dice: 1 }],
  },
  'mind-trick': {
    name: 'Mind Trick',
    icon: 'mind-trick',
    text: 'Roll Force to Negotiate, unless they are a Jedi, a droid or a Sith.',
    effects: [{ kind: 'may-roll', ability: 'force', for: 'negotiate', notOn: strongWilled }],
  },
  armoured: {
    name: 'Armoured',
    icon: 'armour',
    text: 'Your armour stops one Injured in every battle.',
    effects: [{ kind: 'ignore-injury' }],
  },
  'brothers-in-arms': {
    name: 'Brothers in Arms',
    icon: 'troopers',
    text: 'You start each adventure with two dice of troopers.',
    effects: [{ kind: 'escort', dice: 2 }],
  },
  'assault-commander': {
    name: 'Assault Commander',
    icon: 'commander',
    text: 'When you win a Fight, each of your troopers destroys a minion too.',
    effects: [{ kind: 'escort-kills' }],
  },
  heavy: {
    name: 'Heavy',
    icon: 'heavy',
    text: 'When you win a Fight, your big gun also destroys one die of minions.',
    effects: [{ kind: 'extra-kills', dice: 1 }],
  },
  'just-a-scratch': {
    name: 'Just a Scratch',
    icon: 'heal',
    text: 'Being Injured does not slow you down until that battle is over.',
    effects: [{ kind: 'delay-injury' }],
  },
  'one-amongst-millions': {
    name: 'One Amongst Millions',
    icon: 'millions',
    text: 'Once a battle, you may lose one die of troopers or starfighters in place of being Injured.',
    effects: [{ kind: 'trade-injury' }],
  },
  scout: {
    name: 'Scout',
    icon: 'sneak',
    text: 'Roll Fighting to Pull a Stunt when you are sneaking somewhere.',
    effects: [{ kind: 'may-roll', ability: 'fighting', for: 'stunt', onlyResult: 'sneak' }],
  },
  astromech: {
    name: 'Astromech',
    icon: 'pilot',
    text: 'Roll Technical to Pull a Stunt, even when you are piloting.',
    effects: [{ kind: 'may-roll', ability: 'technical', for: 'stunt' }],
  },
  medical: {
    name: 'Medical',
    icon: 'heal',
    text: 'You can use Fix Something to mend a friend who is Injured.',
    effects: [{ kind: 'heal' }],
  },
  'not-for-combat': {
    name: 'Not for Combat',
    icon: 'peace',
    text: 'You can Fight only droids. Enemies usually leave you alone until you do.',
    effects: [{ kind: 'fights-only', nature: 'droid' }],
  },
  protocol: {
    name: 'Protocol',
    icon: 'negotiate',
    text: 'Roll Technical to Negotiate. You speak almost every language.',
    effects: [{ kind: 'may-roll', ability: 'technical', for: 'negotiate' }],
  },
  'hidden-talents': {
    name: 'Hidden Talents',
    icon: 'talents',
    text: 'Once an adventure, take +1 on your next Technical roll.',
    effects: [{ kind: 'take-forward', ability: 'technical' }],
  },
};

/** A hero, or a sheet. */
interface Holder {
  readonly moves: readonly string[];
  readonly kit?: { readonly moves: readonly (PlaybookMove & { readonly id: string })[] } | undefined;
}

/** One of a hero's own moves, as it stood when they took it. */
export function moveOf(hero: Holder, move: string): PlaybookMove | undefined {
  return hero.kit?.moves.find(({ id }) => id === move) ?? playbookMoves[move];
}

export function moveName(hero: Holder, move: string): string {
  return moveOf(hero, move)?.name ?? move;
}

export interface Source {
  readonly move: string;
  readonly name: string;
}

const allEffects = remembered((hero: Holder): (Effect & Source)[] =>
  hero.moves.flatMap((move) =>
    (moveOf(hero, move)?.effects ?? []).map((effect) => ({ ...effect, move, name: moveName(hero, move) })),
  ),
);

/** The effects of one kind that a hero's moves give, each with the move that it comes from. */
export function effectsOf<Kind extends Effect['kind']>(
  hero: Holder,
  kind: Kind,
): (Extract<Effect, { kind: Kind }> & Source)[] {
  return allEffects(hero).filter(
    (effect): effect is Extract<Effect, { kind: Kind }> & Source => effect.kind === kind,
  );
}

export type Swap = Extract<Effect, { kind: 'may-roll' }> & Source;

/** The effect that let a hero roll this ability for this move. */
export function swapBehind(
  hero: Holder,
  attempt: { move: MoveId; ability: Ability | null; via: string | null },
): Swap | undefined {
  return effectsOf(hero, 'may-roll').find(
    (swap) => swap.move === attempt.via && swap.for === attempt.move && swap.ability === attempt.ability,
  );
}
