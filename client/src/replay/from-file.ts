import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { loadLog } from '@cantina/shared/protocol/read-log.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { chunksOf } from '../ui/files.ts';
import type { Replay } from './replay.svelte.ts';
import { replayFromReel } from './reel.ts';

async function* counted(file: File, progress: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunksOf(file.stream())) {
    yield chunk;
    progress((bytes += chunk.length));
  }
}

/** @public Only a component's `import()` asks for it, and knip cannot read names from those. */
export async function replayFromFile(
  file: File,
  recover: boolean,
  progress: (bytes: number) => void,
): Promise<Replay> {
  // The browser's own SHA-256 is missing over plain HTTP, and cannot stream.
  const hash = sha256.create();
  const { header, timeline, pictures } = await loadLog({
    bytes: counted(file, progress),
    checksum: { update: (text) => void hash.update(text), hex: () => bytesToHex(hash.digest()) },
    decoder: (encoding) => new TextDecoder(encoding),
    recover,
    rulesetFor,
  });
  return replayFromReel({
    ruleset: header.ruleset,
    viewer: header.viewer,
    entries: timeline.entries,
    pictures,
  });
}
