import { onlooker } from '@cantina/shared/engine/audience.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { storedAdventure, writtenAdventure } from '@cantina/shared/packs/adventures.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { stageSetup } from '@cantina/shared/rulesets/saga/stage.ts';
import { medalsFor } from '@cantina/shared/story/stage/medals.ts';
import { shotsOf } from '@cantina/shared/story/stage/shots.ts';
import { stillOf } from '@cantina/shared/story/stage/still.ts';
import { aimAt } from '@cantina/shared/table/adventure.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { carriersIn, moneyOf, thingsCarried } from '@cantina/shared/table/things/carried.ts';
import { describe, expect, test } from 'vitest';
import { Script } from './cases/script.testkit.ts';
import { seatCarriers, sendingAway } from './cases/things.testkit.ts';

function seated(rules: Ruleset) {
  const table = new Script(rules);
  const { paper, seats } = table;
  const carriers = seatCarriers(table);
  seats.Gran = paper.join('Gran', 'watcher');
  const [Ana, Ben] = [carriers.ana, carriers.ben].map(
    (id) => carriersIn(rules, table.game).find((one) => one.id === id)!.name,
  );
  return {
    ...carriers,
    table,
    paper,
    Ana,
    Ben,
    character: rules.cast(table.game).find(({ seat }) => seat === seats.Ana)!.id,
    /** As a watcher has them. */
    things: () => thingsCarried(rules, paper.view(seats.Gran!)).map(({ name, holder }) => [name, holder]),
    told: () => paper.timeline.feed().at(-1)!.lines,
    notesOf: (who: string) => Object.values(paper.view(seats[who]!).table.heroNotes).map(({ text }) => text),
    refused(who: string, intent: Intent): string {
      try {
        table.as(who, intent);
      } catch (error) {
        if (error instanceof Refusal) return `${error.code}: ${error.message}`;
        throw error;
      }
      return 'allowed';
    },
  };
}

