import { SvelteMap } from 'svelte/reactivity';
import type { PictureUrls } from '../art/pictures.ts';
import type { Live } from '../connection/live.svelte.ts';
import { dataUrlOf } from '../ui/files.ts';

/** A picture needs the seat's key, which an <img> cannot send. Each is fetched once, and again after a lost link. */
export function pictureUrls(source: {
  readonly live?: Live;
  picture(hash: string): Promise<Blob>;
}): PictureUrls {
  const urls = new SvelteMap<string, string>();
  const asked = new Set<string>();
  return (hash) => {
    if (!urls.has(hash) && source.live?.state.is !== 'offline' && !asked.has(hash)) {
      asked.add(hash);
      source
        .picture(hash)
        .then(dataUrlOf)
        .then((url) => urls.set(hash, url))
        .catch(() => asked.delete(hash));
    }
    return urls.get(hash);
  };
}
