import { onlooker } from '@cantina/shared/engine/audience.ts';
import { isUndoable, type Entry } from '@cantina/shared/engine/entry.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { cancelledIn } from '@cantina/shared/engine/line.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { bookOf } from '@cantina/shared/story/book/book.ts';
import { Chronicle } from '@cantina/shared/story/book/chronicle.ts';
import { pictureAdded } from '@cantina/shared/table/pictures/album.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { describe, expect, test } from 'vitest';
import { Script } from './cases/script.testkit.ts';
import { gamesOf, longGame, shortGame } from './corpus.testkit.ts';

const read = (rules: Ruleset, log: readonly Entry[]) =>
  new Chronicle(rules).through(new Timeline(rules, log));

class Table extends Script {
  constructor(game = 'clone-wars') {
    super(rulesetFor(game));
    if (game === 'skirmish') this.mc({ type: 'set-battle', scenario: 'own' });
  }

  names(who = 'Ana') {
    return this.paper.book(this.seats[who]!).map(({ name }) => name);
  }

  card(name: string, who = 'Ana') {
    return this.paper.book(this.seats[who]!).find((card) => card.name === name)!;
  }

  write(name: string, words: object = {}) {
    this.mc({ type: 'write-card', kind: 'person', name, ...words });
  }
}

/** Each game's way to hurt the countess, to see her off, and to tell that she is hurt. */
const countess: Record<string, { hurt: object; leave: object; mark?: string }> = {
  'clone-wars': {
    hurt: { type: 'correct-threat', threat: '@Vex', notes: ['Lost her left glove'] },
    leave: { type: 'remove-threat', threat: '@Vex', how: 'flees' },
    mark: 'Lost her left glove',
  },
  'the-child': {
    hurt: { type: 'correct-npc', npc: '@Vex', about: 'Lost her left glove' },
    leave: { type: 'remove-npc', npc: '@Vex' },
    mark: 'Lost her left glove',
  },
  saga: { hurt: { type: 'correct', who: '@Vex', hp: 3 }, leave: { type: 'remove', who: '@Vex' }, mark: '3/' },
  savage: {
    hurt: { type: 'correct', figure: '@Vex', taint: 1 },
    leave: { type: 'remove', figure: '@Vex' },
    mark: 'Taint 1',
  },
  skirmish: {
    hurt: { type: 'face', figure: '@Vex', toward: { x: 1, y: 1 } },
    leave: { type: 'dismiss', figure: '@Vex' },
  },
};