describe.each(rulesets)('$name', (rules) => {
  test('a treasure is found, picked up, handed on and lost, a line each, and undo takes each back', () => {
    const { table, ana, ben, Ana, Ben, things, told } = seated(rules);
    const what = 'The Café Key';
    const steps: [string, Intent, string, object, unknown[]][] = [
      [
        'MC',
        { type: 'give-thing', name: `  ${what} ` },
        'A treasure is found',
        { kind: 'treasure' },
        [[what, undefined]],
      ],
      [
        'Ana',
        { type: 'hand-thing', name: 'cafe  key', to: ana },
        `${Ana} picks up a treasure`,
        { kind: 'hand', whom: ana },
        [[what, ana]],
      ],
      [
        'Ana',
        { type: 'hand-thing', name: what, from: ana, to: ben },
        `${Ana} hands ${Ben} a treasure`,
        { kind: 'hand', who: ana, whom: ben },
        [[what, ben]],
      ],
      [
        'Ben',
        { type: 'hand-thing', name: what, from: ben },
        `${Ben} puts down a treasure`,
        { kind: 'hand', who: ben },
        [[what, undefined]],
      ],
      [
        'MC',
        { type: 'give-thing', name: 'CAFE KEY', to: ana },
        `${Ana} gets a treasure`,
        { kind: 'treasure', who: ana },
        [[what, ana]],
      ],
      [
        'Ana',
        { type: 'lose-thing', name: what, from: ana },
        `${Ana} parts with a treasure`,
        { kind: 'part-with', who: ana },
        [],
      ],
    ];
    for (const [who, intent, text, beat, after] of steps) {
      table.as(who, intent);
      expect(told()).toMatchObject([{ text: `${text}: ${what}.`, beat: { ...beat, what } }]);
      expect(things()).toEqual(after);
    }
    for (const [, , , , before] of steps.slice(0, -1).reverse()) {
      table.mc({ type: 'undo' });
      expect(things()).toEqual(before);
    }
  });

  test('only its holder’s player or the MC moves a thing, and a player only while the game is going', () => {
    const { table, ana, ben, Ana, refused } = seated(rules);
    table.mc({
      type: 'together',
      intents: [
        { type: 'give-thing', name: 'Rope', to: ana },
        { type: 'give-thing', name: 'Pie' },
      ],
    });
    const hand = { type: 'hand-thing', name: 'Rope', from: ana, to: ben };
    expect(refused('Ana', { type: 'give-thing', name: 'A tank', to: ana })).toMatch(/^not-allowed/);
    expect(refused('Ben', hand)).toBe(`not-allowed: ${Ana} is not yours to play.`);
    expect(refused('Ben', { type: 'lose-thing', name: 'Rope', from: ana })).toMatch(/^not-allowed/);
    expect(refused('Ben', { type: 'lose-thing', name: 'Pie' })).toMatch(/^not-allowed/);
    expect(refused('Ben', { type: 'hand-thing', name: 'Pie', to: ana })).toMatch(/^not-allowed/);
    expect(refused('Gran', { type: 'hand-thing', name: 'Pie', to: ana })).toMatch(/^not-allowed/);
    expect(refused('Ana', { ...hand, name: 'Pie' })).toBe(`not-found: ${Ana} does not have “Pie”.`);
    expect(refused('Ana', { ...hand, to: ana })).toMatch(/^no-change/);
    expect(refused('Ana', { ...hand, to: 'nobody' })).toMatch(/^not-found/);
    table.mc({ type: 'stop-session' });
    expect(refused('Ana', hand)).toMatch(/^standstill/);
    table.mc(hand);
    table.mc({ type: 'start-session' });
    table.mc({ type: 'mute', seat: table.seats.Ana, muted: true });
    expect(refused('Ana', { type: 'hand-thing', name: 'Pie', to: ana })).toBe('allowed');
    expect(refused('Ben', { type: 'hand-thing', name: 'Pie', to: ben })).toBe(
      'not-found: “Pie” is not lying there any more.',
    );
  });

  test('full hands take nothing more, and nothing is dropped to make room', () => {
    const { table, ana, ben, Ana, things, refused } = seated(rules);
    for (let count = 0; count < limits.thingsCarried; count++)
      table.mc({ type: 'give-thing', name: 'Pebble', to: ana });
    table.mc({ type: 'give-thing', name: 'Rope', to: ben });
    const full = `limit: ${Ana} carries 20 things, and has no room for more.`;
    expect(refused('MC', { type: 'give-thing', name: 'Pie', to: ana })).toBe(full);
    expect(refused('Ben', { type: 'hand-thing', name: 'Rope', from: ben, to: ana })).toBe(full);
    table.as('Ana', { type: 'lose-thing', name: 'Pebble', from: ana });
    expect(things()).toHaveLength(limits.thingsCarried);
  });

  test('whoever leaves the story leaves their things to the party, and it is said once', () => {
    const { table, ana, ben, Ana, things, told, refused } = seated(rules);
    for (const name of ['Rope', 'Pie']) table.mc({ type: 'give-thing', name, to: ana });
    table.mc(sendingAway(rules.id, ana)!);
    expect(told().at(-1)?.text).toBe(`${Ana} leaves behind, for anyone to pick up: Rope and Pie.`);
    expect(refused('MC', { type: 'give-thing', name: 'Hat', to: ana })).not.toBe('allowed');
    table.as('Ben', { type: 'hand-thing', name: 'Rope', to: ben });
    expect(told()).toHaveLength(1);
    expect(things().sort()).toEqual([
      ['Pie', undefined],
      ['Rope', ben],
    ]);
  });

  test('notes are for their writer and the MC, between sessions and muted too, and undo leaves them', () => {
    const { table, paper, character, notesOf, refused } = seated(rules);
    const write = { type: 'write-hero-note', character, text: 'I hid the pie' };
    table.mc({ type: 'give-thing', name: 'Pie' });
    table.mc({ type: 'mute', seat: table.seats.Ana, muted: true });
    table.mc({ type: 'stop-session' });
    table.as('Ana', write);
    table.mc({ type: 'undo' });
    expect(['MC', 'Ana', 'Ben', 'Gran'].map(notesOf)).toEqual([[write.text], [write.text], [], []]);
    for (const viewer of [paper.viewer(table.seats.Ben!), { ...onlooker, revealed: true }])
      expect(JSON.stringify(redact(paper.timeline.entries, viewer))).not.toContain(write.text);
    // The refusal is the same whatever Ana wrote, so it cannot be used to guess.
    for (const text of [write.text, 'A guess', ''])
      expect(refused('Ben', { ...write, text, seat: table.seats.Ana })).toMatch(/^not-allowed/);
    expect(refused('Ben', write)).toMatch(/^not-allowed/);
    table.mc({ ...write, text: '', seat: table.seats.Ana });
    expect(notesOf('Ana')).toEqual([]);
  });
});

