import { refuse } from '@cantina/shared/engine/refusal.ts';

const noRoom = (): never =>
  refuse('bad-picture', 'This device has no room to work on that picture. Close some tabs and try again.');

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) ?? noRoom();
}

/** The picture, shrunk so that neither side is longer than `side`. */
export function canvasOf(bitmap: ImageBitmap, side: number): CanvasRenderingContext2D {
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  const paper = blankCanvas(scaled(bitmap.width), scaled(bitmap.height));
  paper.imageSmoothingQuality = 'high';
  paper.drawImage(bitmap, 0, 0, paper.canvas.width, paper.canvas.height);
  return paper;
}

export async function encoded(canvas: HTMLCanvasElement, type: 'image/png' | 'image/jpeg'): Promise<Blob> {
  return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.85))) ?? noRoom();
}
