import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { canvasOf, encoded } from './canvas.ts';

const longestSide = 2048;

function isSeeThrough({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}

export function decoded(file: Blob): Promise<ImageBitmap> {
  return createImageBitmap(file).catch(() =>
    refuse(
      'bad-picture',
      'This browser cannot read that file as a picture. Try a JPEG or PNG, or a screenshot of it.',
    ),
  );
}

/** Upright, and small enough to send. Only the pixels are copied, so the place, time and camera stay behind. */
export async function redrawn(file: Blob, most: number = limits.drawingBytes): Promise<Blob> {
  // Decoding applies the photo's own note of which way is up.
  const bitmap = await decoded(file);
  try {
    for (let side = longestSide; ;) {
      const paper = canvasOf(bitmap, side);
      const { width, height } = paper.canvas;
      const type = isSeeThrough(paper.getImageData(0, 0, width, height)) ? 'image/png' : 'image/jpeg';
      const picture = await encoded(paper.canvas, type);
      if (picture.size <= most) return picture;
      side = Math.max(width, height) * Math.min(0.75, Math.sqrt(most / picture.size));
    }
  } finally {
    bitmap.close();
  }
}
