import { pick } from '../../../engine/chance.ts';
import type { Intent } from '../../../engine/entry.ts';
import { limits } from '../../../engine/limits.ts';
import { stillToPlace } from '../../../story/scenes/opening.ts';
import { filled } from '../../../story/storyteller/speech.ts';
import {
  aimAt,
  ownFlags,
  sceneIntent,
  waysOn,
  type AdventureScene,
  type Cue,
  type WayOn,
} from '../../../table/adventure.ts';
import type { Scene } from '../../../table/events.ts';
import { leaders } from '../../../table/votes/state.ts';
import { sceneRules } from '../scenes.ts';
import { offerAdventures } from './adventures.ts';
import { endingOf } from './defaults.ts';
import { lines } from './lines.ts';
import { moveOn } from './moving-on.ts';
import type { Sitting } from './sitting.ts';

function giveTreasure({ scene, speech, heroes }: Sitting): void {
  const finder = heroes.find(({ id }) => id === speech.plot.last) ?? heroes[0];
  for (const { kind, intent } of scene?.cues ?? [])
    if (kind === 'treasure' && finder) speech.do(aimAt(intent, finder.id));
}

/** Whoever set the scene, the storyteller takes it from here. */
export function openScene(sitting: Sitting, { id, crawl, reading, source }: Scene): Intent[] {
  const { view, speech, scene } = sitting;
  // A scene that a person has begun to play has been set already, and its foes may have fallen since.
  if (reading || speech.plot.at === null) {
    const missing = stillToPlace(sceneRules, view, scene?.cues ?? [], () => false);
    speech.do(...missing.flatMap(({ intents }) => intents).map((intent) => sitting.scaled(intent)));
  }
  if (source && source.adventure !== speech.plot.adventure)
    speech.note({ adventure: source.adventure, scene: null, visited: [], temptedIn: [], heard: [] });
  if (scene)
    speech
      .flag(scene.sets)
      .note({ scene: scene.id, visited: [...new Set([...speech.plot.visited, scene.id])] });
  if (scene?.ending) giveTreasure(sitting);
  speech.flag(ownFlags.late, false).note({ at: id, stage: 'reading', step: 0, tempting: null });
  if (!reading) return speech.onward();
  // A new table starts on the first story unasked, so that a child's first roll is only a few taps away.
  const unasked = crawl && speech.plot.offered.length === 0;
  const options = [
    { label: crawl ? 'Begin' : 'Go on', icon: 'next' },
    ...(unasked ? [{ label: 'Pick another story', icon: 'shuffle' }] : []),
  ];
  return speech.do({ type: 'ask-table', kind: 'listen', options }).onward();
}

function goTo(sitting: Sitting, scene: AdventureScene): Intent[] {
  const { adventure, speech } = sitting;
  if (!adventure) return offerAdventures(sitting);
  const memories = (scene.memories ?? []).filter((each) => speech.holds(each)).map(({ text }) => text);
  const words = scene.ending ? [scene.read, ...memories] : [...memories, scene.read];
  const read = filled(words.join(' '), sitting.slots()).slice(0, limits.passage);
  return moveOn(sitting, sceneIntent(adventure, { ...scene, read }), scene.ending ? 'ending' : 'onward');
}

function end(sitting: Sitting): Intent[] {
  const { adventure, scene, speech, view } = sitting;
  const title = view.story.scene?.title ?? 'The End';
  const lost = scene?.ending === 'lost' || (!scene?.ending && speech.holds({ if: ownFlags.late }));
  if (adventure) speech.note({ finished: [...new Set([...speech.plot.finished.slice(-400), adventure.id])] });
  return speech
    .do({ type: 'end-story', scene: scene?.id ?? 'end', title, lost }, { type: 'end-adventure' })
    .onward();
}

export function finishReading(sitting: Sitting): Intent[] {
  const { view, speech, adventure, scene } = sitting;
  const [first] = adventure?.scenes ?? [];
  if (view.story.scene?.crawl && view.story.scene.source && first) return goTo(sitting, first);
  if (view.story.scene?.reading) speech.do({ type: 'finish-reading' });
  if (!scene || !adventure || !endingOf(scene, adventure)) return speech.note({ stage: 'step' }).onward();
  if (!scene.ending) giveTreasure(sitting);
  return end(sitting);
}

function rest({ scene, speech, heroes }: Sitting): void {
  const has = (condition: 'angry' | 'injured'): boolean =>
    heroes.some(({ conditions }) => conditions.includes(condition));
  const isAid = ({ intent }: Cue): boolean => intent.type === 'heal';
  if (has('angry')) speech.tell([speech.draw(...lines.rest)]).do({ type: 'take-break' });
  // Being hurt should bite for a while, so help comes where the story has it, or else with every second scene.
  if (has('injured') && (scene?.cues.some(isAid) || speech.plot.visited.length % 2 === 0))
    speech.tell([speech.draw(...lines.firstAid)]).do({ type: 'heal' });
}

export function closeScene(sitting: Sitting): Intent[] {
  const { speech } = sitting;
  if (speech.holds({ unless: ownFlags.late })) giveTreasure(sitting);
  if (waysOpen(sitting).length > 0) rest(sitting);
  return speech.waitForReaders().note({ stage: 'closed' }).onward();
}

/** Those that the flags leave open, and that lead somewhere new. One with a condition and no label of its own is taken unasked. */
function waysOpen({ adventure, speech }: Sitting): WayOn[] {
  const from = adventure?.scenes.find(({ id }) => id === speech.plot.scene);
  if (!adventure) return [];
  const all = from
    ? waysOn(adventure, from)
    : adventure.scenes.slice(0, 1).map((scene) => ({ label: scene.title, scene }));
  const open = all.filter((way: WayOn) => speech.holds(way));
  const forced = open.find((way: WayOn) => (way.if ?? way.unless) && way.label === way.scene.title);
  const isNew = ({ id }: AdventureScene): boolean => !speech.plot.visited.includes(id);
  const fresh = (forced ? [forced] : open).filter(({ scene }) => isNew(scene));
  if (fresh.length > 0 || open.length === 0) return fresh;
  // A dead end leads back to a fork that has been played, and so on to what is left of that.
  const onward = open.flatMap(({ scene }) => waysOn(adventure, scene));
  return onward.filter((way) => speech.holds(way) && isNew(way.scene)).slice(0, limits.ways);
}

export function leaveScene(sitting: Sitting): Intent[] {
  const { view, speech, people, situation } = sitting;
  const { vote } = view.story;
  const ways = waysOpen(sitting);
  const [first] = ways;
  if (!first) return end(sitting);
  if (ways.length === 1 || new Set(ways.map(({ label }) => label.toLowerCase())).size < ways.length)
    return goTo(sitting, first.scene);
  if (!vote) {
    const options = ways.map(({ label, scene: { backdrop, mood } }) => ({ label, backdrop, mood }));
    return speech.do({ type: 'call-vote', question: sitting.scene?.question, options }).onward();
  }
  if (vote.chosen !== undefined)
    return goTo(
      sitting,
      (ways.find(({ label }) => label === vote.options[vote.chosen ?? 0]?.label) ?? first).scene,
    );
  const silent = people.filter(({ id }) => !(id in vote.ballots));
  if (silent.length > 0) return sitting.waitFor(silent);
  return [{ type: 'close-vote', option: pick(situation.random, leaders(vote, view.table.seats)) }];
}
