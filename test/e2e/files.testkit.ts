import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../server/cantina.testkit.ts';

/** Keeps a download under its own name, which is how a browser knows that it is a page. */
export function saveAs({ name, path }: { name: string; path: string }): string {
  const kept = join(temporaryFolder(), name);
  copyFileSync(path, kept);
  return kept;
}

/** One white pixel. */
export const picture = {
  name: 'map.png',
  mimeType: 'image/png',
  buffer: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC',
    'base64',
  ),
};
