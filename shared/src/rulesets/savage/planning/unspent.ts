import { counted } from '../../../engine/words.ts';
import type { Stated } from '../../../play/option.ts';
import type { GameEvent } from '../events.ts';
import { playerOf, type Figure, type Game } from '../game.ts';
import { powers } from '../lists/powers.ts';
import { meets, says, type Outcome } from '../stakes.ts';
import type { PromptOf } from '../steps.ts';
import { gradesOf, isSnakeEyes } from './roll.ts';
import { isAtTheBrink, taintRisk } from './taint.ts';

// What it comes to if a roll is kept, or a wound taken, with no benny spent.

type Unspent = Stated<GameEvent> & { readonly drastic?: boolean };

function dies(figure: Figure, how: string): Unspent {
  return { ...says(`${how}, and ${figure.name} dies.`, [meets(figure, 'dead')]), drastic: true };
}

function tainted(figure: Figure, how: string): Unspent {
  const stain: Outcome = { type: 'figure-changed', figure: figure.id, to: { taint: figure.taint + 1 } };
  const fall: Outcome = { type: 'hero-fell', figure: figure.id };
  return isAtTheBrink(figure)
    ? {
        ...says(`${how}: you fall to the dark side, and the GM takes this hero.`, [stain, fall]),
        drastic: true,
      }
    : says(`${how}, and you gain 1 Taint.`, [stain], [fall]);
}

/** Whether these wounds are more than a figure can bear. */
function floors({ wounds, sheet }: Figure, more: number): boolean {
  return wounds + more > (sheet.wild || sheet.vehicle ? 3 : 0);
}

function soaked(game: Game, target: string, wounds: number, grade: number): Unspent {
  const hurt = game.figures[target];
  const words = `It soaks ${Math.min(grade, wounds) || 'none'} of ${counted(wounds, 'wound')}.`;
  return says(
    hurt && grade < wounds && floors(hurt, wounds - grade)
      ? `${words} The rest is too much to stay up.`
      : words,
    [],
  );
}

export function keeping(
  game: Game,
  figure: Figure,
  { check: { test, goal }, thrown }: PromptOf<'reroll'>,
): Unspent {
  const [grade = 0] = gradesOf(test, thrown);
  const how = isSnakeEyes(thrown) ? 'Snake eyes' : grade > 0 ? 'It succeeds' : 'It fails';
  const plainly = says(`${how}.`, []);
  switch (goal.kind) {
    case 'resist':
      return says('They must beat it.', []);
    case 'soak':
      return soaked(game, goal.target, goal.wounds, grade);
    case 'taint':
      return grade > 0 ? plainly : tainted(figure, how);
    case 'survive':
      if (figure.fate !== 'out' || grade > 1) return plainly;
      if (grade === 1)
        return says(`${figure.name} lives, but is out for an hour.`, [], [meets(figure, 'dead')]);
      return isSnakeEyes(thrown)
        ? dies(figure, how)
        : says(`It fails, and ${figure.name} is bleeding.`, [meets(figure, 'bleeding')]);
    case 'bleed':
      if (figure.fate !== 'bleeding' || grade > 1) return plainly;
      return grade === 0 ? dies(figure, how) : says(`${figure.name} hangs on, and is still bleeding.`, []);
    case 'recover':
      if (!figure.shaken || grade > 1) return plainly;
      return says(
        grade === 0
          ? `${how}: still Shaken.`
          : `No longer Shaken${game.order ? ', but it takes the turn’s action' : ''}.`,
        [],
      );
    case 'rage':
      return grade > 0 ? plainly : says(`${how}, and ${figure.name} flies into a rage.`, []);
    case 'fear':
      if (grade > 0) return plainly;
      return figure.sheet.wild
        ? says(`${how}: Shaken.`, [])
        : says(`${how}: they run away.`, [meets(figure, 'fled')]);
    case 'cast': {
      if (playerOf(figure) === null || !(goal.called || powers[goal.power].dark)) return plainly;
      const risk = taintRisk(figure);
      return { ...risk, detail: `${how}. ${risk.detail}` };
    }
    default:
      return plainly;
  }
}

export function takingWounds(hurt: Figure | undefined, wounds: number): Stated<GameEvent> {
  if (hurt?.fate !== 'up') return says('Keep the benny.', []);
  const { name, sheet } = hurt;
  if (!floors(hurt, wounds)) {
    return sheet.vehicle
      ? says('Keep the benny. Each wound is a critical hit, which may wreck it.', [
          { type: 'critical-rolled', target: hurt.id },
        ])
      : says('Keep the benny.', [
          { type: 'figure-changed', figure: hurt.id, to: { wounds: hurt.wounds + wounds } },
        ]);
  }
  if (sheet.vehicle) return says(`${name} is wrecked.`, [meets(hurt, 'wrecked')]);
  return says(`That is one too many to stay up.${sheet.wild ? ' Then roll Vigor, to pull through.' : ''}`, [
    meets(hurt, 'out'),
  ]);
}
