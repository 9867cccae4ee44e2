import { limits } from '@cantina/shared/engine/limits.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { screenView } from '@cantina/shared/table/fold.ts';
import { edited } from '@cantina/shared/table/moments/edited.ts';
import { editsOf } from '@cantina/shared/table/moments/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { describe, expect, test } from 'vitest';
import { Script } from './cases/script.testkit.ts';

class Evening extends Script {
  get newest(): string {
    return this.paper.timeline.entries.at(-1)!.id;
  }

  scene(title: string): string {
    this.mc({ type: 'set-scene', title });
    return this.newest;
  }

  logOf(who: string): Timeline {
    const { timeline, rules } = this.paper;
    return new Timeline(rules, redact(timeline.entries, this.paper.viewer(this.seats[who]!)));
  }

  get remembered(): string[] {
    return Object.values(this.paper.state.table.moments.remembered).map(
      ({ entry, text }) => `${entry} ${text}`,
    );
  }
}

const evening = (game = 'clone-wars') => new Evening(rulesetFor(game));

describe('Remember this!', () => {
  test.each(rulesets)('in $name, is about the latest action that everyone saw and that stands', ({ id }) => {
    const table = evening(id);
    const cave = table.scene('The cave');
    table.scene('A slip');
    table.mc({ type: 'undo' });
    table.as('Ben', { type: 'chat', text: 'Ha!' });
    table.mc({ type: 'write-note', text: 'It is a dragon' });
    table.as('Ana', { type: 'remember', text: '' });
    table.as('Ben', { type: 'remember', text: ' So  dark ' });
    expect(table.remembered).toEqual([`${cave} `, `${cave} So dark`]);
    expect(
      table
        .logOf('Ben')
        .feed()
        .slice(-2)
        .flatMap(({ lines }) => lines.map(({ text }) => text)),
    ).toEqual(['Ana says “Remember this!”', 'Ben will remember: “So dark”']);
  });

  test('takes words later, keeps them through a second tap and an undo, and can be let go', () => {
    const table = evening();
    const entry = table.scene('The cave');
    table.as('Ana', { type: 'remember' });
    table.as('Ana', { type: 'remember', text: 'Drip' });
    expect(() => table.as('Ana', { type: 'remember', text: '' })).toThrow('caught that moment already');
    table.scene('The lake');
    table.as('Ana', { type: 'remember', entry, text: 'Drip, drop' });
    table.mc({ type: 'undo' });
    expect(table.remembered).toEqual([`${entry} Drip, drop`]);
    expect(() => table.as('Ben', { type: 'forget', entry, seat: table.seats.Ana })).toThrow('Only the MC');
    table.as('Ana', { type: 'forget', entry });
    expect(table.remembered).toEqual([]);
  });

  test('never slips back into the session before', () => {
    const table = evening();
    table.scene('The cave');
    table.mc({ type: 'stop-session' });
    table.mc({ type: 'start-session' });
    const start = table.newest;
    table.as('Ana', { type: 'remember', text: 'Hello again' });
    expect(table.remembered).toEqual([`${start} Hello again`]);
  });

  test('keeps a moment about a secret secret, and finds nothing that the sender cannot see', () => {
    const table = evening();
    table.offered('Ana', 'create-hero');
    const [hero] = Object.keys(table.game.heroes);
    table.offered('MC', 'tempt', { hero, whispered: true, text: 'Take the cake' });
    const entry = table.newest;
    for (const wanted of [entry, 'nowhere'])
      expect(() => table.as('Ben', { type: 'remember', entry: wanted })).toThrow('not in this table’s log');
    table.as('Ana', { type: 'remember', entry, text: 'I nearly did' });
    table.mc({ type: 'remember', entry, text: 'She nearly did' });
    expect(JSON.stringify(table.logOf('Ben').entries)).not.toMatch(/nearly|remember/);
    expect(JSON.stringify(table.logOf('Ana').state)).toMatch('I nearly did');
    expect(JSON.stringify(table.logOf('Ana').entries)).not.toMatch('She nearly did');
    for (const who of ['Ana', 'Ben'])
      expect(table.logOf(who).state).toEqual(table.paper.view(table.seats[who]!));
    expect(() => table.as('Ana', { type: 'pick-favourite', panel: entry })).toThrow(
      'not in this table’s storybook',
    );
  });

  test('takes a muted seat’s tap but not its words, and has a limit for each session', () => {
    const table = evening();
    const entry = table.scene('The cave');
    table.mc({ type: 'mute', seat: table.seats.Ben, muted: true });
    table.as('Ben', { type: 'remember', entry });
    table.as('Ben', { type: 'pick-favourite', panel: entry });
    expect(() => table.as('Ben', { type: 'remember', entry, text: 'Bottoms' })).toThrow('muted you');
    const another = () => table.as('Ben', { type: 'remember', entry: table.scene('Onward') });
    for (let count = 1; count < limits.moments; count++) another();
    expect(another).toThrow(`caught ${limits.moments} moments this session`);
    table.mc({ type: 'stop-session' });
    table.mc({ type: 'start-session' });
    another();
    const { rules, state } = table.paper;
    expect(screenView(rules, state, table.paper.viewer(table.paper.mc)).table.moments.remembered).toEqual({});
  });
});

