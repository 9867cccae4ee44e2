import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, startCantina } from './cantina.testkit.ts';
import { Party } from './party.testkit.ts';

afterAll(cleanUp);

test('the route tells each session as the whole log does, across snapshots and a later undo', async () => {
  const { url } = await startCantina({ args: ['--intents-per-second', '100000'] });
  const party = await Party.open(url);
  const { mc } = party;
  const ana = await party.join('Ana');
  await party.hero(ana);
  for (const session of [1, 2, 3]) {
    for (let at = 0; at < 70; at++)
      await party.act(mc, {
        type: at % 2 ? 'lose-thing' : 'give-thing',
        name: `Shell ${session}-${at >> 1}`,
      });
    await party.act(mc, { type: 'set-scene', title: `Beach ${session}` });
    await party.act(mc, { type: 'stop-session' });
    await party.act(mc, { type: 'start-session' });
    if (session === 2) await party.act(mc, { type: 'undo' });
  }

  const timeline = new Timeline(rulesetFor('clone-wars'), await party.entries());
  const whole = JSON.parse(JSON.stringify(storybookOf(timeline)));
  expect(JSON.stringify(whole).match(/Beach \d/g)).toContain('Beach 3');
  expect(JSON.stringify(whole)).not.toContain('Beach 2');
  expect(await party.get(ana, '/storybook')).toEqual(whole);
  for (const [typed, at] of [
    ['1', 0],
    ['%202', 1],
    ['Latest', 2],
  ] as const)
    expect((await party.get(ana, `/storybook?session=${typed}`)).chapters).toEqual([whole.chapters[at]]);

  const refused = async (typed: string) =>
    JSON.stringify(await party.call(ana, 'GET', `/storybook?session=${typed}`));
  expect(await refused('5')).toContain('Session 5 has not been played yet.');
  for (const typed of ['0', '-1', '1.5', 'two', ''])
    expect(await refused(typed)).toContain('counting from 1');
});
