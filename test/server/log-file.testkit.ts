import { sha256 } from '@cantina/server/log/log-stream.ts';
import { omniscient } from '@cantina/shared/engine/audience.ts';
import { canonical, LogWriter } from '@cantina/shared/protocol/log-file.ts';
import type { Timeline } from '@cantina/shared/table/timeline.ts';

export function fileOf({ state, entries }: Timeline): string {
  const writer = new LogWriter(sha256());
  const header = writer.header(state.table.ruleset, state.table.name, omniscient);
  return header + entries.map((entry) => writer.entry(entry)).join('') + writer.end();
}

/** Makes the checksum of an edited file right again, as someone who knows the format could. */
export function resealed(file: string): string {
  const lines = file.trimEnd().split('\n');
  const end = JSON.parse(lines.pop()!);
  const checksum = sha256();
  for (const line of lines) checksum.update(`${canonical(JSON.parse(line))}\n`);
  return [...lines, JSON.stringify({ ...end, checksum: checksum.hex() }), ''].join('\n');
}
