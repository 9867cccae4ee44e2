import type { Viewer } from '@cantina/shared/engine/audience.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { fileNameFor } from '@cantina/shared/protocol/log-file.ts';
import { manifestOf } from '@cantina/shared/table/anonymous/manifest.ts';
import { logFor, tableNameFor } from '@cantina/shared/table/anonymous/outgoing.ts';
import { Api } from '../connection/api.ts';
import { dataUrlOf, saveFile } from '../ui/files.ts';
import { packedPictures } from './packed-pictures.ts';
import type { Reel } from './reel.ts';
import type { Replay } from './replay.svelte.ts';

/** A browser reads the page's data as one string, and Chromium's longest is 512 MB. */
const mostBytes = 400 * 2 ** 20;

function escaped(value: unknown): string {
  return JSON.stringify(value).replace(/</g, '\\u003c');
}

async function emptyPage(): Promise<string[]> {
  try {
    return (await (await new Api('').fetch('GET', 'offline.html')).text()).split('<!--film-->');
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('offline', 'The page is put together from a part on the server, which cannot be reached.');
  }
}

/** One HTML file with the storybook, the film and the replay. It is made a part at a time, so that no string is huge. */
export async function saveWebPage(
  replay: Replay,
  viewer: Viewer,
  progress: (done: number, all: number) => void,
): Promise<void> {
  const { timeline } = replay;
  const { projection, state } = timeline;
  const [before = '', after = ''] = await emptyPage();
  const entries = logFor(timeline, viewer);
  const hashes = manifestOf(timeline, viewer, entries).pictures;
  const reel: Omit<Reel, 'pictures'> = { ruleset: projection.id, viewer, entries };
  const parts = [new Blob([before, escaped(reel).slice(0, -1), ',"pictures":['])];
  for await (const [hash, picture] of packedPictures(hashes, replay.picture)) {
    const data = (await dataUrlOf(picture)).replace(/^[^,]*,/, '');
    parts.push(new Blob([parts.length > 1 ? ',' : '', escaped({ hash, mime: picture.type, data })]));
    progress(parts.length - 1, hashes.length);
    if (parts.reduce((bytes, { size }) => bytes + size, 0) > mostBytes)
      refuse(
        'too-large',
        `This page would be over ${mostBytes >> 20} MB, which browsers cannot open. Delete some pictures, or send a link.`,
      );
  }
  const name = fileNameFor(tableNameFor(viewer, projection, state), 'html');
  saveFile(viewer.revealed ? `WITH-SECRETS-${name}` : name, 'text/html', [...parts, ']}', after]);
}
