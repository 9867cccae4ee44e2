import { startCantina } from '../server/cantina.testkit.ts';
import { Party } from '../server/party.testkit.ts';
import { campaign, imported } from './campaign.ts';
import { diskFolder, median, timed, type Figure } from './figures.ts';

const sessionLength = 500;
const warmUp = 5;
const rounds = 15;

/** Two campaigns, of 1,000 and 100,000 entries, take turns to tell a session of 500. The server keeps nothing between them. */
export async function storybook(): Promise<Figure[]> {
  const data = diskFolder();
  // Each stops just short of its last entry, which would end the session.
  const [short, long] = [
    await imported(campaign(999, sessionLength), data),
    await imported(campaign(99_999, sessionLength), data),
  ];
  const server = await startCantina({ data });
  const parties = [await Party.of(server.url, short), await Party.of(server.url, long)] as const;
  async function read(party: Party, session: string): Promise<void> {
    const { chapters } = await party.get(party.mc, `/storybook?session=${session}`);
    if (!chapters[0]?.panels.length) throw new Error(`Session ${session} has no chapter.`);
  }

  const figures: Figure[] = [];
  for (const [which, ofShort, ofLong] of [
    ['The latest', 'latest', 'latest'],
    ['A middle', '2', '100'],
    ['The first', '1', '1'],
  ] as const) {
    const [few, many]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < warmUp + rounds; turn++) {
      few.push(await timed(() => read(parties[0], ofShort)));
      many.push(await timed(() => read(parties[1], ofLong)));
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
