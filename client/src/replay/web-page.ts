import { onlooker } from '@cantina/shared/engine/audience.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { fileNameFor } from '@cantina/shared/protocol/log-file.ts';
import { Api } from '../connection/api.ts';
import { dataUrlOf, saveFile } from '../ui/files.ts';
import type { Replay } from './replay.svelte.ts';
import type { Reel } from './reel.ts';

/** One HTML file that replays offline. It is made to be passed on, so it never holds private chat. */
export async function saveWebPage(replay: Replay, revealed: boolean): Promise<void> {
  const { entries, state, projection } = replay.timeline;
  const viewer = { ...onlooker, revealed };
  const pictures = await Promise.all(
    state.table.shown.map(async (hash) => {
      const blob = await replay.picture(hash);
      return { hash, mime: blob.type, data: (await dataUrlOf(blob)).replace(/^[^,]*,/, '') };
    }),
  );
  const reel: Reel = { ruleset: projection.id, viewer, entries: redact(entries, viewer), pictures };
  const [before = '', after = ''] = (await (await new Api('').fetch('GET', 'offline.html')).text()).split(
    '<!--film-->',
  );
  saveFile(fileNameFor(state.table.name, 'html'), 'text/html', [
    before,
    JSON.stringify(reel).replace(/</g, '\\u003c'),
    after,
  ]);
}
