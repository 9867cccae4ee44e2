import { getContext, setContext } from 'svelte';

/** The address of a picture, once it has arrived. A `standing` one is cut out of its paper. */
export type PictureUrls = (hash: string, as?: 'standing') => string | undefined;

/** Under `svelte/server`, pass `context: new Map([[picturesKey, urls]])`. */
export const picturesKey = 'pictures';

export function providePictures(urls: PictureUrls): void {
  setContext(picturesKey, urls);
}

export function usePictures(): PictureUrls {
  return getContext<PictureUrls | undefined>(picturesKey) ?? (() => undefined);
}
