import { boardgameInMemory, boardgameOnFiles, cantina, floor, stockColyseus } from './contenders.ts';
import { medianRound, percentile, quick, type Figure } from './figures.ts';
import { Hall, interleaved, type Sample } from './load.ts';

const contenders = [cantina, floor, boardgameInMemory, boardgameOnFiles, stockColyseus];
const size = quick
  ? { tables: 20, rounds: 1, paced: 1.5, saturated: 1 }
  : { tables: 100, rounds: 5, paced: 4, saturated: 2 };

const perSecond = ({ actions, ms }: Sample) => (1000 * actions) / ms;
const bytesEach = ({ bytes, actions }: Sample) => bytes / actions;

/** Latency, throughput and bytes, with a row of plain readings for each server. */
export async function speed(): Promise<{ figures: Figure[]; servers: object[] }> {
  const halls = await Promise.all(
    contenders.map(async (each) => new Hall(await each.start()).fill(each, size.tables)),
  );
  await interleaved(1, halls, (hall) => hall.saturated(size.saturated / 2));
  const calm = await interleaved(size.rounds, halls, (hall) => hall.paced(100, size.paced));
  const busy = await interleaved(size.rounds, halls, (hall) => hall.saturated(size.saturated));
  await Promise.all(halls.map((hall) => hall.close()));

  const against = (
    peer: (typeof contenders)[number],
    samples: Sample[],
    read: (sample: Sample) => number,
  ) => ({
    peer: peer.name,
    ...medianRound(
      samples[0]!.rounds!.map((ours, round) => [
        read(ours),
        read(samples[contenders.indexOf(peer)]!.rounds![round]!),
      ]),
    ),
  });
  const latency = (rank: number, peer = floor) => against(peer, calm, ({ rolls }) => percentile(rolls, rank));
  const load = `${size.tables} tables, 100 actions a second`;
  const saturation = { measure: 'Actions a second at saturation', unit: '/s', atLeast: true };
  return {
    figures: [
      { measure: `A roll to the last of five, median (${load})`, unit: 'ms', ...latency(0.5), target: 1.5 },
      { measure: 'The same', unit: 'ms', ...latency(0.5, boardgameInMemory), target: 1 },
      { measure: 'The same, 99th percentile', unit: 'ms', ...latency(0.99), target: 2 },
      { ...saturation, ...against(boardgameOnFiles, busy, perSecond), target: 5 },
      { ...saturation, ...against(boardgameInMemory, busy, perSecond), target: 2 },
      {
        measure: 'Bytes to a client for an action',
        unit: 'B',
        ...against(boardgameInMemory, calm, bytesEach),
        target: 0.1,
      },
    ],
    servers: contenders.map(({ name }, index) => ({
      server: name,
      medianMs: percentile(calm[index]!.rolls, 0.5),
      p99Ms: percentile(calm[index]!.rolls, 0.99),
      bytes: bytesEach(calm[index]!),
      perSecond: perSecond(busy[index]!),
      serverCpu: busy[index]!.serverCpuMs / busy[index]!.ms,
      generatorCpu: busy[index]!.generatorCpuMs / busy[index]!.ms,
    })),
  };
}
