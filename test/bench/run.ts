import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { campaign, imported } from './campaign.ts';
import { combat } from './combat.ts';
import { diskFolder, scratch, type Figure } from './figures.ts';
import { latency } from './latency.ts';
import { exporting, opening, scrubbing } from './long-log.ts';

import { skirmish } from './skirmish.ts';

const json = process.argv.includes('--json');
const figures: Figure[] = [];
const rounded = (value: number) => Number(value.toPrecision(3));

function report(found: readonly Figure[]): void {
  figures.push(...found);
  for (const { measure, unit, value, peer, peerValue, target } of json ? [] : found) {
    const ratio = value / peerValue;
    const verdict = `ratio ${rounded(ratio)}, target ${target}${ratio > target ? ', MISSED' : ''}`;
    console.log(`${measure}: ${rounded(value)} ${unit}; ${peer}: ${rounded(peerValue)} ${unit} (${verdict})`);
  }
}

async function logs(): Promise<void> {
  const data = diskFolder();
  const entries = campaign(100_000);
  const [short, long] = [await imported(entries.slice(0, 1000), data), await imported(entries, data)];
  report(await scrubbing(entries));
  report(await opening(data, short, long));
  report(await exporting(data, short, long));
  report(await latency(data, short, long));
}

const machine = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`;
if (!json) console.log(machine);
const parts = {
  logs,
  skirmish: async () => report(await skirmish()),
  combat: async () => report(await combat()),
};
const named = Object.entries(parts).filter(([name]) => process.argv.includes(name));
try {
  for (const [, part] of named.length > 0 ? named : Object.entries(parts)) await part();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
if (json) console.log(JSON.stringify({ machine, figures }));
