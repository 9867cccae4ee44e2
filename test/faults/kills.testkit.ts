import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { runCantina, startCantina } from '../server/cantina.testkit.ts';
import { Party, sql } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';

/** Kills a real server again and again while a table of each game writes flat out. Gives how many were acknowledged. */
export async function killUnderLoad(kills: number): Promise<number> {
  const random = seededRandom(9);
  const args = ['--intents-per-second', '1000000'];
  let server = await startCantina({ args });
  const writers = await Promise.all(
    rulesets.map(async ({ id }) => ({
      party: await Party.open(server.url, { ruleset: id }),
      acknowledged: 0,
      seen: 0,
    })),
  );
  const lines = ({ table }: Party): string[] =>
    sql(
      server.data,
      "SELECT events ->> '$[0].text' AS text FROM entries WHERE table_id = ? AND seq > 1 ORDER BY seq",
      table,
    ).map(({ text }) => text);

  for (let kill = 0; kill < kills; kill++) {
    const tabs = await Promise.all(writers.map(({ party }) => Tab.open(party, party.mc)));
    // The line that was on its way at the last kill is sent again, as a browser would.
    const writing = writers.map(async (writer, index) => {
      const tab = tabs[index]!;
      while (
        !(await tab.send({ type: 'chat', text: `${writer.acknowledged}` }, `${writer.acknowledged}`)).error
      )
        writer.acknowledged++;
      writer.seen = Number(tab.feed.at(-1).lines[0].chat?.said ?? -1) + 1;
    });
    await sleep(50 + random(150));
    await server.kill();
    await Promise.all(writing);
    server = await startCantina({ ...server, args });
    for (const { party, acknowledged, seen } of writers) {
      const stored = lines(party);
      assert.ok(stored.length >= Math.max(acknowledged, seen), `kill ${kill + 1} lost a line`);
      assert.ok(
        stored.every((text, index) => text === `${index}`),
        `kill ${kill + 1} doubled or skipped a line`,
      );
    }
  }

  await server.stop();
  assert.deepEqual(sql(server.data, 'PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  for (const { party } of writers) {
    const { stdout: input } = await runCantina(['export', party.table, '--data', server.data]);
    assert.equal((await runCantina(['verify', '-'], { input })).status, 0);
  }
  return writers.reduce((total, { acknowledged }) => total + acknowledged, 0);
}