describe('the MC’s edits', () => {
  function chapter() {
    const table = evening();
    const ids = ['a', 'b', 'c', 'd'].map((title) => table.scene(title));
    const edit = (type: string, more: object) => table.mc({ type, session: 1, ...more });
    const read = () => {
      const edits = editsOf(table.paper.state.table, 1);
      const all = ids.flatMap((id, at) => [
        { id, prose: 'abcd'[at]!, quotes: at === 0 ? [{ text: 'Helo' }, { text: 'Poo' }] : [] },
        ...Object.entries(edits.added).flatMap(([added, prose]) =>
          added.startsWith(id) ? { id: added, prose, quotes: [] } : [],
        ),
      ]);
      return edited(all, ({ prose }) => 'abc'.includes(prose), edits);
    };
    const order = () => read().panels.map(({ prose }) => prose);
    return { table, ids, edit, read, order };
  }

  test('reword, hide, add and reorder, and leave the log as it was', () => {
    const { table, ids, edit, read, order } = chapter();
    const [a, b, c, d] = ids;
    const log = [...table.paper.timeline.entries];
    edit('edit-panel', {
      panel: a,
      prose: 'A',
      quotes: [
        { from: 'Helo', to: 'Hullo' },
        { from: 'Poo', to: '' },
      ],
    });
    edit('edit-panel', { panel: a, quotes: [{ from: 'Hullo', to: 'Hello' }] });
    expect(read().panels[0]).toMatchObject({ prose: 'A', quotes: [{ text: 'Hello' }] });
    edit('edit-panel', { panel: b, shown: false });
    edit('order-panels', { panels: [c, a] });
    edit('add-panel', { after: a, text: 'Meanwhile' });
    edit('edit-panel', { panel: d, shown: true });
    expect(order()).toEqual(['c', 'A', 'Meanwhile', 'd']);
    expect(read().leftOut.map(({ id }) => id)).toEqual([b]);
    for (const panel of [a, read().panels[2]!.id]) edit('reset-panel', { panel });
    expect(order()).toEqual(['c', 'a', 'd']);
    expect(table.paper.timeline.entries.slice(0, log.length)).toEqual(log);
  });

  test('a favourite goes in, unless the MC has hidden it', () => {
    const { table, ids, edit, order } = chapter();
    table.as('Ana', { type: 'pick-favourite', panel: ids[3] });
    expect(order()).toEqual(['a', 'b', 'c', 'd']);
    edit('edit-panel', { panel: ids[3], shown: false });
    expect(order()).toEqual(['a', 'b', 'c']);
  });

  test('say what is wrong with them', () => {
    const { ids, edit } = chapter();
    expect(() => edit('edit-panel', { panel: 'nowhere', shown: true })).toThrow(
      'not in this table’s storybook',
    );
    expect(() => edit('edit-panel', { panel: ids[0], session: 2, shown: true })).toThrow(
      'not been played yet',
    );
    expect(() => edit('edit-panel', { panel: ids[0] })).toThrow('like that already');
    expect(() => edit('order-panels', { panels: [ids[0], ids[0]] })).toThrow('names a panel twice');
  });

  test('“Previously…” is written for the session to come', () => {
    const { table } = chapter();
    table.mc({ type: 'stop-session' });
    table.mc({ type: 'write-previously', lines: [{ text: 'There was a cave.' }] });
    expect([1, 2].map((session) => editsOf(table.paper.state.table, session).previously)).toEqual([
      null,
      [{ text: 'There was a cave.' }],
    ]);
  });
});
