import { createHash } from 'node:crypto';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { StoredPicture } from '../log/store.ts';

const signatures = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};

export function refuseBigPicture(most: number = limits.pictureBytes): never {
  return refuse('too-large', `A picture can be at most ${most >> 20} MB.`);
}

/** Goes by the bytes and not by any name or claim, so a page or an SVG cannot pass as a picture. */
export function readPicture(bytes: Uint8Array): StoredPicture & { hash: string } {
  if (bytes.length > limits.pictureBytes) refuseBigPicture();
  const start = Buffer.from(bytes.subarray(0, 12)).toString('hex');
  const [mime] = Object.entries(signatures).find(([, signature]) => signature.test(start)) ?? [];
  if (!mime) refuse('bad-picture', 'That is not a PNG, JPEG or WebP picture.');
  return { mime, bytes, hash: createHash('sha256').update(bytes).digest('hex') };
}