test.each(['the-child', 'savage', 'saga'])('in %s, money is given, shared and spent', (id) => {
  const rules = rulesetFor(id);
  const { table, paper, ana, ben, Ana, Ben, told, refused } = seated(rules);
  const purses = () => [ana, ben].map((one) => moneyOf(rules, paper.view(table.seats.Gran!), one));
  const [hers = 0, his = 0] = purses();
  const unit = rules.pockets!.money!.many;
  table.mc({ type: 'move-money', amount: 30, to: ana });
  table.as('Ana', { type: 'move-money', amount: 12, from: ana, to: ben });
  expect(told().map(({ text }) => text)).toEqual([`${Ana} gives ${Ben} 12 ${unit}.`]);
  table.as('Ben', { type: 'move-money', amount: 2, from: ben });
  expect(purses()).toEqual([hers + 18, his + 10]);
  expect(refused('Ana', { type: 'move-money', amount: 90, from: ana })).toBe(
    `no-money: ${Ana} has only ${hers + 18} ${unit}.`,
  );
  expect(refused('Ana', { type: 'move-money', amount: 1, to: ana })).toMatch(/^not-allowed/);
  expect(refused('Ana', { type: 'move-money', amount: 1, from: ben, to: ana })).toMatch(/^not-allowed/);
  expect(refused('MC', { type: 'move-money', amount: limits.money, to: ana })).toMatch(/^limit/);
  table.mc({ type: 'undo' });
  table.mc(sendingAway(id, ana)!);
  table.mc({ type: 'move-money', amount: hers + 18, from: ana, to: ben });
  expect(purses()).toEqual([0, hers + his + 30]);
});

test('a game with no money says so', () => {
  const { ana, refused } = seated(rulesetFor('clone-wars'));
  expect(refused('MC', { type: 'move-money', amount: 5, to: ana })).toBe(
    'not-allowed: Clone Wars for Kids has no money.',
  );
});

test.each(['clone-wars', 'the-child'])('in %s, a hero’s items and their things are one list', (id) => {
  const { table, ana, ben, things, told } = seated(rulesetFor(id));
  table.mc({ type: 'correct-hero', hero: ana, items: ['Crystals', 'Crystal', 'Rope'] });
  table.as('Ana', { type: 'hand-thing', name: 'Crystals', from: ana, to: ben });
  table.mc({ type: 'give-thing', name: 'Pie', to: ben });
  expect([ana, ben].map((hero) => table.game.heroes[hero].items)).toEqual([
    ['Crystal', 'Rope'],
    ['Crystals', 'Pie'],
  ]);
  table.mc({ type: 'correct-hero', hero: ana, items: ['Crystal'] });
  expect(told()).toMatchObject([{ beat: { kind: 'part-with', what: 'Rope' } }]);
  expect(things()).toEqual([
    ['Crystal', ana],
    ['Crystals', ben],
    ['Pie', ben],
  ]);
});

test('notes stay with their writer when the hero changes seats, unless the MC copies them', () => {
  const { table, character, notesOf, refused } = seated(rulesetFor('clone-wars'));
  const write = (text: string) => ({ type: 'write-hero-note', character, text });
  table.as('Ana', write('Hers'));
  table.mc({ type: 'correct-hero', hero: character, seat: table.seats.Ben });
  expect(refused('Ana', write('More'))).toMatch(/^not-allowed/);
  table.as('Ben', write('His'));
  expect(['MC', 'Ana', 'Ben'].map(notesOf)).toEqual([['Hers', 'His'], ['Hers'], ['His']]);
  table.mc({ ...write('His and hers'), seat: table.seats.Ben });
  expect(['Ana', 'Ben'].map(notesOf)).toEqual([['Hers'], ['His and hers']]);
});

