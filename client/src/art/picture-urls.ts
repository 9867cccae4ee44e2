import { SvelteMap } from 'svelte/reactivity';
import type { State } from '@cantina/shared/table/state.ts';
import type { PictureUrls } from './pictures.ts';
import type { Live } from '../connection/live.svelte.ts';
import { dataUrlOf } from '../ui/files.ts';

export async function urlOf(picture: Blob, as?: 'standing'): Promise<string> {
  return as ? (await import('../drawing/standee.ts')).standeeOf(picture) : dataUrlOf(picture);
}

/** A picture needs the seat's key, which an <img> cannot send. Each is fetched once, and again after a lost link. */
export function fetchedPictures(
  picture: (hash: string) => Promise<Blob>,
  linked = (): boolean => true,
): PictureUrls {
  const urls = new SvelteMap<string, string>();
  const blobs = new Map<string, Promise<Blob>>();
  const asked = new Set<string>();

  async function load(hash: string, as?: 'standing'): Promise<string> {
    const fetching = blobs.get(hash) ?? picture(hash);
    blobs.set(hash, fetching);
    return urlOf(await fetching, as);
  }

  return (hash, as) => {
    const name = `${hash} ${as}`;
    if (!urls.has(name) && linked() && !asked.has(name)) {
      asked.add(name);
      load(hash, as).then(
        (url) => urls.set(name, url),
        () => [asked.delete(name), blobs.delete(hash)],
      );
    }
    return urls.get(name);
  };
}

export function pictureUrls(source: {
  readonly view: State;
  readonly live?: Live;
  picture(hash: string): Promise<Blob>;
}): PictureUrls {
  const fetched = fetchedPictures(
    (hash) => source.picture(hash),
    () => source.live?.state.is !== 'offline',
  );
  return (hash, as) => {
    const { shown, pictures, handedIn } = source.view.table;
    // A deleted picture leaves every screen at once, though a scene or a map may still name it.
    return shown.includes(hash) || hash in pictures || hash in handedIn ? fetched(hash, as) : undefined;
  };
}
