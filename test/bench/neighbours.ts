import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { api, startCantina } from '../server/cantina.testkit.ts';
import { Party, png } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';
import { fullMap } from '../simulation/full-map.testkit.ts';
import { diskFolder, median, overRounds, type Figure } from './figures.ts';
import { startQuietTable } from './quiet-table.ts';

/** Sets a table up, and gives the deed that is measured. */
type Neighbour = (url: string) => Promise<() => Promise<unknown>>;

async function battlefield(url: string, more: object = {}): Promise<Party> {
  const party = await Party.open(url, { ruleset: 'skirmish', ...more });
  for (const intent of fullMap) await party.act(party.mc, intent);
  return party;
}

const neighbours: Record<string, Neighbour> = {
  async 'views a full map'(url) {
    const party = await battlefield(url);
    return () => party.act(party.mc, { type: 'ready' }).then(() => party.get(party.mc, '/view'));
  },
  async 'lets a bot play on it'(url) {
    const party = await battlefield(url, { bots: 1 });
    const ana = await party.join('Ana');
    await party.act(ana, { type: 'take-side', side: 'rebel' });
    const tab = await Tab.open(party, ana);
    return async () => {
      await party.act(ana, { type: 'ready', side: 'rebel' });
      for (let turn = 0; turn < 6; turn++) {
        await sleep(1700);
        const figures = Object.values<any>(tab.view.game.figures).flatMap(({ id, go, side }) =>
          go && side === 'rebel' ? id : [],
        );
        if (figures.length > 0) await party.send(ana, { type: 'done', figures });
      }
      await tab.leave();
    };
  },
  async 'branches and deletes 100 pictures of 4 MB'(url) {
    const party = await Party.open(url);
    for (let count = 0; count < 100; count++)
      await party.post(party.mc, '/pictures', Buffer.concat([png, randomBytes(4_190_000)]));
    const entry = (await party.entries()).at(-1).id;
    return async () => {
      const branch = await Party.of(url, await party.post(party.mc, '/branches', { entry }));
      for (const each of [party, branch]) await each.call(each.mc, 'DELETE', '');
    };
  },
  async 'reads 100 entries of 120 steps'(url) {
    const party = await Party.open(url, { ruleset: 'skirmish' });
    const intents = Array(120).fill({ type: 'set-battle', scenario: 'duel' });
    for (let count = 0; count < 100; count++) await party.act(party.mc, { type: 'together', intents });
    return async () => {
      await party.get(party.mc, '/feed');
      for (let page = await party.get(party.mc, '/entries'); page.more;)
        page = await party.get(party.mc, `/entries?after=${page.entries.at(-1).id}`);
    };
  },
  async 'sends a 260 kB pack of tiny values'(url) {
    const party = await Party.open(url);
    return () =>
      party.call(
        party.mc,
        'POST',
        '/packs',
        `name: P\ngame: clone-wars\nthreats: [${'1,'.repeat(130_000)}1]`,
      );
  },
  async 'imports a 6 MB line'(url) {
    const party = await Party.open(url);
    const [header, first] = (await party.get(party.mc, '/log')).split('\n');
    const events = Array(3_000_000).fill(0);
    const body = [header, first, JSON.stringify({ ...JSON.parse(first), id: 'long', events })].join('\n');
    return () => api(url, 'POST', '/api/imports', { body });
  },
  async 'seats 60 at once'(url) {
    const party = await Party.open(url);
    return async () => {
      const tabs = await Promise.all(
        Array.from({ length: 59 }, async (_, at) => Tab.open(party, await party.join(`Guest ${at}`))),
      );
      await Promise.all(tabs.map((tab) => tab.leave()));
    };
  },
};

/** A quiet table's slowest roll while the neighbour does its deed, and its usual median. */
async function beside(prepare: Neighbour): Promise<[number, number]> {
  const server = await startCantina({
    data: diskFolder(),
    args: ['--intents-per-second', '1000000'],
    env: { NODE_OPTIONS: '--max-old-space-size=256' },
  });
  const quiet = await startQuietTable(server.url);
  const deed = await prepare(server.url);
  const usual = median(await quiet.rollsDuring(() => sleep(2000)));
  const slowest = Math.max(...(await quiet.rollsDuring(deed)));
  quiet.stop();
  await server.stop();
  return [slowest, usual];
}

export async function stalls(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [doing, prepare] of Object.entries(neighbours))
    figures.push({
      measure: `The slowest roll while a neighbour ${doing}`,
      unit: 'ms',
      peer: 'its usual median',
      ...(await overRounds(3, () => beside(prepare))),
      target: 50,
    });
  return figures;
}
