import { startCantina } from '../server/cantina.testkit.ts';
import { campaign, imported } from './campaign.ts';
import { diskFolder, median, timed, type Figure } from './figures.ts';

const sessionLength = 500;
const warmUp = 5;
const rounds = 25;

/** Two campaigns, of 1,000 and 100,000 entries, take turns to tell a session of 500. The server keeps nothing between them. */
export async function storybook(): Promise<Figure[]> {
  const data = diskFolder();
  // Each stops just short of its last entry, which would end the session.
  const [short, long] = [
    await imported(campaign(999, sessionLength), data),
    await imported(campaign(99_999, sessionLength), data),
  ];
  const server = await startCantina({ data });
  async function read({ table, key }: Record<string, string>, session: string): Promise<void> {
    const headers = { authorization: `Bearer ${key}` };
    const reply = await fetch(`${server.url}/api/tables/${table}/storybook?session=${session}`, { headers });
    const { chapters } = (await reply.json()) as { chapters?: { panels: unknown[] }[] };
    if (!chapters?.[0]?.panels.length) throw new Error(`Session ${session} has no chapter.`);
  }

  const figures: Figure[] = [];
  for (const [which, ofShort, ofLong] of [
    ['The latest', 'latest', 'latest'],
    ['A middle', '2', '100'],
    ['The first', '1', '1'],
  ] as const) {
    const [few, many]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < warmUp + rounds; turn++) {
      few.push(await timed(() => read(short!, ofShort)));
      many.push(await timed(() => read(long!, ofLong)));
    }
    figures.push({
      measure: `${which} session’s chapter, from 100,000 entries`,
      unit: 'ms',
      value: median(many.slice(warmUp)),
      peer: 'from 1,000',
      peerValue: median(few.slice(warmUp)),
      target: 2,
    });
  }
  await server.stop();
  return figures;
}
