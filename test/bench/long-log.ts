import { devNull } from 'node:os';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import { feedPageSize } from '@cantina/shared/protocol/messages.ts';
import { cloneWars } from '@cantina/shared/rulesets/clone-wars/ruleset.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { runCantina, startCantina } from '../server/cantina.testkit.ts';
import { Party } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';
import { campaign, imported } from './campaign.ts';
import { diskFolder, median, timed, type Figure } from './figures.ts';
import { latency } from './latency.ts';

type Made = Record<string, string>;

/** Each trial restarts the server, so that no table is in memory. A third table pays for the first request. */
async function opening(data: string, short: Made, long: Made): Promise<Figure[]> {
  const times = new Map([short, long].map((made) => [made, { open: [] as number[], join: [] as number[] }]));
  for (let trial = 0; trial < 12; trial++) {
    const server = await startCantina({ data });
    const first = await Party.open(server.url);
    await first.hero(await first.join('Guest'));
    await (await Tab.open(first, first.mc)).leave();
    for (const made of trial % 2 ? [short, long] : [long, short]) {
      let party!: Party;
      times.get(made)!.open.push(await timed(async () => (party = await Party.of(server.url, made))));
      times.get(made)!.join.push(await timed(() => Tab.open(party, party.mc)));
    }
    await server.stop();
  }
  return (['open', 'join'] as const).map((step) => ({
    measure: `To ${step} a table of 100,000 entries`,
    unit: 'ms',
    value: median(times.get(long)![step]),
    peer: 'one of 1,000',
    peerValue: median(times.get(short)![step]),
    target: 2,
  }));
}

/** What the replay does for a scrub: the state at a point, and the lines that lead up to it. */
async function scrubbing(entries: readonly Entry[]): Promise<Figure[]> {
  const folds = [];
  let timeline!: Timeline;
  for (let trial = 0; trial < 5; trial++)
    folds.push(await timed(() => (timeline = new Timeline(cloneWars, entries))));
  const scrubs = [];
  for (let point = feedPageSize; point <= entries.length; point += 499) {
    const tries = [];
    for (let trial = 0; trial < 5; trial++)
      tries.push(await timed(() => [timeline.stateAfter(point), timeline.feed(point - feedPageSize, point)]));
    scrubs.push(median(tries));
  }
  return [
    {
      measure: 'The slowest of 200 scrubs',
      unit: 'ms',
      value: Math.max(...scrubs),
      peer: 'a full fold',
      peerValue: median(folds),
      target: 1 / 50,
    },
  ];
}

/** The most that the heap holds after a collection, sampled all through an export. */
const probe = `let most = 0;
  const look = () => { gc(); most = Math.max(most, process.memoryUsage().heapUsed + process.memoryUsage().external); };
  setInterval(look, 100).unref();
  process.on('exit', () => { look(); console.error(most); });`;

async function exporting(data: string, short: Made, long: Made): Promise<Figure[]> {
  const env = { NODE_OPTIONS: `--expose-gc --import=data:text/javascript,${encodeURIComponent(probe)}` };
  const peak = async ({ table }: Made) =>
    Number((await runCantina(['export', table!, '--data', data, '--out', devNull], { env })).stderr) /
    2 ** 20;
  return [
    {
      measure: 'Memory held to export 100,000 entries',
      unit: 'MB',
      value: await peak(long),
      peer: '1,000',
      peerValue: await peak(short),
      target: 1.25,
    },
  ];
}

export async function longLogs(): Promise<Figure[]> {
  const data = diskFolder();
  const entries = campaign(100_000);
  const [short, long] = [await imported(entries.slice(0, 1000), data), await imported(entries, data)];
  return [
    ...(await scrubbing(entries)),
    ...(await opening(data, short, long)),
    ...(await exporting(data, short, long)),
    ...(await latency(data, short, long)),
  ];
}
