import type { Intent } from '../../../engine/entry.ts';
import { usualPacking } from '../../../story/scenes/moving-on.ts';
import { filled } from '../../../story/storyteller/speech.ts';
import { activeHeroes, promptsOf, type Hero } from '../game.ts';
import { sceneRules } from '../scenes.ts';
import { lines } from './lines.ts';
import type { Sitting } from './sitting.ts';
import { finishStep, hasFoe } from './steps.ts';
import { temptBeforeGo } from './tempting.ts';
import { thingsToTry } from './tries.ts';

function nextHero({ view, heroes, speech }: Sitting): Hero | undefined {
  const all = Object.values(view.game.heroes);
  const after = all.findIndex(({ id }) => id === speech.plot.last) + 1;
  return [...all.slice(after), ...all].find((hero) => heroes.includes(hero));
}

/** A crew in flight gets another ship at once, and anyone who came late or stepped off is taken aboard. */
function refloat(sitting: Sitting): Intent[] {
  const { view, speech, scene, shelf } = sitting;
  const { source, backdrop } = view.story.scene ?? {};
  const adrift = activeHeroes(view.game).filter(({ inLifeboat }) => inLifeboat);
  const ships = Object.values(view.game.ships);
  const flying = usualPacking(sceneRules, view, shelf, {
    scene: { type: 'set-scene', source, backdrop },
    afresh: false,
  }).aboard;
  const wreck = ships.find(({ lost }) => lost);
  const sound = ships.filter(({ lost }) => !lost).map(({ id }) => id);
  if (adrift.length > 0) speech.tell([speech.draw(...lines.pickedUp)]);
  if (wreck && sound.length === 0) {
    const spare = scene?.cues.find(({ kind, intent }) => kind === 'later' && intent.type === 'add-ship');
    const name = spare?.intent.name ?? wreck.name;
    return [
      { type: 'remove-ship', ship: wreck.id },
      { type: 'add-ship', name, crew: 'all' },
    ];
  }
  if (flying && sound.length > 0) return sceneRules.boarding?.(view, sound) ?? [];
  return adrift.map(({ id }) => ({ type: 'board', hero: id, ship: null }));
}

/** Nobody loses a go to being knocked out or lost. */
function rescue(sitting: Sitting, hero: Hero): Intent[] {
  const { speech } = sitting;
  if (!hero.unconscious && !hero.separated) return refloat(sitting);
  const words = hero.unconscious ? lines.woken : lines.reunited;
  speech.tell([speech.draw(...words)], sitting.slots(hero));
  return [
    {
      type: 'correct-hero',
      hero: hero.id,
      ...(hero.unconscious ? { unconscious: false } : { separated: false }),
    },
  ];
}

export function giveGo(sitting: Sitting): Intent[] {
  const { view, speech, step } = sitting;
  const hero = nextHero(sitting);
  if (!step) return speech.note({ stage: 'closing' }).onward();
  if (step.against && !hasFoe(sitting, step)) return finishStep(sitting, step);
  if (!hero) return [];
  // A Cost that is still owed could change what they can do.
  if (promptsOf(view.game, hero.id).length > 0)
    return sitting.waitFor(sitting.people.filter(({ id }) => id === hero.seat));
  const first = rescue(sitting, hero);
  if (first.length > 0) return speech.do(...first).onward();
  // A bot acts at once, which would take the words off a reader's screen.
  if (sitting.isBot(hero) && view.story.ask?.kind !== 'listen')
    return speech.waitForReaders(`Let ${hero.name} have a go`, 'spotlight').onward();
  if (temptBeforeGo(sitting, hero)) return speech.onward();

  const things = thingsToTry(sitting, step, hero);
  const question = filled(step.ask ?? '', sitting.slots(hero));
  return speech
    .do({
      type: 'ask-table',
      kind: 'go',
      who: hero.id,
      question,
      options: things.map(({ option }) => option),
    })
    .note({ last: hero.id, offered: things.map(({ key }) => key) })
    .onward();
}