test('one seat’s notes have a limit that takes nothing from another’s', () => {
  const { table, paper, ben, refused } = seated(rulesetFor('clone-wars'));
  const ready = paper.offers(table.seats.Ana!).find(({ group }) => group === 'another-hero')!.intent!;
  for (let more = 0; more < 5; more++) table.as('Ana', ready);
  const text = 'x'.repeat(limits.passage);
  const own = paper.rules.cast(table.game).filter(({ seat }) => seat === table.seats.Ana);
  const answers = own.map(
    ({ id: character }) => refused('Ana', { type: 'write-hero-note', character, text }).split(':')[0],
  );
  expect(answers).toEqual([...Array(5).fill('allowed'), 'limit']);
  expect(refused('Ben', { type: 'write-hero-note', character: ben, text })).toBe('allowed');
});

test('the party’s things have a limit, at which they can still change hands', () => {
  const { table, ana, refused } = seated(rulesetFor('saga'));
  const pebbles = {
    type: 'together',
    intents: Array(limits.things / 3).fill({ type: 'give-thing', name: 'Pebble' }),
  };
  for (let heap = 0; heap < 3; heap++) table.mc(pebbles);
  expect(refused('MC', { type: 'give-thing', name: 'Pie' })).toBe('limit: A table holds at most 300 things.');
  expect(refused('Ana', { type: 'hand-thing', name: 'Pebble', to: ana })).toBe('allowed');
});

test('a prepared treasure and its look are secret until it is given, and it is lost as it looked', () => {
  const { table, paper } = seated(rulesetFor('saga'));
  const look = { body: 'dragon' };
  const seen = () => paper.view(table.seats.Ana!);
  table.mc({ type: 'set-look', name: 'Jade Idol', look });
  table.mc({ type: 'prepare', label: 'Later', intent: { type: 'give-thing', name: 'Jade Idol' } });
  expect(JSON.stringify(seen())).not.toMatch(/jade/i);
  table.mc({ type: 'fire', prepared: Object.keys(paper.state.table.prepared)[0] });
  const before = stillOf(stageSetup, seen());
  table.mc({ type: 'lose-thing', name: 'Jade Idol' });
  const [shot] = shotsOf(before, stillOf(stageSetup, seen()), paper.timeline.feed().slice(-1));
  expect(shot?.to.treasures).toEqual([{ name: 'Jade Idol', look }]);
});

test('the medal for a treasure goes to whoever ends up with it', () => {
  const { table, paper, ana, ben } = seated(rulesetFor('clone-wars'));
  const deeds = () =>
    medalsFor(
      [ana, ben],
      paper.timeline.feed().flatMap(({ lines }) => lines),
    ).map(({ deed }) => deed);
  table.mc({ type: 'give-thing', name: 'Pie', to: ana });
  for (const [from, to] of [
    [ana, ben],
    [ben, ana],
    [ana, ben],
  ])
    table.mc({ type: 'hand-thing', name: 'Pie', from, to });
  expect(deeds()).toEqual(['Was part of the adventure.', 'Came away with a treasure: Pie.']);
  table.mc({ type: 'lose-thing', name: 'Pie', from: ben });
  expect(deeds()[1]).toBe('Was part of the adventure.');
});

test('a pack’s treasure cue works in every game', () => {
  for (const rules of rulesets) {
    const { table, ana, things } = seated(rules);
    const cues = [
      { kind: 'treasure', name: 'Map' },
      { kind: 'treasure', name: 'Key', for: 'hero' },
    ];
    const scenes = [{ id: 'cave', title: 'Cave', read: 'It is dark.', cues }];
    const adventure = writtenAdventure(rules).parse({ id: 'hunt', title: 'Hunt', scenes });
    for (const { intent } of storedAdventure(rules).parse(adventure).scenes[0]!.cues)
      table.mc(aimAt(intent, ana));
    expect(things().sort()).toEqual([
      ['Key', ana],
      ['Map', undefined],
    ]);
  }
});

test('a figure has its things again in the next battle', () => {
  const { table, paper, ana, Ana, things } = seated(rulesetFor('skirmish'));
  table.mc({ type: 'give-thing', name: 'The plans', to: ana });
  table.mc({ type: 'set-battle', scenario: 'own' });
  table.mc(paper.offers(paper.mc).find(({ label }) => label.includes('Dry Well'))!.intent!);
  const again = carriersIn(paper.rules, table.game).find(({ name }) => name === Ana)!.id;
  expect(again).not.toBe(ana);
  expect(things()).toEqual([['The plans', again]]);
});
