import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { redrawn } from '../drawing/photo.ts';

/** All of a page's pictures together. As text they are a third larger, which an email can still just carry. */
const budget = 16 * 2 ** 20;

function isRefusal(error: unknown, code: string): boolean {
  return error instanceof Refusal && error.code === code;
}

/** One that this browser cannot redraw goes as it is. */
async function within(bytes: number, whole: Blob): Promise<Blob> {
  return whole.size <= bytes ? whole : redrawn(whole, bytes).catch(() => whole);
}

/** A picture for a saved page that has this many. */
export function oneOfMany(count: number, whole: Blob): Promise<Blob> {
  return within(budget / Math.max(1, count), whole);
}

/** Pictures for a saved page, one at a time, each shrunk to its share of the room that is left. */
export async function* packedPictures(
  hashes: readonly string[],
  fetchPicture: (hash: string) => Promise<Blob>,
): AsyncGenerator<[hash: string, picture: Blob]> {
  let left = budget;
  for (const [done, hash] of hashes.entries()) {
    const share = left / (hashes.length - done);
    const whole = await fetchPicture(hash).catch((error: unknown) => {
      // It was deleted meanwhile, so nothing shows it.
      if (!isRefusal(error, 'not-found')) throw error;
    });
    if (!whole) continue;
    const picture = await within(share, whole);
    left -= Math.min(share, picture.size);
    yield [hash, picture];
  }
}
