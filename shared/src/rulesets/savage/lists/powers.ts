import type { Rank } from '../terms.ts';

export const powerIds = [
  'armor',
  'bolt',
  'boost-trait',
  'lower-trait',
  'detect-conceal',
  'fear',
  'healing',
  'speed',
  'telekinesis',
  'affect-mind',
  'force-leap',
] as const;
export type PowerId = (typeof powerIds)[number];

export interface Power {
  readonly name: string;
  readonly text: string;
  readonly icon: string;
  readonly rank: Rank;
  readonly points: number;
  /** `shot` is 12/24/48, with the penalties of a ranged attack. */
  readonly range: 'self' | 'touch' | 'smarts' | 'twice-smarts' | 'shot' | 'sight';
  readonly target: 'none' | 'optional' | 'needed';
  readonly dark?: true;
  /** A creature resists it with Spirit. */
  readonly resisted?: true;
}

const onSelf = { rank: 'novice', points: 2, range: 'self', target: 'none' } as const;
const onOther = { rank: 'novice', points: 2, target: 'needed' } as const;

export const powers: Record<PowerId, Power> = {
  armor: { ...onSelf, name: 'Armor', icon: 'armour', text: '+2 armour, or +4 on a raise, for 3 rounds.' },
  bolt: {
    ...onOther,
    name: 'Bolt',
    icon: 'zap',
    text: 'Up to three bolts of 2d6 at 1 point each, or of 3d6 at 2 points each.',
    rank: 'seasoned',
    points: 1,
    range: 'shot',
    dark: true,
  },
  'boost-trait': {
    ...onSelf,
    name: 'Boost Trait',
    icon: 'edge',
    text: 'One of your traits goes up a step, or two on a raise, for 3 rounds.',
  },
  'lower-trait': {
    ...onOther,
    name: 'Lower Trait',
    icon: 'hinder',
    text: 'One of their traits goes down a step, or two on a raise, for 3 rounds.',
    range: 'smarts',
    dark: true,
    resisted: true,
  },
  'detect-conceal': {
    ...onOther,
    name: 'Detect/Conceal Force',
    icon: 'read',
    text: 'Sense the Force and the feelings in someone or somewhere, or hide them.',
    range: 'sight',
    target: 'optional',
  },
  fear: {
    ...onOther,
    name: 'Fear',
    icon: 'angry',
    text: 'Everyone in a 6″ circle rolls Guts, at −2 on a raise. Extras flee and Wild Cards are Shaken.',
    range: 'twice-smarts',
    dark: true,
  },
  healing: {
    ...onOther,
    name: 'Healing',
    icon: 'heal',
    text: 'Mends a wound, or two on a raise.',
    points: 3,
    range: 'touch',
  },
  speed: {
    ...onSelf,
    name: 'Speed',
    icon: 'agility',
    text: 'Double Pace for 3 rounds. On a raise, running has no penalty.',
    points: 1,
  },
  telekinesis: {
    name: 'Telekinesis',
    icon: 'force-push',
    text: 'Lifts 10 lb for each side of your Spirit die, or 50 on a raise, for 3 rounds.',
    rank: 'seasoned',
    points: 5,
    range: 'smarts',
    target: 'optional',
    resisted: true,
  },
  'affect-mind': {
    ...onOther,
    name: 'Affect Mind',
    icon: 'mind-trick',
    text: 'Distracts them. A raise plants a suggestion, and two raise an illusion.',
    rank: 'seasoned',
    range: 'shot',
    resisted: true,
  },
  'force-leap': {
    ...onSelf,
    name: 'Force Leap',
    icon: 'stunt',
    text: 'Adds 2″ to a leap, or 4″ on a raise. In a fall, takes 5 off the damage, or 10.',
  },
};

export const powerRounds = 3;
