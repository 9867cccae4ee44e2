import type { Intent } from '../../../engine/entry.ts';
import { limits } from '../../../engine/limits.ts';
import { openingIntent } from '../../../story/scenes/moving-on.ts';
import { flagsSetIn } from '../../../story/storyteller/faults.ts';
import { ownFlags, savedForLater, type Adventure } from '../../../table/adventure.ts';
import { copyOf } from '../../../table/adventures/copy.ts';
import type { Ask } from '../../../table/storyteller/state.ts';
import { moveOn } from './moving-on.ts';
import type { Sitting } from './sitting.ts';
import { surpriseAdventure, surpriseId } from './surprise.ts';

export function begin(sitting: Sitting, adventure: Adventure | undefined): Intent[] {
  const { speech } = sitting;
  if (!adventure) return [];
  // Playing it again starts it afresh. What other adventures set is remembered.
  for (const flag of [...flagsSetIn(adventure), ...Object.values(ownFlags)]) speech.flag(flag, false);
  speech.note({
    adventure: adventure.id,
    scene: null,
    visited: [],
    temptedIn: [],
    tempting: null,
    heard: [],
  });
  return moveOn(sitting, openingIntent(adventure), 'afresh');
}

export function offerAdventures({ shelf, speech }: Sitting): Intent[] {
  const isDone = ({ id }: Adventure): boolean => speech.plot.finished.includes(id);
  const written = shelf
    .filter(({ id }) => id !== savedForLater && id !== surpriseId)
    .sort((a, b) => Number(isDone(a)) - Number(isDone(b)))
    .slice(0, limits.askOptions - 1);
  const options = [
    ...written.map((each) => ({
      label: each.title,
      detail: each.pitch || undefined,
      icon: isDone(each) ? 'finish' : 'scene',
    })),
    { label: 'Surprise me', detail: 'A short adventure, made up just for you.', icon: 'just-works' },
  ];
  return speech
    .do({ type: 'ask-table', kind: 'pick', question: 'Which story shall we play?', options })
    .note({ offered: [...written.map(({ id }) => id), surpriseId] })
    .onward();
}

export function beginPicked(sitting: Sitting, { answers }: Ask): Intent[] {
  const { speech, shelf, view, situation } = sitting;
  const [picked] = Object.values(answers);
  if (picked === undefined) return [];
  const id = speech.plot.offered[picked];
  if (id !== surpriseId) {
    const adventure = shelf.find((each) => each.id === id);
    return adventure ? begin(sitting, adventure) : offerAdventures(sitting);
  }
  // It goes on the Campaign page, in place of the last one, so that it is in the log like any other.
  const adventure = surpriseAdventure(situation.random, situation.cards());
  if (view.table.adventures[surpriseId]) speech.do({ type: 'delete-adventure', adventure: surpriseId });
  speech.do(...copyOf(adventure, surpriseId));
  return begin(sitting, adventure);
}
