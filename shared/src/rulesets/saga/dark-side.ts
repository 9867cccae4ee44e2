import type { Stated } from '../../play/option.ts';
import { whySittingOut } from '../../play/roster.ts';
import { whyNoForcePoint } from './actions.ts';
import { plightOf, type Combatant, type View } from './game.ts';
import type { Block } from './schemas.ts';
import { says, type Outcome } from './stakes.ts';
import { most } from './terms.ts';

export const usualInducement =
  'You are so tired of being careful. Let go, just once, and feel how strong you are.';
export const temptationReward = 'A Force Point.';

export function darkSideOf({ darkSide = 0 }: Pick<Block, 'darkSide'>): number {
  return darkSide;
}

export function wisdomOf({ wisdom = 10 }: Pick<Block, 'wisdom'>): number {
  return wisdom;
}

/** Their score after one more point. */
export function darkened({ block }: Combatant): number {
  return Math.min(most.score, darkSideOf(block) + 1);
}

/** Whether this score would make a player's hero the GM's. */
export function wouldFall({ seat, block }: Combatant, score: number): boolean {
  return seat !== null && score >= wisdomOf(block);
}

/** What one more point does to a hero. The buttons that can add one all say it so. */
export function darkening(hero: Combatant, forcePoints = hero.forcePoints): Stated & { drastic: boolean } {
  const { id: who, block } = hero;
  const score = darkened(hero);
  const falls = wouldFall(hero, score);
  const rise: Outcome = { type: 'dark-side-changed', who, score, forcePoints };
  const words = falls
    ? `This is the fall: the Dark Side Score reaches a Wisdom of ${wisdomOf(block)}, and ${block.name} becomes the MC’s character.`
    : `The Dark Side Score rises to ${score}. ${block.name} falls at ${wisdomOf(block)}.`;
  return { ...says(words, falls ? [rise, { type: 'hero-fell', who }] : [rise]), drastic: falls };
}

export function whyNoEvil(view: View, { id, seat, fate, block: { name } }: Combatant): string | undefined {
  if (seat === null) return `${name} is the MC’s already.`;
  return fate === 'dead' ? `${name} is dead.` : whySittingOut(view, { id, name });
}

export function whyNoTemptation(view: View, hero: Combatant): string | undefined {
  const { name } = hero.block;
  const plight = plightOf(hero);
  const tempted = Object.values(view.game.prompts).some(
    ({ kind, who }) => kind === 'temptation' && who === hero.id,
  );
  return (
    whyNoEvil(view, hero) ??
    (plight && `${name} is ${plight}.`) ??
    (tempted ? `${name} is being tempted already.` : undefined)
  );
}

export function whyNoAtonement(view: View, hero: Combatant): string | undefined {
  const { name } = hero.block;
  if (hero.fallenFrom)
    return `${name} has fallen. Only the MC can bring them back, by correcting their score.`;
  return darkSideOf(hero.block) === 0 ? `${name} has nothing to atone for.` : whyNoForcePoint(view, hero);
}
