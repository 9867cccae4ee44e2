import { startCantina } from '../server/cantina.testkit.ts';
import { Party } from '../server/party.testkit.ts';
import { harmlessAnswer, stunt } from './campaign.ts';
import { Five } from './five.ts';
import { median, type Figure } from './figures.ts';
import { startFloor } from './floor.ts';

const warmUp = 1000;
const rounds = 2000;

export async function gather(url: string, made: Record<string, string>): Promise<Five> {
  const party = await Party.of(url, made);
  const others = await Promise.all([1, 2, 3, 4].map((number) => party.join(`Guest ${number}`)));
  return Five.at(party, others);
}

export async function roll(five: Five, turn: number) {
  const mc = five.tabs[0]!;
  for (let answer; (answer = harmlessAnswer(Object.values<any>(mc.view.game.prompts)[0]));)
    await five.act(mc, answer);
  return five.act(mc, stunt(mc.view.game, turn));
}

/** A rolled move on a short log, on a long one and on the floor, taking turns so that all meet the same disk. */
export async function latency(
  data: string,
  short: Record<string, string>,
  long: Record<string, string>,
): Promise<Figure[]> {
  const server = await startCantina({ data, args: ['--intents-per-second', '1000000'] });
  const floor = await startFloor();
  const tables = [await gather(server.url, short), await gather(server.url, long)];
  const samples = [];
  for (let turn = -warmUp; turn < rounds; turn++) {
    const [small, large] = [await roll(tables[0]!, turn + warmUp), await roll(tables[1]!, turn + warmUp)];
    const bare = await floor.act({ type: 'move', hero: 'abcdefghijkl', move: 'stunt' });
    if (turn >= 0) samples.push({ small, large, bare });
  }
  await Promise.all(tables.map((five) => five.leave()));
  floor.stop();
  await server.stop();

  const [small, large] = [samples.map((each) => each.small), samples.map((each) => each.large)];
  const middle = (of: typeof small, part: 'ms' | 'bytes') => median(of.map((each) => each[part]));
  const longLog = { peer: 'on a short log', target: 1.25 };
  return [
    {
      measure: 'A roll, to the last of five clients',
      unit: 'ms',
      value: middle(small, 'ms'),
      peer: 'the floor',
      peerValue: median(samples.map(({ bare }) => bare)),
      target: 2,
    },
    {
      measure: 'The same after 100,000 entries',
      unit: 'ms',
      value: middle(large, 'ms'),
      peerValue: middle(small, 'ms'),
      ...longLog,
    },
    {
      measure: 'Its bytes to one client',
      unit: 'B',
      value: middle(large, 'bytes'),
      peerValue: middle(small, 'bytes'),
      ...longLog,
    },
  ];
}
