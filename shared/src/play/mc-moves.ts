import type { Event } from '../engine/entry.ts';
import type { Pattern } from '../engine/forecast.ts';
import { listed } from '../engine/words.ts';
import type { Stated } from './option.ts';

export interface McMove {
  readonly name: string;
  readonly icon: string;
  /** Ready words, so that the MC need not type. A warning, and the thing itself. */
  readonly soft: string;
  readonly hard: string;
}

/** What a hard move would do as the table stands, for the MC to read before making it. */
export type HardEffect<GameEvent extends Event = Event> = Stated<GameEvent> & { readonly drastic?: boolean };

/** What a hard move would do to one of those that it is aimed at. */
export interface Lot<GameEvent extends Event> {
  readonly name: string;
  /** Follows the name. A word that differs for several is written both ways: "is|are Injured". */
  readonly befalls: string;
  readonly will?: readonly Pattern<GameEvent>[];
  readonly may?: readonly Pattern<GameEvent>[];
}

/** The words, what will follow and what may. Those who fare alike share a sentence. */
export function allotted<GameEvent extends Event>(
  lots: readonly Lot<GameEvent>[],
): [detail: string, will: Pattern<GameEvent>[], may: Pattern<GameEvent>[]] {
  const sentences = [...new Set(lots.map(({ befalls }) => befalls))].map((befalls) => {
    const names = lots.filter((lot) => lot.befalls === befalls).map(({ name }) => name);
    const all = names.length > 2 && lots.every(({ name }) => names.includes(name));
    return `${all ? 'They' : listed(names)} ${befalls.replace(/(\w+)\|(\w+)/g, names.length > 1 ? '$2' : '$1')}`;
  });
  return [
    sentences.join('. ') || 'There is nobody for it to fall on',
    lots.flatMap(({ will = [] }) => will),
    lots.flatMap(({ may = [] }) => may),
  ];
}

/** The moves that every 2d6 game's MC has. Each game says what a hard one does to its characters. */
export const generalMoves = {
  separate: {
    name: 'Separate them',
    icon: 'separated',
    soft: 'The ground is cracking between you and your friends.',
    hard: 'In all the confusion, you are cut off from your friends!',
  },
  capture: {
    name: 'Capture someone',
    icon: 'capture',
    soft: 'They are closing in, and one of them has a net.',
    hard: 'Caught! They drag you away from your friends.',
  },
  'put-in-a-spot': {
    name: 'Put someone in a spot',
    icon: 'spot',
    soft: 'There is not much room left behind you.',
    hard: 'You are cornered, with nowhere to go. What do you do?',
  },
  'trade-blows': {
    name: 'Trade blows',
    icon: 'trade-blows',
    soft: 'They are ready to hit back.',
    hard: 'You land a hit, but so do they!',
  },
  'trouble-far-off': {
    name: 'Show trouble far off',
    icon: 'far-off',
    soft: 'Smoke is rising, a long way away.',
    hard: 'Boom! Something far away has just gone badly wrong.',
  },
  'trouble-coming': {
    name: 'Show trouble coming',
    icon: 'coming',
    soft: 'You hear something big coming this way.',
    hard: 'Trouble is here, and it has seen you!',
  },
  hurt: {
    name: 'Hurt them',
    icon: 'injured',
    soft: 'That was close. The next one will hurt.',
    hard: 'Ouch! That one gets through.',
  },
  'take-their-things': {
    name: 'Take their things',
    icon: 'unarmed',
    soft: 'Your weapon is slipping out of your grip.',
    hard: 'Your weapon spins away, out of reach!',
  },
  'make-them-pay': {
    name: 'Make them pay',
    icon: 'pay',
    soft: 'You can do it, but it will not be free.',
    hard: 'Nothing comes free. It is time to pay.',
  },
  'turn-their-gear': {
    name: 'Turn their gear against them',
    icon: 'gear',
    soft: 'Your gear is making a very odd noise.',
    hard: 'Sparks fly, and your own gear lets you down!',
  },
  'name-the-price': {
    name: 'Name the price and ask',
    icon: 'price',
    soft: 'That might work, but you would have to give something up. Will you?',
    hard: 'There is only one way now, and it has a price. Will you pay it?',
  },
  opportunity: {
    name: 'Offer an opportunity',
    icon: 'opportunity',
    soft: 'You spot a chance, if you are brave enough.',
    hard: 'Here is your chance. It is now or never!',
  },
  'turn-it-back': {
    name: 'Turn their move back on them',
    icon: 'turn-back',
    soft: 'They have worked out what you are trying.',
    hard: 'Your own trick comes right back at you!',
  },
} as const satisfies Record<string, McMove>;
