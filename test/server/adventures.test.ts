import { limits } from '@cantina/shared/engine/limits.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, runCantina, startCantina, type Cantina } from './cantina.testkit.ts';
import { outcome, Party, png } from './party.testkit.ts';

let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina()));
afterAll(cleanUp);

const adventure = 'picnic';
const cue = (kind: string, label: string, intent: object) => ({ kind, label, intent });
const tableOf = async (party: Party, who = party.mc) => (await party.get(who, '/view')).view.table;

/** A fork, a drawn villain with a secret, a treasure, a photo bigger than any pack, and a card that is none of its business. */
async function prepared(ruleset = 'clone-wars') {
  const party = await Party.open(cantina.url, { ruleset });
  const upload = async (name: string, bytes: Buffer) =>
    (await party.post(party.mc, `/pictures?name=${name}`, bytes)).picture;
  const photo = Buffer.concat([png, Buffer.alloc(2 * limits.packBytes, 7)]);
  const [lake, face] = [await upload('Lake', photo), await upload('Face', png)];
  const write = { type: 'write-scene', adventure };
  for (const intent of [
    {
      type: 'write-card',
      kind: 'person',
      name: 'Zora Vex',
      line: 'A thief.',
      secret: 'Loves cake',
      foe: true,
    },
    { type: 'write-card', kind: 'thing', name: 'Moon key', secret: 'It hums' },
    { type: 'write-card', kind: 'person', name: 'Uncle Bo', secret: 'Not for sharing' },
    { type: 'set-look', name: 'Zora Vex', look: { picture: face } },
    { type: 'write-adventure', adventure, title: 'The picnic: part #2' },
    {
      ...write,
      scene: 'a',
      title: 'Fork',
      ways: [{ label: 'Swim', to: 'b' }, { to: 'c' }, { to: 'deleted' }],
    },
    {
      ...write,
      scene: 'b',
      title: 'Shore',
      mood: { picture: lake, time: 'night' },
      cues: [
        cue('place', 'Zora Vex', { type: 'bring-on', kind: 'person', name: 'Zora Vex', foe: true }),
        cue('later', 'Show the lake', { type: 'show-picture', picture: lake }),
      ],
    },
    { ...write, scene: 'c', title: 'Shore', secret: 'The MOON KEY is under a stone.', last: true },
  ])
    await party.act(party.mc, intent);
  const file = (): Promise<string> => party.get(party.mc, `/adventures/${adventure}`);
  return { party, file, photo, lake, face };
}

test.each(rulesets)(
  'an adventure of $name takes its cards, looks and pictures to another table, in secret',
  async ({ id }) => {
    const { party, file, photo, lake, face } = await prepared(id);
    const there = await Party.open(cantina.url, { ruleset: id });
    const ana = await there.join('Ana');
    const before = await there.get(ana, '/entries');
    const added = await there.post(there.mc, '/adventures', await file());
    expect(added).toMatchObject({ adventures: [{ title: 'The picnic: part #2' }], cards: 2, pictures: 2 });

    const [[, shore], scenes] = [
      (await tableOf(party)).adventures[adventure].scenes,
      (await tableOf(there)).adventures[added.adventures[0].id].scenes,
    ];
    expect(scenes[0].ways).toEqual([{ label: 'Swim', to: scenes[1].id }, { to: scenes[2].id }]);
    expect(scenes[1]).toEqual({ ...shore, id: 'shore' });
    expect((await there.get(there.mc, '/book')).cards).toMatchObject([
      {
        name: 'Zora Vex',
        line: 'A thief.',
        secret: 'Loves cake',
        foe: true,
        shown: false,
        look: { picture: face },
      },
      { name: 'Moon key', secret: 'It hums', shown: false },
    ]);
    expect((await there.call(there.mc, 'GET', `/pictures/${lake}`)).bytes.equals(photo)).toBe(true);
    expect(await there.get(ana, '/entries')).toEqual(before);
    expect(outcome(await there.call(ana, 'GET', `/pictures/${lake}`))).toBe('404 not-found');
  },
);

test('a second copy replaces nothing, and a deleted picture stays behind', async () => {
  const { party, file, lake } = await prepared();
  const text = (await file()).replace('Loves cake', 'Hates cake').replaceAll('\n', '\r\n');
  const again = await party.post(party.mc, '/adventures', text);
  expect(again).toMatchObject({ adventures: [{ title: 'The picnic: part #2 2' }], cards: 0, pictures: 0 });
  expect(JSON.stringify(await party.get(party.mc, '/book'))).toContain('Loves cake');
  await party.act(party.mc, { type: 'delete-picture', picture: lake });
  expect(await file()).not.toContain(lake);
  expect(await runCantina(['pack', 'check', '-'], { input: text })).toMatchObject({ status: 0 });
});

test('a pack of the last release opens as an adventure, and a foe that a cue borrows goes along', async () => {
  const [here, there] = [
    await Party.open(cantina.url, { ruleset: 'saga' }),
    await Party.open(cantina.url, { ruleset: 'saga' }),
  ];
  const defences = 'reflex: 12, fortitude: 12, will: 10';
  const pack = `{ name: Dunes, game: saga, foes: [{ name: Sand Worm, hp: 30, ${defences} }, { name: Unused, hp: 5, ${defences} }], adventures: [
    { title: Dunes, scenes: [{ title: Noon, read: Hot., cues: [{ kind: fight, label: Go, foes: [{ foe: Sand Worm }] }] }] }] }`;
  const { adventures } = await here.post(here.mc, '/adventures', pack);
  await there.post(there.mc, '/adventures', await here.get(here.mc, `/adventures/${adventures[0].id}`));
  expect(Object.values((await tableOf(there)).secretPacks)).toMatchObject([
    { content: { foes: [{ name: 'Sand Worm' }] } },
  ]);
});

test('a file that is damaged, or not the MC’s to add, changes nothing', async () => {
  const { party, file } = await prepared();
  const [text, there] = [await file(), await Party.open(cantina.url)];
  const ana = await there.join('Ana');
  const before = await there.get(there.mc, '/entries');
  const refusal = async (body: string | Buffer, who = there.mc) =>
    (await there.call(who, 'POST', '/adventures', body)).body.error?.message;
  expect(await refusal(text.slice(0, -500))).toContain('cut short');
  expect(await refusal(text.replace('BwcHBwcH', 'AAAAAAAA'))).toBe('The picture “Lake” is damaged.');
  expect(await refusal(text.replace('game: clone-wars', 'game: saga'))).toContain('not played here');
  expect(await refusal(text.replace('"name": "Moon key"', '"name": ""'))).toContain('cannot be empty');
  expect(await refusal(text, ana)).toBe('Only the MC can do that.');
  expect(await there.get(there.mc, '/entries')).toEqual(before);
  expect(outcome(await party.call(await party.join('Ben'), 'GET', `/adventures/${adventure}`))).toBe(
    '403 not-allowed',
  );
});
