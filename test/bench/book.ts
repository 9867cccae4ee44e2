import { startCantina } from '../server/cantina.testkit.ts';
import { Party } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';
import { campaign, imported } from './campaign.ts';
import { diskFolder, median, timed, type Figure } from './figures.ts';
import { gather, roll } from './latency.ts';

const cards = 1000;
const warmUp = 500;
const rounds = 1000;

/** Two tables with one past take turns. One has 1,000 cards, each with a line and a secret, and half of them shown. */
export async function book(): Promise<Figure[]> {
  const data = diskFolder();
  const made = [await imported(campaign(1000), data), await imported(campaign(1000), data)];
  const server = await startCantina({ data, args: ['--intents-per-second', '1000000'] });
  const parties = await Promise.all(made.map((each) => Party.of(server.url, each)));
  for (let at = 0; at < cards; at++) {
    await parties[1]!.act(parties[1]!.mc, {
      type: 'write-card',
      kind: 'person',
      name: `Villager ${at}`,
      line: 'Sells moon melons from a cart that hovers when it feels like it.',
      secret: 'Saw who took the lantern, and will tell for a story.',
      shown: at % 2 === 0,
    });
  }
  const tables = [await gather(server.url, made[0]!), await gather(server.url, made[1]!)];
  const samples = tables.map(() => ({ ms: [] as number[], bytes: [] as number[], join: [] as number[] }));
  for (let turn = 0; turn < warmUp + rounds; turn++) {
    for (const at of turn % 2 ? [0, 1] : [1, 0]) {
      const { ms, bytes } = await roll(tables[at]!, turn);
      if (turn < warmUp) continue;
      samples[at]!.ms.push(ms);
      samples[at]!.bytes.push(bytes);
      if (turn % 9 !== 0) continue;
      let tab!: Tab;
      samples[at]!.join.push(await timed(async () => (tab = await Tab.open(parties[at]!, parties[at]!.mc))));
      await tab.leave();
    }
  }
  await Promise.all(tables.map((five) => five.leave()));
  await server.stop();

  const measures = [
    ['A roll, with 1,000 cards', 'ms', 'ms'],
    ['Its bytes to one client', 'B', 'bytes'],
    ['Joining', 'ms', 'join'],
  ] as const;
  return measures.map(([measure, unit, part]) => ({
    measure,
    unit,
    value: median(samples[1]![part]),
    peer: 'an empty book',
    peerValue: median(samples[0]![part]),
    target: 1.25,
  }));
}
