import type { Tip } from '../../table/guide.ts';

export const tips: readonly Tip[] = [
  {
    title: 'Set the sides, then the exceptions',
    text: 'One band between the two sides is enough to start. Then open Bands for the sniper on the roof, or the guard who is already close.',
  },
  {
    title: 'Say it as a place',
    text: 'A band is only a distance. Give it something to be: “Medium is the far end of the platform.”',
  },
  {
    title: 'Let the dice stand',
    text: 'Every roll is open, and an undo brings back the same dice. If a fight is too hard, have the foes bargain or run.',
  },
  {
    title: 'Give cover for a good idea',
    text: 'When someone ducks behind a crate, tap them and switch Cover on. A shooter can answer it by aiming.',
  },
  {
    title: 'Keep the foes quick',
    text: 'On a foe’s turn the first button is a sensible step. Save your thinking for the ones with names.',
  },
  {
    title: 'Warn before you hurt',
    text: 'Make a soft move first. If the heroes do nothing about it, make the hard one.',
  },
  {
    title: 'Tempt when it would help',
    text: 'A Force Point is worth most to a hero who has none. Offer it then, and say what the anger wants of them.',
  },
  {
    title: 'Not every fight ends at 0',
    text: 'Hired hands give up when their boss falls. End the fight as soon as its question is answered.',
  },
];

/** What a player may say, and what to do about it. */
export const whichMove = [
  { say: 'I run at him!', icon: 'agility', then: 'Position: to Point Blank first, and then into Melee.' },
  {
    say: 'I back away, firing.',
    icon: 'fight',
    then: 'Position out of Melee, which provokes, and then an attack.',
  },
  {
    say: 'I get round behind her.',
    icon: 'separated',
    then: 'Flank, if they are at Point Blank and an ally is in Melee with her.',
  },
  {
    say: 'I put my back to the wall.',
    icon: 'agility',
    then: 'Avoid Flank. The flanker who is left behind gets a free attack.',
  },
  {
    say: 'I wait for him to show his head.',
    icon: 'spot',
    then: 'Aim, to ignore cover. Or Delay, to go later in the round.',
  },
  {
    say: 'I grit my teeth and keep going.',
    icon: 'heal',
    then: 'Second wind for hit points, or Recover for the condition track.',
  },
  {
    say: 'I slice the door controls.',
    icon: 'dice',
    then: 'A Use Computer check. Name a DC, and the action that it takes.',
  },
] as const;
