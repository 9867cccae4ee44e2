import type { Intent } from '../../../engine/entry.ts';
import { ownFlags } from '../../../table/adventure.ts';
import type { Plot } from '../../../table/storyteller/schemas.ts';
import { foes, natureOf, promptsOf, type Hero } from '../game.ts';
import type { Reward } from '../schemas.ts';
import { lines } from './lines.ts';
import type { Sitting } from './sitting.ts';

const mostInAnAdventure = 3;

function tempt(sitting: Sitting, hero: Hero, reward: Reward): boolean {
  const { speech, scene, view } = sitting;
  const { temptedIn } = speech.plot;
  const here = view.story.scene?.id ?? 'nowhere';
  if (natureOf(hero) !== 'jedi' || sitting.isBot(hero)) return false;
  if (temptedIn.includes(here) || temptedIn.length >= mostInAnAdventure) return false;
  const written = (scene?.cues ?? [])
    .filter(({ kind }) => kind === 'temptation')
    .map(({ intent }) => String(intent.text));
  const offer = speech.draw(...written) ?? speech.draw(...lines.inducement);
  if (!offer) return false;
  const { id, gaveIn, resisted } = hero;
  const greeting = gaveIn > 0 ? lines.temptedAgain : resisted > 0 ? lines.refusedBefore : [];
  const text = [speech.draw(...greeting), offer].filter(Boolean).join(' ').slice(-500);
  speech
    .do({ type: 'tempt', hero: id, text, reward })
    .note({ tempting: { hero: id, gaveIn, resisted }, temptedIn: [...temptedIn, here] });
  return true;
}

const facesVillain = ({ view }: Sitting): boolean => foes(view.game).some(({ rank }) => rank === 'major');

/** It bites when the miss is about to bring a hard move or end the countdown, or when the villain is watching. */
export function temptOnMiss(sitting: Sitting, hero: Hero): boolean {
  const { view, speech } = sitting;
  const isLate = Object.values(view.story.clocks).some(
    ({ size, filled }) => filled < size && size - filled <= 2,
  );
  const bites = speech.plot.misses > 0 || isLate || facesVillain(sitting);
  return bites && hero.miss !== null && tempt(sitting, hero, { kind: 'turn-miss' });
}

/** A Jedi who never misses still meets the Dark Side once, at the height of things. */
export function temptBeforeGo(sitting: Sitting, hero: Hero): boolean {
  const { temptedIn, step } = sitting.speech.plot;
  return (
    temptedIn.length === 0 && step > 0 && facesVillain(sitting) && tempt(sitting, hero, { kind: 'forward' })
  );
}

export function hearTemptation(sitting: Sitting, before: NonNullable<Plot['tempting']>): Intent[] {
  const { view, speech, people } = sitting;
  const hero = view.game.heroes[before.hero];
  if (promptsOf(view.game, before.hero).some(({ kind }) => kind === 'temptation'))
    return sitting.waitFor(people.filter(({ id }) => id === hero?.seat));
  const [gaveIn, resisted] = [(hero?.gaveIn ?? 0) > before.gaveIn, (hero?.resisted ?? 0) > before.resisted];
  if (gaveIn || resisted) {
    speech.tell([speech.draw(...(gaveIn ? lines.gaveIn : lines.resisted))], sitting.slots(hero));
    speech.flag(ownFlags.gaveIn, gaveIn).flag(ownFlags.resisted, resisted);
  }
  return speech.note({ tempting: null }).aside();
}
