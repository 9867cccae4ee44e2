import { setTimeout as sleep } from 'node:timers/promises';
import { campaign, imported } from './campaign.ts';
import { cantina, seatAt, startCantinaOn, stockColyseus, type Contender } from './contenders.ts';
import { diskFolder, quick, type Figure } from './figures.ts';
import { cpuEach, Hall, interleaved } from './load.ts';

const size = quick
  ? { few: 5, many: 25, most: 50, idle: 4.8, rounds: 1, paced: 1, log: 200 }
  : { few: 100, many: 500, most: 1000, idle: 14.4, rounds: 5, paced: 3, log: 10_000 };

/** The first few tables pay for what a server loads and compiles only once. */
async function crowded(contender: Contender, warm: number) {
  const hall = await new Hall(await contender.start()).fill(contender, warm);
  const before = await hall.server.memory();
  await hall.fill(contender, size.many);
  const after = await hall.server.memory();
  const each = (part: 'held' | 'rss') => (after[part] - before[part]) / (size.many - warm) / 1000;
  return { hall, held: each('held'), rss: each('rss') };
}

/** Many tables: their memory, their CPU when idle and when acting, and what is left once everyone has gone. */
export async function crowds(): Promise<Figure[]> {
  const [ours, stock] = await Promise.all([crowded(cantina, size.few), crowded(stockColyseus, size.few)]);
  const resting = await Promise.all([ours, stock].map(({ hall }) => hall.idle(size.idle)));
  const [oursIdle, stockIdle] = resting.map(({ serverCpuMs, ms }) => (100 * serverCpuMs) / ms);
  await stock.hall.close();

  const usual = await new Hall(await cantina.start()).fill(cantina, size.few);
  const packed = await ours.hall.fill(cantina, size.most);
  await interleaved(1, [usual, packed], (hall) => hall.saturated(size.paced));
  const acting = await interleaved(size.rounds, [usual, packed], async (hall) =>
    hall.paced(1000, size.paced),
  );

  const peer = stockColyseus.name;
  const figures: Figure[] = [
    {
      measure: `Memory held for a live table, at ${size.many}`,
      unit: 'kB',
      value: ours.held,
      peer,
      peerValue: stock.held,
      target: 2,
    },
    { measure: 'The same, resident', unit: 'kB', value: ours.rss, peer, peerValue: stock.rss, target: 2 },
    {
      measure: `CPU for ${size.many} idle tables`,
      unit: '%',
      value: oursIdle!,
      peer,
      peerValue: stockIdle!,
      target: 0.2,
    },
    {
      measure: `CPU for an action, at ${size.most} live tables`,
      unit: 'ms',
      value: cpuEach(acting[1]!),
      peer: `at ${size.few}`,
      peerValue: cpuEach(acting[0]!),
      target: 1.25,
    },
  ];
  if (!quick) figures.push(await deserted(packed, usual, ours.held));
  await Promise.all([usual.close(), packed.close()]);
  return figures;
}

/** What a server that had many tables holds beyond one that had few, once all have been left. */
async function deserted(many: Hall, few: Hall, live: number): Promise<Figure> {
  const count = many.tables.length - few.tables.length;
  for (const hall of [many, few]) hall.tables.splice(0).forEach((table) => table.leave());
  // A table is kept for 30 seconds, in case someone is only reloading.
  await sleep(35_000);
  const value = ((await many.server.memory()).held - (await few.server.memory()).held) / count / 1000;
  return {
    measure: 'Memory left for a table that nobody is at',
    unit: 'kB',
    value,
    peer: 'a live one',
    peerValue: live,
    target: 0.05,
  };
}

export async function longerLog(): Promise<Figure[]> {
  const data = diskFolder();
  const entries = campaign(10 * size.log);
  const made = [await imported(entries.slice(0, size.log), data), await imported(entries, data)];
  const server = await startCantinaOn(data);
  const halls = await Promise.all(
    made.map(async (each, index) => new Hall(server, [await seatAt(server.url, each, index)])),
  );
  await interleaved(1, halls, (hall) => hall.saturated(size.paced / 2));
  const [short, long] = await interleaved(2 * size.rounds, halls, (hall) => hall.saturated(size.paced / 6));
  halls[0]!.tables[0]!.leave();
  await halls[1]!.close();
  return [
    {
      measure: `CPU for an action, after ${(10 * size.log).toLocaleString('en')} entries`,
      unit: 'ms',
      value: cpuEach(long!),
      peer: 'after a tenth as many',
      peerValue: cpuEach(short!),
      target: 1.25,
    },
  ];
}
