import type { Offer } from '../../../engine/offer.ts';
import { need, type ById } from '../../../engine/records.ts';
import { hardEffect } from '../blows.ts';
import { armourOf, friendsOf, promptsOf, type Hero, type View } from '../game.ts';
import { mcMoves, type McMoveId } from '../mc-moves.ts';
import type { PromptOf } from '../schemas.ts';
import { says } from '../stakes.ts';
import { clock, most } from '../terms.ts';
import { offer } from './player.ts';

type Idea = readonly [move: McMoveId, text: string];

interface Ideas {
  /** The best first. Those that would not bite are skipped. */
  readonly hard: readonly Idea[];
  readonly soft: Idea;
}

const anything: Ideas = {
  hard: [
    ['put-in-a-spot', 'It all goes wrong at once. Think fast!'],
    ['trouble-coming', 'While you were busy, trouble crept right up to you.'],
  ],
  soft: ['trouble-coming', 'Somewhere close by, a tin can rolls across the floor.'],
};

const misread: Ideas = {
  hard: [
    ['turn-it-back', 'They were watching you too, and now they know what you want.'],
    ['word-spreads', 'They tell everyone that you have been snooping.'],
  ],
  soft: ['trouble-coming', 'Their eyes narrow. They have noticed you staring.'],
};

const ideas: ById<Ideas> = {
  'act-under-fire': {
    hard: [
      ['hurt', 'The rusty floor gives way, and down you go!'],
      ['take-their-things', 'You make it, but your bag splits open behind you.'],
      ['separate', 'A wall of junk crashes down between you and your friends!'],
      ['capture', 'A big hand closes on your collar.'],
    ],
    soft: ['trouble-coming', 'Something creaks, and it is the thing that you are standing on.'],
  },
  threaten: {
    hard: [
      ['hurt', 'They are not scared at all, and they shove you over.'],
      ['turn-it-back', 'They lean in close, and now you are the one who is scared.'],
      ['word-spreads', 'Soon everyone has heard that you are a bully.'],
    ],
    soft: ['trouble-coming', 'They put two fingers in their mouth, ready to whistle.'],
  },
  seize: {
    hard: [
      ['hurt', 'They are stronger than they look!'],
      ['take-their-things', 'In the scuffle, they grab something of yours.'],
      ['capture', 'They scoop you up and carry you off.'],
    ],
    soft: ['put-in-a-spot', 'They are backing you towards the edge.'],
  },
  persuade: {
    hard: [
      ['call-in-a-debt', '“First,” they say, “there is the matter of what you owe.”'],
      ['make-them-pay', 'They take your payment, and then they still say no.'],
      ['word-spreads', 'They laugh, and tell the whole camp what you asked for.'],
    ],
    soft: ['name-the-price', 'They might do it, if you run an errand first.'],
  },
  'open-mind': {
    hard: [
      ['turn-it-back', 'Something out there listens back, and learns your name.'],
      ['separate', 'When you open your eyes, you have wandered off alone.'],
    ],
    soft: ['trouble-far-off', 'You hear thunder that nobody else can hear.'],
  },
  'read-person': misread,
  'canny-scamp': misread,
  'show-some-mercy': {
    hard: [
      ['capture', 'They lock you in the shed until they decide what to do with you.'],
      ['take-their-things', 'They turn out your pockets, and keep what they find.'],
    ],
    soft: ['name-the-price', 'They will let you go, if you tell them where your friends are.'],
  },
  'eye-on-the-door': {
    hard: [
      ['capture', 'You are stuck fast, and someone has hold of your boot.'],
      ['take-their-things', 'You wriggle back, but your bag stays on the other side.'],
    ],
    soft: ['put-in-a-spot', 'Your coat is snagged, and footsteps are coming.'],
  },
};

function bites(view: View, hero: Hero, move: McMoveId): boolean {
  const hurtable = hero.harm < clock.full && armourOf(hero) === 0;
  if (move === 'hurt') return hurtable && promptsOf(view.game, hero.id).length < most.prompts;
  if (move === 'take-their-things') return hero.items.length + hero.barter > 0;
  if (move === 'make-them-pay') return hero.barter > 0;
  if (move === 'call-in-a-debt') return hero.debts.length > 0;
  return move !== 'separate' || friendsOf(view, hero).length > 0;
}

/** One-tap moves that suit a miss, given what is on the table. */
export function missOffers(view: View, prompt: PromptOf<'miss'>): Offer[] {
  const hero = need(view.game.heroes, prompt.hero);
  const { hard, soft } = ideas[prompt.as] ?? anything;
  const made = ([move, text]: Idea, isHard: boolean): Offer => {
    const effect = isHard
      ? (hardEffect(view, move, [hero.id]) ?? says('story only'))
      : says('only a warning');
    return offer(
      'miss',
      text,
      { type: 'mc-move', move, hard: isHard, heroes: [hero.id], text, prompt: prompt.id },
      {
        icon: mcMoves[move].icon,
        ...effect,
        detail: `${isHard ? 'Hard' : 'Soft'}: ${effect.detail}`,
        prompt: prompt.id,
        character: hero.id,
      },
    );
  };
  const fitting = hard.filter(([move]) => bites(view, hero, move)).slice(0, 3);
  return [...fitting.map((idea) => made(idea, true)), made(soft, false)];
}
