import { SvelteMap } from 'svelte/reactivity';
import type { Choice } from '@cantina/shared/story/looks/look.ts';
import { droids } from './parts/droids.ts';
import { heads as faces, type Head } from './parts/heads.ts';
import type { Body } from './parts/part.ts';
import { people } from './parts/people.ts';

// A game starts with people and droids. The other drawings are fetched when the first of them is asked for,
// and whatever asked is then drawn again.
const bodies = new SvelteMap<string, Body>(Object.entries({ ...people, ...droids }));
const heads = new SvelteMap<string, Head>(Object.entries(faces));
let loading: Promise<void> | undefined;

/** Await this before drawing where nothing is drawn twice, as under `svelte/server`. */
export function loadAllParts(): Promise<void> {
  loading ??= import('./parts/later.ts').then((later) => {
    for (const [name, body] of Object.entries(later.bodies)) bodies.set(name, body);
    for (const [name, head] of Object.entries(later.heads)) heads.set(name, head);
  });
  return loading;
}

function asked<Part>(parts: ReadonlyMap<string, Part>, name: string): Part | undefined {
  const part = parts.get(name);
  if (!part) void loadAllParts();
  return part;
}

export function bodyNamed(name: Choice<'body'>): Body | undefined {
  return asked(bodies, name);
}

export function headNamed(name: Choice<'head'>): Head | undefined {
  return asked(heads, name);
}