describe.each(rulesets)('$name', (rules) => {
  test('a viewer’s own log gives their whole book, and no card holds what they may not know', async () => {
    let cards = 0;
    for (const table of await gamesOf(rules)) {
      const log = table.timeline.entries;
      const whole = read(rules, log);
      const own = bookOf(read(rules, redact(log, onlooker)), onlooker);
      expect(bookOf(whole, onlooker)).toEqual(own);
      cards += own.length;
    }
    expect(cards).toBeGreaterThan(10);
  });

  test('undo turns the book back to how it stood, and redo brings it forward', async () => {
    const table = await shortGame(rules);
    const log = table.timeline.entries;
    const story = (chronicle: Chronicle) =>
      bookOf(chronicle, onlooker).map(({ last, look: _, ...card }) => ({ ...card, last: card.here || last }));
    const present = story(read(rules, log));
    const cancelled = cancelledIn(table.timeline.feed());
    const entry = log.slice(60).find((each) => isUndoable(each) && !cancelled.has(each.id))!;
    const earlier = story(read(rules, log.slice(0, log.indexOf(entry))));
    expect(earlier).not.toEqual(present);
    table.act(table.mc, { type: 'undo', entry: entry.id });
    expect(story(read(rules, log))).toEqual(earlier);
    table.act(table.mc, { type: 'redo' });
    expect(story(read(rules, log))).toEqual(present);
  });

  test('anyone in the book of a simulated game can be brought back, into a sound game', async () => {
    const table = await longGame(rules, 1500);
    if (rules.id === 'skirmish' && (table.state.game as any).battle.ending)
      table.act(table.mc, { type: 'set-battle', scenario: 'own' });
    const gone = table.book(table.mc).filter(({ kind, here }) => ['person', 'ship'].includes(kind) && !here);
    expect(gone.length).toBeGreaterThan(0);
    for (const { id, name } of gone.slice(0, 10)) {
      table.act(table.mc, { type: 'bring-on', name });
      expect(table.book(table.mc).find((card) => card.id === id)).toMatchObject({ name, here: true });
      expect(rules.violations(table.state)).toEqual([]);
      table.act(table.mc, { type: 'undo' });
    }
  });

  test('a villain prepared in secret is met, leaves, and comes back next week as she was left', () => {
    const table = new Table(rules.id);
    const { hurt, leave, mark } = countess[rules.id]!;
    table.write('Vex', { line: 'Collects gloves', secret: 'Afraid of ducks', foe: true });
    expect(table.names()).toEqual([]);
    table.mc({ type: 'set-scene', title: 'The ball' });
    table.mc({ type: 'bring-on', name: ' VEX ' });
    const met = table.paper.timeline.entries.at(-1)!.id;
    expect(() => table.mc({ type: 'bring-on', name: 'Vex' })).toThrow('in the scene already');
    table.mc(hurt as any);
    const seen = table.paper.timeline.entries.at(-1)!.id;
    table.mc(leave as any);
    const left = table.card('Vex');
    expect(left).toMatchObject({ line: 'Collects gloves', here: false, secret: undefined });
    expect([left.first, left.last]).toEqual(
      [met, seen].map((entry) => ({ entry, session: 1, scene: 'The ball' })),
    );
    expect(left.marks.join()).toContain(mark ?? '');
    expect(table.card('Vex', 'MC').secret).toBe('Afraid of ducks');

    table.mc({ type: 'stop-session' });
    table.mc({ type: 'start-session' });
    table.mc({ type: 'bring-on', name: 'Vex' });
    const { id, marks, look, foe, first } = left;
    expect(table.card('Vex')).toMatchObject({
      id,
      marks,
      look,
      foe,
      first,
      here: true,
      last: { session: 2 },
    });
    expect(
      JSON.stringify(redact(table.paper.timeline.entries, table.paper.viewer(table.seats.Ana!))),
    ).not.toContain('ducks');
  });

  test.each(['Pip', 'A friendly ghost'])('%s comes on looking like their card', (name) => {
    const table = new Table(rules.id);
    table.write(name);
    const { look } = table.card(name, 'MC');
    table.mc({ type: 'bring-on', name });
    expect(table.card(name).look).toMatchObject(look!);
  });

  test.each([{ foe: false }, { foe: true }, { kind: 'ship' }])('a drawing can come on as %o', (as) => {
    const table = new Table(rules.id);
    const { paper } = table;
    const picture = 'a'.repeat(64);
    paper.record(paper.mc, [pictureAdded(paper.state.table, picture, 'Blobby')]);
    table.mc({ type: 'set-look', name: 'Blobby', look: { picture } });
    table.mc({ type: 'bring-on', name: 'Blobby', ...as });
    expect([table.card('Blobby').look, paper.view(table.seats.Ana!).table.shown]).toEqual([
      { picture },
      [picture],
    ]);
  });
});

test('showing a card follows undo, and its words do not', () => {
  const table = new Table();
  table.write('Vex', { line: 'Collects gloves', shown: true });
  expect(table.card('Vex')).toMatchObject({ line: 'Collects gloves', first: undefined });
  table.mc({ type: 'undo' });
  expect([table.names(), table.card('Vex', 'MC')]).toMatchObject([
    [],
    { line: 'Collects gloves', shown: false },
  ]);
  table.mc({ type: 'redo' });
  const card = table.card('Vex').id;
  table.write('Vex', { card, secret: 'Ducks' });
  expect([table.names(), table.card('Vex', 'MC').line]).toEqual([[], 'Collects gloves']);
});

