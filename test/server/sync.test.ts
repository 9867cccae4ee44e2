import { SqliteStore } from '@cantina/server/log/sqlite/store.ts';
import { startServer, type RunningServer } from '@cantina/server/server.ts';
import { seesAny } from '@cantina/shared/engine/audience.ts';
import { pick } from '@cantina/shared/engine/chance.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { feedPageSize } from '@cantina/shared/protocol/messages.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { choose } from '@cantina/shared/simulation/bot.ts';
import { screenView, view } from '@cantina/shared/table/fold.ts';
import { offers } from '@cantina/shared/table/offers.ts';
import { mcOf, viewerOf } from '@cantina/shared/table/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { cleanUp, temporaryFolder } from './cantina.testkit.ts';
import { Party, type Person } from './party.testkit.ts';
import { Tab } from './tab.testkit.ts';

// The server runs in this process so that its dice can be seeded too, and a failing game played again.
const dice = vi.hoisted(() => ({ random: (sides: number) => sides }));
vi.mock('@cantina/server/random.ts', () => ({ secureRandom: (sides: number) => dice.random(sides) }));

const rules = rulesetFor('clone-wars');
const weights = { answer: 300, 'new-hero': 400, 'carry-on': 300, move: 120, miss: 100, threat: 30, halt: 1 };
const data = temporaryFolder();
const store = new SqliteStore(data);
let server: RunningServer;

beforeAll(async () => {
  const clientFolder = temporaryFolder();
  server = await startServer({ data, clientFolder, host: '127.0.0.1', port: 0, intentsPerSecond: 1e6 });
});
afterAll(async () => {
  await server.close();
  cleanUp();
});

test.each([1, 2])('every tab shows its own view and feed after every step (seed %i)', async (seed) => {
  dice.random = seededRandom(seed);
  const random = seededRandom(-seed);
  const party = await Party.open(server.localUrl);
  const log = new Timeline(rules);
  const viewer = ({ seat }: Person) => viewerOf(log.state.table.seats[seat]!);
  let people = [party.mc];
  let tabs: Tab[] = [];
  const mc = () => people.find(({ seat }) => seat === mcOf(log.state.table)!.id)!;
  const others = () => people.filter((person) => person !== mc());
  const playerTabs: Tab[] = [];
  const secrets = new Map<string, string[]>();
  const secret = (...audience: Person[]) => {
    const word = `sworn${secrets.size}word`;
    secrets.set(word, [...audience.map(({ seat }) => seat)]);
    return word;
  };

  async function readLog() {
    const fresh = await store.read(party.table, log.entries.length + 1, 1e9);
    return fresh.map(({ entry }) => log.append(entry).entry);
  }
  async function open(person: Person) {
    await readLog();
    const tab = await Tab.open(party, person);
    tabs.push(tab);
    if (person !== mc()) playerTabs.push(tab);
  }
  async function join(role = 'player') {
    people.push(await party.join(`Cousin ${people.length}`, role));
    await open(people.at(-1)!);
  }
  async function sentAway(...who: Person[]) {
    const going = tabs.filter((tab) => who.includes(tab.person));
    for (const tab of going) expect(await tab.closed).toBe(4100);
    tabs = tabs.filter((tab) => !going.includes(tab));
  }
  async function act(person: Person, intent: unknown) {
    const tab = tabs.find((each) => each.person === person);
    const error = tab ? (await tab.send(intent)).error : (await party.send(person, intent)).body.error;
    if (error) expect(error.code, JSON.stringify(intent)).toMatch(/^(nothing-to-|standstill|muted|limit)/);
  }

  const comings: Record<number, () => Promise<unknown>> = {
    40: () => join(),
    70: () => join('watcher'),
    async 110() {
      const [from, to] = [mc(), others()[0]!];
      await party.act(from, { type: 'hand-over', seat: to.seat });
      await sentAway(from, to);
      for (const person of [from, to]) await open(person);
    },
    async 150() {
      const gone = others()[1]!;
      await party.act(mc(), { type: 'remove-seat', seat: gone.seat });
      await sentAway(gone);
      people = people.filter((person) => person !== gone);
    },
  };
  const drift = async () => {
    if (tabs.length < 3 || (tabs.length < 7 && random(2) === 1)) return open(pick(random, people)!);
    await tabs.splice(random(tabs.length) - 1, 1)[0]!.leave(random(2) === 1);
  };
  const play = () => {
    const [person, listener] = [pick(random, [mc(), ...people])!, pick(random, others())!];
    const roll = random(24);
    if (roll <= 3) return act(mc(), { type: roll === 1 ? 'redo' : 'undo' });
    if (roll === 4) return act(mc(), { type: 'write-note', text: secret() });
    if (roll === 5) return act(mc(), { type: 'add-threat', name: 'Lurker', rank: 'minion', hidden: true });
    if (roll === 6 && person !== listener)
      return act(person, { type: 'chat', to: listener.seat, text: secret(person, listener) });
    const offered = offers(rules, view(rules, log.state, viewer(person)), viewer(person));
    return act(person, choose(random, offered, weights, 8)!.intent);
  };

  await open(party.mc);
  for (let count = 0; count < 3; count++) await join();
  let unseen = 0;
  for (let step = 1; step <= 200; step++) {
    const heard = new Map(tabs.map((tab) => [tab, tab.frames.length]));
    const action = comings[step] ?? (step % 6 === 0 ? drift : play);
    await action();
    const fresh = await readLog();
    const online = [...new Set(tabs.map(({ person }) => person.seat))].sort();
    for (const tab of tabs) {
      await tab.settle();
      await expect.poll(() => tab.online).toEqual(online);
      const eyes = viewer(tab.person);
      expect([...tab.room.state.seats.keys()]).toEqual([eyes.seat]);
      expect(JSON.stringify(tab.view), `step ${step}`).toBe(
        JSON.stringify(screenView(rules, log.state, eyes)),
      );
      if (action !== play || fresh.length === 0 || fresh.some((entry) => seesAny(eyes, entry))) continue;
      expect(tab.frames.length, `a secret at step ${step}`).toBe(heard.get(tab));
      unseen++;
    }
    for (const tab of tabs) {
      const { items } = await party.get(tab.person, '/feed');
      expect(JSON.stringify(tab.feed), `step ${step}`).toBe(JSON.stringify(items));
    }
  }

  for (const person of people) {
    let page = await party.get(person, '/feed');
    const { items } = page;
    expect(items).toHaveLength(feedPageSize);
    while (page.more) items.unshift(...(page = await party.get(person, `/feed?before=${items[0].id}`)).items);
    expect(items).toEqual(new Timeline(rules, redact(log.entries, viewer(person))).feed());
  }
  for (const { wire, person } of playerTabs) {
    for (const word of wire.match(/sworn\d+word/g) ?? []) expect(secrets.get(word)).toContain(person.seat);
  }
  expect(playerTabs.map(({ wire }) => wire).join()).toMatch(/sworn\d+word/);
  expect(unseen).toBeGreaterThan(20);
  expect(log.entries.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
    expect.arrayContaining(['table.restored', 'table.handed-over', 'move-rolled']),
  );
  await Promise.all(tabs.map((tab) => tab.leave()));
});
