import { omniscient } from '../../../engine/audience.ts';
import type { Intent } from '../../../engine/entry.ts';
import type { Storyteller } from '../../../story/storyteller/storyteller.ts';
import { adventures as shipped } from '../adventures/all.ts';
import { promptsOf, type Game } from '../game.ts';
import { answerOffers } from '../prompts.ts';
import type { Prompt } from '../schemas.ts';
import { begin, beginPicked, offerAdventures } from './adventures.ts';
import { giveGo } from './goes.ts';
import { tellOutcome } from './outcomes.ts';
import { closeScene, finishReading, leaveScene, openScene } from './scenes.ts';
import { Sitting } from './sitting.ts';
import { beginStep } from './steps.ts';
import { hearTemptation } from './tempting.ts';

/** What would hold the table up: a question for the MC, or one for a hero whose player has gone. */
function isForMc({ view, heroes }: Sitting, { kind, hero }: Prompt): boolean {
  if (kind === 'advance') return false;
  if (kind === 'miss') return view.story.ask?.who !== hero || !view.story.ask.deed;
  return ['request', 'call', 'proposal'].includes(kind) || !heroes.some(({ id }) => id === hero);
}

function answerForMc(sitting: Sitting): Intent[] {
  const prompt = Object.values(sitting.view.game.prompts).find((each) => isForMc(sitting, each));
  const answers = prompt ? answerOffers(sitting.view, omniscient, prompt) : [];
  return answers.flatMap(({ intent }) => intent ?? []).slice(0, 1);
}

/** Once whatever was asked has been answered. */
function goOn(sitting: Sitting): Intent[] {
  switch (sitting.speech.plot.stage) {
    case 'reading':
      return finishReading(sitting);
    case 'step':
      return beginStep(sitting);
    case 'goes':
      return giveGo(sitting);
    case 'closing':
      return closeScene(sitting);
    case 'closed':
      return leaveScene(sitting);
  }
}

function turn(sitting: Sitting): Intent[] {
  const { view, speech, people, heroes } = sitting;
  const { scene, ask } = view.story;
  if (people.length === 0) return [];
  const answer = answerForMc(sitting);
  if (answer.length > 0) return answer;

  if (ask?.kind === 'pick') return beginPicked(sitting, ask);
  if (view.game.phase === 'advancing') {
    const growing = heroes.filter(({ id }) => promptsOf(view.game, id).length > 0);
    const awaited = people.filter(({ id }) => growing.some(({ seat }) => seat === id));
    return awaited.length > 0 ? sitting.waitFor(awaited) : offerAdventures(sitting);
  }
  // A table that has adventures of its own has a reason to choose.
  if (!scene)
    return sitting.shelf.length > shipped.length
      ? offerAdventures(sitting)
      : begin(sitting, sitting.shelf[0]);
  if (scene.id !== speech.plot.at) return openScene(sitting, scene);
  if (speech.plot.tempting) return hearTemptation(sitting, speech.plot.tempting);

  if (ask?.kind === 'listen') {
    if (Object.values(ask.answers).some((option) => option > 0)) return offerAdventures(sitting);
    const reading = people.filter(({ id }) => !(id in ask.answers));
    if (reading.length > 0) return sitting.waitFor(reading);
  }
  if (ask?.kind === 'go') {
    const hero = view.game.heroes[ask.who ?? ''];
    const isHere = heroes.some((each) => each === hero);
    const busy =
      isHere && (!ask.deed || promptsOf(view.game, ask.who ?? '').some(({ kind }) => kind !== 'miss'));
    // Only a person in the MC's seat can have done this since the go was given.
    if (isHere && hero?.unconscious && !ask.deed)
      return [{ type: 'correct-hero', hero: hero.id, unconscious: false }];
    if (busy) return sitting.waitFor(people.filter(({ id }) => id === hero?.seat));
    if (hero && !hero.retired && ask.deed) return tellOutcome(sitting, ask, ask.deed, hero);
  }
  return goOn(sitting);
}

export const storyteller: Storyteller<Game> = { turn: (situation) => turn(new Sitting(situation)) };
