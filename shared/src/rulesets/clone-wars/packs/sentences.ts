import { signed } from '../../../engine/words.ts';
import type { Effect } from '../effects.ts';
import { abilities, moves, sureResults, type Nature } from '../terms.ts';

export const natureNames: Record<Nature, string> = {
  droid: 'Droid',
  jedi: 'Jedi',
  sith: 'Sith',
  other: 'Other',
};

const oneOf: Record<Nature, string> = {
  droid: 'a droid',
  jedi: 'a Jedi',
  sith: 'a Sith',
  other: 'an ordinary creature',
};

function either(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

function diceWords(dice: number): string {
  return ['one die', 'two dice', 'three dice'][dice - 1] ?? `${dice} dice`;
}

function swapSentence(swap: Extract<Effect, { kind: 'may-roll' }>): string {
  const start = swap.once ? `Once ${swap.once === 'battle' ? 'a battle' : 'an adventure'}, roll` : 'Roll';
  const exceptions = [
    ...(swap.notPiloting ? ['you are piloting'] : []),
    ...(swap.notOn?.length ? [`it is aimed at ${either(swap.notOn.map((nature) => oneOf[nature]))}`] : []),
  ];
  const unless = exceptions.length > 0 ? `, unless ${either(exceptions)}` : '';
  const result = swap.onlyResult ? ` The result is then “${sureResults[swap.onlyResult].name}”.` : '';
  return `${start} ${abilities[swap.ability].name} to ${moves[swap.for].name}${unless}.${result}`;
}

/** What an effect does, in words that a child can read on their sheet. */
export function describeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'may-roll':
      return swapSentence(effect);
    case 'bonus':
      return `Take ${signed(effect.value)} when you ${moves[effect.for].name}${effect.against ? `, if it is aimed at ${oneOf[effect.against]}` : ''}.`;
    case 'extra-kills':
      return `When you win a Fight, you also destroy ${diceWords(effect.dice)} of minions.`;
    case 'escort-kills':
      return 'When you win a Fight, each of your troopers destroys a minion too.';
    case 'escort':
      return `You start each adventure with ${diceWords(effect.dice)} of troopers.`;
    case 'ignore-injury':
      return 'You ignore one Injured in every battle.';
    case 'delay-injury':
      return 'Being Injured does not slow you down until that battle is over.';
    case 'trade-injury':
      return 'Once a battle, you may lose one die of troopers or starfighters in place of being Injured.';
    case 'heal':
      return 'You can use Fix Something to mend a friend who is Injured.';
    case 'fights-only':
      return `You can Fight only ${oneOf[effect.nature]}. Enemies usually leave you alone until you do.`;
    case 'take-forward':
      return `Once an adventure, take +1 on your next ${abilities[effect.ability].name} roll.`;
    case 'waive-cost':
      return `Once an adventure, you may skip the Cost when you ${moves[effect.for].name}.`;
    case 'inspire':
      return `When you ${moves[effect.for].name}, your result can be that every other hero gets +1 on their next roll.`;
    case 'extra-result':
      return `When you ${moves[effect.for].name}, you can pick a new result: “${effect.result}”.`;
  }
}

export function describeEffects(effects: readonly Effect[]): string {
  return effects.map(describeEffect).join(' ');
}
