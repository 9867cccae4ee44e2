import type { ById } from '../../engine/records.ts';
import type { AdventureScene } from '../adventure.ts';
import type { Mood } from '../looks/schema.ts';
import type { OwnAdventure } from './state.ts';

type Pictures = ById<string>;

export function withoutDeleted(pictures: Pictures, mood: Mood | undefined): Mood | undefined {
  return mood?.picture && !(mood.picture in pictures) ? { ...mood, picture: undefined } : mood;
}

function playableScene<Scene extends AdventureScene>(pictures: Pictures, scene: Scene): Scene {
  const mood = withoutDeleted(pictures, scene.mood);
  const cues = scene.cues.filter(({ intent: { picture } }) => !picture || String(picture) in pictures);
  return mood === scene.mood && cues.length === scene.cues.length ? scene : { ...scene, mood, cues };
}

/** Without the pictures that have been deleted since it was written, for which the table would refuse a scene. */
export function playable(pictures: Pictures, adventure: OwnAdventure): OwnAdventure {
  const scenes = adventure.scenes.map((scene) => playableScene(pictures, scene));
  return scenes.every((scene, at) => scene === adventure.scenes[at]) ? adventure : { ...adventure, scenes };
}
