import type { Intent } from '../../../engine/entry.ts';
import { aimAt, ownFlags, type Cue, type SceneStep, type Try } from '../../../table/adventure.ts';
import type { Ask, Deed } from '../../../table/storyteller/state.ts';
import { foes, type Hero } from '../game.ts';
import { missOffers } from '../offers/suggestions.ts';
import { moveIds } from '../terms.ts';
import { lines, ownIdeas } from './lines.ts';
import type { Sitting } from './sitting.ts';
import { finishStep, hasFoe } from './steps.ts';
import { temptOnMiss } from './tempting.ts';
import { care, nameOf, tryWithKey } from './tries.ts';

/** The cue that the step names. A scene whose steps name none may use any of its own. */
function cueFor(sitting: Sitting, step: SceneStep, kind: 'soft' | 'hard'): Cue | undefined {
  const { scene, speech, steps } = sitting;
  const names = steps.some(({ warning, trouble }) => warning ?? trouble);
  const cues = names
    ? [sitting.cue(kind === 'soft' ? step.warning : step.trouble)]
    : scene?.cues.filter((cue) => cue.kind === kind);
  return cues?.find((cue) => cue && speech.isFresh(String(cue.intent.text ?? cue.label)));
}

/** A warning the first time, and the real thing when the step is missed again. */
function makeMove(sitting: Sitting, step: SceneStep, hero: Hero, hard: boolean): void {
  const { view, speech } = sitting;
  const cue = cueFor(sitting, step, hard ? 'hard' : 'soft');
  if (cue)
    return void speech
      .spend(String(cue.intent.text ?? cue.label))
      .do(sitting.scaled(aimAt(cue.intent, hero.id)));
  const usual =
    hard && hero.miss ? missOffers(view, { kind: 'miss', id: 'miss', hero: hero.id, roll: hero.miss }) : [];
  // Newcomers would have no place in the scene's steps.
  const move = usual
    .flatMap(({ intent }) => intent ?? [])
    .find(
      ({ type, hard, move, text }) =>
        type === 'mc-move' && hard !== false && move !== 'clankers-arrive' && speech.isFresh(String(text)),
    );
  if (move) return void speech.spend(String(move.text)).do({ ...move, prompt: undefined });
  const text = speech.draw(...lines.warning);
  if (text) speech.do({ type: 'mc-move', move: 'trouble-coming', hard: false, text });
}

/** Whether time is up. */
function tick({ view, speech }: Sitting): boolean {
  const clock = Object.values(view.story.clocks).findLast(({ size, filled }) => filled < size);
  if (clock) speech.do({ type: 'set-clock', clock: clock.id, filled: clock.filled + 1 });
  return clock !== undefined && clock.filled + 1 === clock.size;
}

function wordsFor(sitting: Sitting, { move, band }: Deed, tried: Try | undefined): (string | undefined)[] {
  const { speech, view, step } = sitting;
  const known = moveIds.find((id) => id === move);
  const hasFoes = foes(view.game).length > 0 || step?.against !== undefined;
  const usual = ownIdeas[known === 'fight' && !hasFoes ? 'smash' : (known ?? 'kindness')];
  const own = (words: string | undefined, others: readonly string[]): string | undefined =>
    speech.draw(words) ?? speech.draw(...others);
  if (band === 'miss') return [own(tried?.miss, usual.miss)];
  return [own(tried?.works, usual.works), band === 'partial' ? own(tried?.but, lines.snag) : undefined];
}

export function tellOutcome(sitting: Sitting, ask: Ask, deed: Deed, hero: Hero): Intent[] {
  const { speech, step, scene } = sitting;
  if (!step) return speech.note({ stage: 'closing' }).onward();
  const missed = deed.band === 'miss';
  if (missed && temptOnMiss(sitting, hero)) return speech.aside();

  const [picked = -1] = Object.values(ask.answers);
  const key = speech.plot.offered[picked];
  const tried = tryWithKey(sitting, key);
  if (tried) speech.spend(nameOf(tried)).flag(missed ? undefined : tried.sets);
  // The rules have told what looking after the party did.
  if (key !== care || missed)
    speech.tell(wordsFor(sitting, deed, tried), sitting.slots(hero, ask.options[picked]?.whom), hero.id);

  const again = missed && speech.plot.misses > 0;
  if (missed) {
    makeMove(sitting, step, hero, again);
    speech.note({ misses: speech.plot.misses + 1 });
    if (tick(sitting)) {
      speech.tell([speech.draw(...(scene?.late ? [scene.late] : lines.late))], sitting.slots(hero));
      return speech.flag(ownFlags.late).note({ stage: 'closing' }).onward();
    }
  }
  // A hard move changes things, so the story gets on even when the dice will not.
  const progress = speech.plot.progress + Number(missed ? again : key !== care);
  const isOver =
    progress >= (sitting.isBig ? 3 : 2) || (step.against !== undefined && !hasFoe(sitting, step));
  speech.note({ progress });
  return isOver ? finishStep(sitting, step, missed) : speech.onward();
}
