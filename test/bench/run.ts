// npm run bench -- [part …] [--quick] [--json]
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { book } from './book.ts';
import { cluster } from './cluster.ts';
import { combat } from './combat.ts';
import { disk } from './disk.ts';
import { quick, scratch, type Figure } from './figures.ts';
import { longLogs } from './long-log.ts';
import { stalls } from './neighbours.ts';
import { phones } from './phones.ts';
import { crowds, longerLog } from './scale.ts';
import { skirmish } from './skirmish.ts';
import { speed } from './speed.ts';
import { stage } from './stage.ts';
import { storybook } from './storybook.ts';

const json = process.argv.includes('--json');
const machine = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`;
const results = { machine, quick, servers: [] as object[], figures: [] as object[] };
const rounded = (value: number) => Number(value.toPrecision(3));

function report(figure: Figure): void {
  const { measure, unit, value, peer, peerValue, target, atLeast } = figure;
  const ratio = value / peerValue;
  const met = target === undefined ? undefined : atLeast ? ratio >= target : ratio <= target;
  results.figures.push({ ...figure, ratio, met });
  const aim = `, target ${atLeast ? '≥' : '≤'} ${target}${met ? '' : ', MISSED'}`;
  const verdict = `ratio ${rounded(ratio)}${figure.spread ? `, from ${figure.spread.map(rounded).join(' to ')}` : ''}${target === undefined ? '' : aim}`;
  if (!json)
    console.log(`${measure}: ${rounded(value)} ${unit}; ${peer}: ${rounded(peerValue)} ${unit} (${verdict})`);
}

const parts: Record<string, () => Promise<Figure[]>> = {
  async speed() {
    const { figures, servers } = await speed();
    results.servers = servers;
    if (!json)
      console.table(
        JSON.parse(JSON.stringify(servers), (_, value) =>
          typeof value === 'number' ? rounded(value) : value,
        ),
      );
    return figures;
  },
  stalls,
  disk,
  phones,
  crowds,
  length: longerLog,
  logs: longLogs,
  skirmish,
  combat,
  stage,
  book,
  storybook,
  cluster,
};
const named = process.argv.slice(2).filter((word) => !['--json', '--quick'].includes(word));
const unknown = named.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part “${unknown}”. The parts are ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

if (!json) console.log(machine);
try {
  const all = quick ? ['speed'] : Object.keys(parts);
  for (const name of named.length > 0 ? named : all) (await parts[name]!()).forEach(report);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
if (json) console.log(JSON.stringify(results));
