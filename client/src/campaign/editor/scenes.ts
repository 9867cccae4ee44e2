import type { Id } from '@cantina/shared/engine/records.ts';
import { loosely } from '@cantina/shared/engine/words.ts';
import type { AdventureScene } from '@cantina/shared/table/adventure.ts';
import type { OwnScene } from '@cantina/shared/table/adventures/state.ts';
import { tidiedSteps } from './steps.ts';

/** Players are sent the ids of the scene in play, so an id says nothing. */
export function freshId(): Id {
  return `s${[...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('')}`;
}

const places: Record<Id, string> = {
  hangar: 'hangar dock port garage',
  corridor: 'corridor hall hallway prison cell',
  bridge: 'cockpit helm deck',
  desert: 'desert dune sand canyon',
  jungle: 'jungle forest wood swamp tree lake island',
  city: 'city town market street rooftop',
  cave: 'cave cavern mine tunnel lair den nest',
  temple: 'temple palace throne shrine castle library',
  ice: 'ice snow glacier mountain peak',
  factory: 'factory workshop engine junkyard',
  cantina: 'cantina cafe inn kitchen feast',
  ruins: 'ruin wreck tomb',
  camp: 'camp village home',
  crossing: 'crossing chasm ravine bridge road',
  glasshouse: 'glasshouse greenhouse garden',
  space: 'space orbit asteroid star',
};

/** The backdrop that a title suggests, if it does. */
export function backdropFor(title: string): Id | undefined {
  const words = loosely(title).match(/[a-z]+/g) ?? [];
  const named = (word: string): Id | undefined =>
    Object.keys(places).find((backdrop) => places[backdrop]?.split(' ').includes(word.replace(/s$/, '')));
  return words.map(named).find(Boolean);
}

export function blankScene(backdrop: Id, title = ''): OwnScene {
  const words = { read: '', secret: '', withoutFighting: '', moveOn: '' };
  const lists = { tries: [], villains: [], cues: [] };
  return { id: freshId(), version: 0, title, backdrop: backdropFor(title) ?? backdrop, ...words, ...lists };
}

export function titleOf({ title, place }: AdventureScene): string {
  return title.trim() || (place ?? 'Untitled scene');
}

/** Without the rows that were left empty. A row that is half filled in is kept. */
export function tidied(scene: OwnScene): OwnScene {
  const said = (text: string): string => text.trim() || '…';
  const ways = scene.ways
    ?.filter(({ to }) => to)
    .map((way) => ({ ...way, label: way.label?.trim() || undefined }));
  return {
    ...scene,
    title: titleOf(scene),
    tries: scene.tries
      .filter(({ say, then }) => (say + then).trim())
      .map(({ say, then }) => ({ say: said(say), then: said(then) })),
    villains: scene.villains
      .filter(({ name, ends }) => (name + ends).trim())
      .map(({ name, ends }) => ({ name: said(name), ends: said(ends) })),
    steps: tidiedSteps(scene.steps),
    late: scene.late?.trim() || undefined,
    question: scene.question?.trim() || undefined,
    ways: ways?.length ? ways : undefined,
  };
}

/** Whatever their versions, and the order of their fields. */
export function isWrittenAlike(one: OwnScene | undefined, other: OwnScene | undefined): boolean {
  const text = (scene: OwnScene | undefined): string =>
    JSON.stringify(
      Object.entries({ ...scene, version: 0 })
        .filter(([, value]) => value !== undefined)
        .sort(),
    );
  return text(one) === text(other);
}

export function isBlank(scene: OwnScene): boolean {
  return isWrittenAlike(tidied(scene), tidied({ ...blankScene(scene.backdrop), id: scene.id }));
}
