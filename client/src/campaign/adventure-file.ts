import { limits } from '@cantina/shared/engine/limits.ts';
import { counted, listed } from '@cantina/shared/engine/words.ts';
import { splitExtras } from '@cantina/shared/packs/adventure-file/split.ts';
import type { AdventuresAdded } from '@cantina/shared/protocol/messages.ts';
import type { Adventure } from '@cantina/shared/table/adventure.ts';
import type { Api } from '../connection/api.ts';
import { saveFile } from '../ui/files.ts';
import { attempt, messageOf, notices } from '../ui/notices.svelte.ts';

export async function downloadAdventure(api: Api, { id, title }: Adventure): Promise<void> {
  const file = await attempt(async () => (await api.fetch('GET', `/adventures/${id}`)).blob());
  if (file) saveFile(`${title}.yaml`, 'application/yaml', [file]);
}

/** As against a plain pack. */
export async function isAdventureFile(file: Blob): Promise<boolean> {
  return splitExtras(await file.slice(0, 4 * limits.packBytes).text()).extras !== undefined;
}

/** Gives what is wrong with the file, if it was not added. */
export async function addAdventureFile(api: Api, file: Blob): Promise<string[]> {
  try {
    const { adventures, cards, pictures } = await api.post<AdventuresAdded>('/adventures', file);
    const titles = listed(adventures.map(({ title }) => `“${title}”`));
    const more = [
      ...(cards ? [counted(cards, 'secret card')] : []),
      ...(pictures ? [counted(pictures, 'picture')] : []),
    ];
    notices.show(
      `Added to your adventures: ${titles}${more.length > 0 ? `, with ${listed(more)}` : ''}.`,
      'good',
    );
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}