test('a hidden foe gets no card, and its prepared line waits until it is revealed', () => {
  const table = new Table();
  table.write('Tank', { line: 'Goes clank' });
  table.mc({ type: 'add-threat', name: 'Tank', rank: 'moderate', hidden: true });
  table.mc({ type: 'set-scene', title: 'A yard' });
  expect(table.names()).toEqual(['A yard']);
  const card = table.card('Tank', 'MC').id;
  expect(() => table.as('Ana', { type: 'add-to-card', card, text: 'Hi' })).toThrow('not in the book');
  table.mc({ type: 'reveal-threat', threat: '@Tank' });
  expect(table.card('Tank')).toMatchObject({ id: card, line: 'Goes clank', here: true });
});

test('a card keeps its past and its lines when it is renamed, on the table or in the book', () => {
  const table = new Table();
  table.mc({ type: 'add-threat', name: 'A stranger', rank: 'npc' });
  const { id: card, first } = table.card('A stranger');
  table.as('Ana', { type: 'add-to-card', card, text: 'I trust her' });
  table.mc({ type: 'correct-threat', threat: '@A stranger', name: 'Grany' });
  table.write('Granny Ombo', { card, shown: true });
  table.mc({ type: 'remove-threat', threat: '@Grany' });
  table.mc({ type: 'bring-on', name: 'Granny Ombo' });
  expect(table.names()).toEqual(['Granny Ombo']);
  expect(table.card('Granny Ombo')).toMatchObject({
    id: card,
    first,
    here: true,
    added: [{ by: 'Ana', text: 'I trust her' }],
  });
});

test('a treasure’s card says who has it and what became of it', () => {
  const table = new Table();
  table.offered('Ana', 'create-hero', { name: 'Nova' });
  table.mc({ type: 'give-thing', name: 'Moon key', to: '@Nova' });
  expect(table.card('Moon key')).toMatchObject({ kind: 'thing', here: true, holder: 'Nova' });
  table.mc({ type: 'lose-thing', name: 'Moon key', from: '@Nova' });
  const { here, happenings } = table.card('Moon key');
  expect([here, happenings.map(({ text }) => text)]).toMatchInlineSnapshot(`
    [
      false,
      [
        "Nova gets a treasure: Moon key.",
        "Nova parts with a treasure: Moon key.",
      ],
    ]
  `);
});

test('a player has one line on a card, which only they can change and the MC can take out', () => {
  const table = new Table();
  table.mc({ type: 'set-scene', title: 'Sticky footprints', place: 'The kitchen' });
  const add = { type: 'add-to-card', card: table.card('The kitchen').id };
  table.as('Ana', { ...add, text: 'Yum' });
  table.as('Ana', { ...add, text: 'Yuck' });
  table.as('Ben', { ...add, text: 'Rude word' });
  expect(() => table.as('Ben', { ...add, text: '', seat: table.seats.Ana })).toThrow('Only the MC');
  table.mc({ ...add, text: '', seat: table.seats.Ben });
  table.mc({ type: 'mute', seat: table.seats.Ben, muted: true });
  expect(() => table.as('Ben', { ...add, text: 'Again' })).toThrow('muted');
  expect(table.card('The kitchen', 'Ben').added).toMatchObject([{ by: 'Ana', text: 'Yuck' }]);
});

test('a deleted card stays deleted through undo, and gets a new page if it is met again', () => {
  const table = new Table();
  table.mc({ type: 'add-threat', name: 'Oops', rank: 'npc' });
  table.mc({ type: 'remove-threat', threat: '@Oops' });
  const { id: card, first } = table.card('Oops');
  table.mc({ type: 'delete-card', card });
  table.mc({ type: 'undo' });
  table.mc({ type: 'redo' });
  expect(table.names('MC')).toEqual([]);
  table.mc({ type: 'add-threat', name: 'Oops', rank: 'npc' });
  expect(table.card('Oops').first).not.toEqual(first);
});

test('a second card of one name, an unknown card and a full book are refused by name', () => {
  const table = new Table();
  table.write('Zoë', { line: 'The first' });
  expect(() => table.write('zoe')).toThrow('has a card called “Zoë” already');
  expect(() => table.write('Zoë', { card: 'nobody' })).toThrow('not in the book');
  const long = { secret: 'x'.repeat(limits.passage) };
  expect(() => Array.from({ length: limits.cards }, (_, at) => table.write(`Guard ${at}`, long))).toThrow(
    'The book is full',
  );
  expect(table.card('Zoë', 'MC').line).toBe('The first');
});
