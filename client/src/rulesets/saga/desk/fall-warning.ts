import type { Intent } from '@cantina/shared/engine/entry.ts';
import { isRecord } from '@cantina/shared/engine/records.ts';
import { darkened, darkSideOf, wisdomOf } from '@cantina/shared/rulesets/saga/dark-side.ts';
import type { View } from '@cantina/shared/rulesets/saga/game.ts';
import type { Warning } from '../../../mc/desk.ts';

const numberOr = (value: unknown, usual: number): number => (typeof value === 'number' ? value : usual);

/** One tap on a stepper must not take a child's hero away. */
export function fallWarning({ game }: View, intent: Intent): Warning | undefined {
  const hero = game.combatants[String(intent.who)];
  if (!hero?.seat || !['evil-act', 'correct', 'change-block'].includes(intent.type)) return undefined;
  const { block } = hero;
  const values = isRecord(intent.block) ? { wisdom: wisdomOf({}), ...intent.block } : intent;
  const score =
    intent.type === 'evil-act'
      ? darkened(hero)
      : numberOr(Reflect.get(values, 'darkSide'), darkSideOf(block));
  const wisdom = numberOr(values.wisdom, wisdomOf(block));
  if (score < wisdom || (score === darkSideOf(block) && wisdom === wisdomOf(block))) return undefined;
  return {
    title: `${block.name} will fall`,
    text: `A Dark Side Score of ${score} reaches their Wisdom of ${wisdom}. They become your character, on the foes’ side, and their player needs a new hero.`,
    yes: 'Let them fall',
  };
}
