import { has, inPlay, type GameTransaction } from '../game.ts';
import type { Figure, Step, StepOf } from '../schemas.ts';
import { skills, type Harm, type Skill } from '../terms.ts';
import { mark } from './changes.ts';
import { d6 } from './dice.ts';

export function knockDown(tx: GameTransaction, figure: Figure, spent = figure.spent): void {
  mark(tx, figure, 'knocked-down', { prone: true, stunned: true, locked: false, spent, go: null });
}

function harmOf(face: number, impact: number): Harm {
  if (impact === 0 || face > impact) return 'knocked-down';
  return face === 1 ? 'dead' : 'out';
}

const saves: Partial<Record<Harm, Skill>> = { dead: 'hard-as-nails', out: 'resilient' };

/** A `special` Impact never gets here: the referee is asked for a number first. */
export function damage(
  tx: GameTransaction,
  { figure: id, by, weapon, impact, severe }: StepOf<'damage'>,
): Step[] {
  const { figures } = tx.state.game;
  const figure = figures[id];
  if (!inPlay(figure)) return [];
  const blow = { type: 'damage-rolled', figure: id, by, weapon } as const;
  if (typeof impact !== 'number') {
    tx.emit({ ...blow, impact: null, face: null, harm: null, notes: [] });
    return [];
  }
  const face = d6(tx);
  const notes: string[] = [];
  let harm = harmOf(face, impact);
  const becomes = (next: Harm, note: string): void => {
    harm = next;
    notes.push(note);
  };
  if (severe && harm === 'knocked-down') becomes('out', 'Beaten by two');
  if (harm === 'dead' && figure.star && (figures[by ?? '']?.rep ?? Infinity) < figure.rep)
    becomes('out', 'Star');
  const save = saves[harm];
  const saved = save && has(figure, save) && !figure.spent.includes(save) ? [save] : [];
  for (const skill of saved) becomes('knocked-down', skills[skill].name);

  tx.emit({ ...blow, impact, face, harm, notes });
  if (harm === 'knocked-down') knockDown(tx, figure, [...figure.spent, ...saved]);
  else mark(tx, figure, harm, { status: harm, prone: true, locked: false, go: null });
  return [];
}
