import type { Intent } from '../../engine/entry.ts';
import { loosely } from '../../engine/words.ts';
import type { Cue } from '../../table/adventure.ts';
import type { State } from '../../table/state.ts';
import type { Placing, SceneRules } from './scene-rules.ts';

export function isNamed(name: unknown): (thing: { readonly name: string }) => boolean {
  return (thing) => typeof name === 'string' && loosely(thing.name) === loosely(name);
}

/** For an intent that names what it brings, which is not brought twice. */
export function placingOnce(intent: Intent, here: readonly { readonly name: string }[]): Placing {
  return { name: String(intent.name), intents: here.some(isNamed(intent.name)) ? [] : [intent] };
}

export function placingOf(rules: SceneRules, view: State, intent: Intent): Placing | undefined {
  if (intent.type === 'add-clock') return placingOnce(intent, Object.values(view.story.clocks));
  if (intent.type === 'bring-on') return placingOnce(intent, rules.leftovers(view));
  return rules.placing(view, intent);
}

export function opensScene({ kind }: Cue): boolean {
  return kind === 'place' || kind === 'clock';
}

/** What a scene opens with, and still lacks. Of two cues for the same thing, the first is the usual one. */
export function stillToPlace(
  rules: SceneRules,
  view: State,
  cues: readonly Cue[],
  wasFired: (cue: Cue) => boolean,
): (Placing & { readonly cue: Cue })[] {
  const all = cues.filter(opensScene).flatMap((cue) => {
    const placing = placingOf(rules, view, cue.intent);
    return placing ? { ...placing, cue } : [];
  });
  return all.filter((each) => {
    const twins = all.filter(isNamed(each.name));
    return twins[0] === each && each.intents.length > 0 && !twins.some(({ cue }) => wasFired(cue));
  });
}
