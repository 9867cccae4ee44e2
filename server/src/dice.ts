import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import type { NotationRoll, Random } from '@cantina/shared/engine/dice.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { oneLine } from '@cantina/shared/engine/words.ts';

const mostSides = 1000;

function clean(text: string): string {
  if (text.length > 10 * limits.diceText)
    refuse('bad-dice', `Dice can be at most ${limits.diceText} characters long.`);
  const dice = oneLine(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s*([^\w\s]|d)\s*/g, '$1')
    .replace(/[−–—]/g, '-')
    .replace(/×|(?<=[\d)]) ?x ?/g, '*')
    .replace(/÷/g, '/')
    // Fudge dice are the one capital in the notation.
    .replace(/df(?![a-z])/g, 'dF');
  if (dice.length > limits.diceText)
    refuse('bad-dice', `Dice can be at most ${limits.diceText} characters long.`);
  // The parser backtracks, so each level of brackets multiplies its time.
  if ((dice.match(/[({]/g)?.length ?? 0) > limits.diceNesting) {
    refuse('bad-dice', `Dice can have at most ${limits.diceNesting} pairs of brackets.`);
  }
  return dice;
}

/** Rolls what someone typed. Every die comes from `random`, and is counted before the next is thrown. */
export function rollNotation(text: string, random: Random): NotationRoll {
  const dice = clean(text);
  const faces: number[] = [];
  const sides: number[] = [];
  const tooMany = (): never => refuse('bad-dice', `One roll can use at most ${limits.dicePerRoll} dice.`);
  const { generator } = NumberGenerator;
  // The library's own engines take 32-bit words. Replacing this one method gives it our dice, unbiased.
  generator.integer = (least: number, greatest: number): number => {
    const size = greatest - least + 1;
    if (size > mostSides) refuse('bad-dice', `A die can have at most ${mostSides} sides.`);
    if (faces.length >= limits.dicePerRoll) tooMany();
    const face = least - 1 + random(size);
    faces.push(face);
    sides.push(size);
    return face;
  };
  try {
    const { total } = new DiceRoll(dice);
    if (!Number.isFinite(total) || Math.abs(total) > 1e12)
      refuse('bad-dice', `“${dice}” does not come to a sensible number.`);
    return { dice, faces, sides, total: total + 0 };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (/\d{4}d/.test(dice)) tooMany();
    return refuse('bad-dice', `“${dice}” cannot be read as dice. Try something like 2d6+1.`);
  }
}
