import { fileNameFor } from '@cantina/shared/protocol/log-file.ts';
import type { NewTable } from '@cantina/shared/protocol/messages.ts';
import { chunksOf, saveFile } from '../ui/files.ts';
import { pageHeaders, refusalFrom, type Api } from './api.ts';

export async function downloadLog(api: Api, name: string, progress: (bytes: number) => void): Promise<void> {
  const { body } = await api.fetch('GET', '/log');
  const parts: Blob[] = [];
  let bytes = 0;
  for await (const chunk of body ? chunksOf(body) : []) {
    // A browser may keep blobs on disk, where arrays would fill memory.
    parts.push(new Blob([chunk]));
    progress((bytes += chunk.length));
  }
  saveFile(fileNameFor(name, 'jsonl'), 'application/x-ndjson', parts);
}

/** Only XMLHttpRequest reports how much has been sent. */
export function uploadLog(
  file: File,
  recover: boolean,
  progress: (bytes: number) => void,
): Promise<NewTable> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `api/imports?recover=${recover}`);
    for (const [name, value] of Object.entries(pageHeaders())) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded }) => progress(loaded);
    request.onloadend = () =>
      request.status === 201
        ? resolve(JSON.parse(request.responseText))
        : reject(refusalFrom(request.responseText));
    request.send(file);
  });
}
