import { blankCanvas, canvasOf } from './canvas.ts';
import { cutOut } from './cut-out.ts';
import { decoded } from './photo.ts';

const side = 400;

/** The address of a picture as it stands on the stage. Each screen cuts its own, so the table keeps, and deletes, only one. */
export async function standeeOf(picture: Blob): Promise<string> {
  const bitmap = await decoded(picture);
  const paper = canvasOf(bitmap, side);
  bitmap.close();
  const photo = paper.getImageData(0, 0, paper.canvas.width, paper.canvas.height);
  const { pixels, box } = cutOut(photo);
  photo.data.set(pixels.data);
  const standee = blankCanvas(box.width, box.height);
  standee.putImageData(photo, -box.x, -box.y);
  return standee.canvas.toDataURL();
}
