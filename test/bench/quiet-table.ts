// A table that rolls from a process of its own, so that a neighbour's script cannot slow its clock.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Party } from '../server/party.testkit.ts';
import { Five } from './five.ts';

const self = fileURLToPath(import.meta.url);

export async function startQuietTable(url: string) {
  const child = fork(self, [url]);
  await once(child, 'message');
  return {
    /** How long each took to reach the last of five, in milliseconds. */
    async rollsDuring(work: () => Promise<unknown>): Promise<number[]> {
      child.send('start');
      await sleep(50);
      await work();
      child.send('stop');
      return (await once(child, 'message'))[0];
    },
    stop: () => child.kill(),
  };
}

if (process.argv[1] === self) {
  const party = await Party.open(process.argv[2]!);
  const five = await Five.at(party, await Promise.all([1, 2, 3, 4].map((at) => party.join(`Guest ${at}`))));
  const roll = async () => (await five.act(five.tabs[1]!, { type: 'roll', dice: '2d6' })).ms;
  for (let count = 0; count < 200; count++) await roll();
  let rolling = false;
  process.on('message', async (word) => {
    if (!(rolling = word === 'start')) return;
    const times = [];
    while (rolling) times.push(await sleep(10).then(roll));
    process.send!(times);
  });
  process.send!('ready');
}
