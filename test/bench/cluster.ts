import { launchChromium } from '../e2e/chromium.testkit.ts';
import { Table, Venue } from '../e2e/venue.testkit.ts';
import { lacks } from '../hosting/programs.testkit.ts';
import { startPostgres, startRedis } from '../hosting/services.testkit.ts';
import { startCantina } from '../server/cantina.testkit.ts';
import { Party } from '../server/party.testkit.ts';
import { cantina, startCantinaOn } from './contenders.ts';
import { diskFolder, timed, type Figure } from './figures.ts';
import { cpuEach, Hall, interleaved } from './load.ts';

const kills = 8;

async function cost(flags: string[]): Promise<Figure> {
  const servers = [await startCantinaOn(diskFolder(), ...flags), await cantina.start()];
  const halls = await Promise.all(servers.map((server) => new Hall(server).fill(cantina, 100)));
  await interleaved(1, halls, (hall) => hall.saturated(2));
  const [shared, alone] = await interleaved(4, halls, (hall) => hall.saturated(2));
  await Promise.all(halls.map((hall) => hall.close()));
  return {
    measure: 'Cantina’s CPU for an action, on PostgreSQL and Redis',
    unit: 'ms',
    value: cpuEach(shared!),
    peer: 'on SQLite',
    peerValue: cpuEach(alone!),
  };
}

/** A real page, with its own waits between tries. It sends a line just after its table's owner dies. */
async function failover(args: string[]): Promise<Figure> {
  const browser = await launchChromium();
  const venue = new Venue(browser, await startCantina({ args }));
  const seconds = [];
  for (let kill = 0; kill < kills; kill++) {
    const owner = await startCantina({ args });
    const { table, mc, invite } = await Party.open(owner.url);
    const page = await new Table(venue, table, mc.key, invite).open('laptop');
    await page.field('Message').fill('Still here');
    const ms = await timed(async () => {
      await owner.kill();
      await page.field('Message').press('Enter');
      await page.sees('Still here');
    });
    seconds.push(ms / 1000);
  }
  await venue.close();
  await browser.close();
  return {
    measure: `From kill -9 of a table’s owner to a page’s next action, slowest of ${kills}`,
    unit: 's',
    value: Math.max(...seconds),
    peer: 'the promise',
    peerValue: 10,
    target: 1,
  };
}

export async function cluster(): Promise<Figure[]> {
  if (lacks('several processes')) {
    console.error('The cluster part is skipped: it needs PostgreSQL and Redis installed.');
    return [];
  }
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const flags = async () => ['--database-url', await postgres.newDatabase(), '--redis-url', redis.url];
  try {
    return [await cost(await flags()), await failover(await flags())];
  } finally {
    await Promise.all([postgres.service.stop(), redis.service.stop()]);
  }
}
