import type { Intent } from '../../../engine/entry.ts';
import { aimAt, type SceneStep } from '../../../table/adventure.ts';
import { foes } from '../game.ts';
import { lines } from './lines.ts';
import type { Sitting } from './sitting.ts';

export function hasFoe(sitting: Sitting, { against }: SceneStep): boolean {
  return (sitting.called(against)?.rank ?? 'npc') !== 'npc';
}

/** `untidy` is for one that ends on a miss. */
export function finishStep(sitting: Sitting, step: SceneStep, untidy = false): Intent[] {
  const { speech, view } = sitting;
  const foe = hasFoe(sitting, step) ? sitting.called(step.against) : undefined;
  const exit = step.exit ?? (foe?.rank === 'major' ? 'stays' : 'flees');
  const usual = foe && exit !== 'stays' ? lines.foeGone : lines.stepDone;
  const words =
    step.against && !foe ? speech.draw(...lines.beaten) : speech.draw(...(step.done ? [step.done] : usual));
  speech.tell([untidy ? speech.draw(...lines.untidy) : undefined, words], sitting.slots());
  if (foe && exit === 'friend')
    speech.do({ type: 'correct-threat', threat: foe.id, rank: 'npc', conditions: [] });
  else if (foe && exit !== 'stays') speech.do({ type: 'remove-threat', threat: foe.id, how: exit });
  const left = foes(view.game).filter((each) => each !== foe || exit === 'stays');
  if (view.game.battle && left.length === 0) speech.do({ type: 'set-battle', on: false });
  return speech.note({ stage: 'step', step: speech.plot.step + 1 }).onward();
}

export function beginStep(sitting: Sitting): Intent[] {
  const { speech, steps, heroes } = sitting;
  const fits = (step: SceneStep): boolean =>
    speech.holds(step) && (!step.against || step.opens !== undefined || hasFoe(sitting, step));
  const at = steps.findIndex((step, index) => index >= speech.plot.step && fits(step));
  const step = steps[at];
  if (!step) return speech.note({ stage: 'closing' }).onward();
  speech.note({ step: at, stage: 'goes', progress: 0, misses: 0 });
  const cue = sitting.cue(step.opens);
  if (cue)
    speech
      .spend(String(cue.intent.text ?? cue.label))
      .do(sitting.scaled(aimAt(cue.intent, heroes[0]?.id ?? '')));
  if (!step.ask && step.tries.length === 0) return finishStep(sitting, step);
  return speech.tell([speech.draw(step.ask)], sitting.slots()).onward();
}
