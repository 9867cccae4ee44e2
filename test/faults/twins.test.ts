import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { readyFoes } from '@cantina/shared/rulesets/saga/ready.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, runCantina, startCantina, type Cantina } from '../server/cantina.testkit.ts';
import { Party, png } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';

let server: Cantina;
beforeAll(async () => void (server = await startCantina()));
afterAll(cleanUp);

/** Numbers each random id by its first appearance, and stops the clocks. */
function plain(text: string, ids: readonly string[]): string {
  const met: string[] = [];
  const number = (id: string) => `<${met.includes(id) ? met.indexOf(id) : met.push(id) - 1}>`;
  return text
    .replace(new RegExp(ids.join('|'), 'g'), number)
    .replace(/\d{13}/g, 'TIME')
    .replace(/"checksum":"\w+"/, '');
}

/** Each game's way for its MC to bring on someone whom the players cannot see. */
const lurkers: Record<string, object> = {
  'clone-wars': { type: 'add-threat', name: 'Tank', rank: 'moderate' },
  'the-child': { type: 'add-npc', name: 'Lurker' },
  skirmish: { type: 'roll-squad', troop: 'stormtrooper', count: 3 },
  savage: { type: 'add-foes', block: { name: 'Lurker', traits: ['Shooting d8'] } },
  saga: { type: 'add-combatants', block: readyFoes.trooper },
};

/** All that an outsider gets from one short game, played with its secrets or without them. */
async function outsiderOf(ruleset: string, withSecrets: boolean) {
  const party = await Party.open(server.url, { ruleset });
  const { mc } = party;
  const [ana, ben] = [await party.join('Ana'), await party.join('Ben')];
  const [tab] = [await Tab.open(party, ben), await Tab.open(party, ana)];
  const secretly = async (work: () => Promise<unknown>) => withSecrets && (await work());

  await secretly(() => party.act(ana, { type: 'chat', text: 'The cook did it', to: 'mc' }));
  await party.act(mc, { type: 'set-scene', title: 'The kitchen' });
  await secretly(() => party.act(mc, { type: 'write-note', text: 'She did not' }));
  await secretly(() => party.post(mc, '/pictures', png));
  const cook = { type: 'write-card', kind: 'person', name: 'The cook', line: 'Hums', shown: true };
  await party.act(mc, { ...cook, secret: withSecrets ? 'She is a spy' : '' });
  const { id: card } = (await party.get(mc, '/book')).cards.at(-1);
  await secretly(() => party.act(mc, { ...cook, card, secret: 'She is two spies' }));
  for (const name of ['Tank', 'Lurker'])
    await secretly(() => party.act(mc, { type: 'write-card', kind: 'person', name, line: 'Not yet met' }));
  await secretly(() =>
    party.act(mc, { type: 'prepare', label: 'Later', intent: { type: 'add-clock', name: 'Soup' } }),
  );
  await secretly(() =>
    party.act(mc, { type: 'prepare', label: 'Prize', intent: { type: 'give-thing', name: 'Ladle' } }),
  );
  if (ruleset === 'skirmish') await party.act(mc, { type: 'set-battle', scenario: 'own' });
  await secretly(() => party.act(mc, { ...lurkers[ruleset], hidden: true }));
  if (ruleset === 'clone-wars' || ruleset === 'saga') {
    const hero = await party.hero(ana);
    await secretly(async () => {
      await party.act(ana, { type: 'write-hero-note', character: hero, text: 'I hid the pie' });
      await party.act(mc, { type: 'tempt', hero, text: 'Go on', whispered: true });
      await party.act(ana, await party.offered(ana, 'answer'));
      await party.act(mc, { type: 'undo' });
    });
  }
  await party.act(mc, { type: 'add-clock', name: 'Dinner' });
  await secretly(() => party.act(mc, { type: 'chat', text: 'Shh', to: ana.seat }));
  await party.act(mc, { type: 'undo' });
  await party.act(ben, { type: 'chat', text: 'What did I miss?' });
  await tab.settle();

  const ids = [
    ...new Set(
      JSON.stringify(await party.entries()).match(/(?<="(id|seat|actor|hero|who)":")[a-z][a-z0-9]{11}(?=")/g),
    ),
  ];
  const texts = await Promise.all(
    ['/view', '/feed', '/entries', '/log', '/book'].map(async (path) =>
      String((await party.call(ben, 'GET', path)).bytes),
    ),
  );
  const { stdout: recap } = await runCantina(['recap', '-'], {
    input: String((await party.call(mc, 'GET', '/log')).bytes),
  });
  // The first frame holds only a random token and the schema.
  const frames = tab.frames.slice(1).map((frame) => frame.toString('latin1'));
  return [frames.join('\n'), ...texts, recap].map((text) => plain(text, ids));
}

test.each(rulesets)(
  'two games of $name that differ only in secrets look the same from outside',
  async ({ id }) => {
    const quiet = await outsiderOf(id, false);
    expect(quiet[0]).toContain('What did I miss?');
    expect(await outsiderOf(id, true)).toEqual(quiet);
  },
);
