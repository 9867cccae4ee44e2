import { createHash } from 'node:crypto';
import { onlooker } from '@cantina/shared/engine/audience.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { LogWriter } from '@cantina/shared/protocol/log-file.ts';
import { loadLog } from '@cantina/shared/protocol/read-log.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import type { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { bookOf } from '@cantina/shared/story/book/book.ts';
import { Chronicle } from '@cantina/shared/story/book/chronicle.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { logFor, readerOf, toldTo } from '@cantina/shared/table/anonymous/outgoing.ts';
import { arrival } from '@cantina/shared/table/seating.ts';
import { presentSeats } from '@cantina/shared/table/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { logSource } from '@cantina/server/log/log-stream.ts';
import { expect, test } from 'vitest';
import { scriptedGames } from './cases/all.testkit.ts';
import { shortGame } from './corpus.testkit.ts';

const people = /Quillonia|Zebedéo|Wilhelmina|Ottoline|Knockington|(Red|Gold|Green|Blue) Bot/i;
const personal = /psst|chatted|seat-renamed|seat-muted|little-one|table\.knock|"muted":true|"little"/i;

/** All that people do as themselves, and not as their heroes. */
function beThemselves(table: PaperTable): void {
  const { mc } = table;
  const [first, second] = presentSeats(table.state.table).filter(({ role }) => role === 'player');
  const [ana, ben] = [first!.id, second!.id];
  table.act(mc, { type: 'mute', seat: ana, muted: false });
  table.act(ana, { type: 'chat', text: 'Psst, it is my bedtime' });
  table.act(ana, { type: 'rename-seat', name: 'Wilhelmina' });
  table.act(mc, { type: 'rename-seat', name: 'Ottoline' });
  table.act(mc, { type: 'rename-table', name: `${first!.name} and OTTOLINE’s crew` });
  table.act(mc, { type: 'set-scene', title: 'Home', text: 'Over to you, wilhelmina.' });
  table.act(ana, { type: 'remember', text: `${second!.name} fell over` });
  table.act(ben, { type: 'signal', signal: table.state.table.seats[ben]!.signal === 'oops' ? null : 'oops' });
  const card = table.book(ana).find(({ name }) => name === 'Home')!.id;
  table.act(ana, { type: 'add-to-card', card, text: 'Ottoline lives here' });
  table.act(mc, { type: 'mute', seat: ben, muted: true });
  table.act(mc, { type: 'little-one', seat: ben, on: !table.state.table.seats[ben]!.little });
  table.act(mc, { type: 'settings', door: 'ask' });
  const knock = { id: 'door', seat: 'late', name: 'Knockington', role: 'player' } as const;
  table.record(null, [arrival(table.state.table, knock)]);
  table.act(mc, { type: 'answer-knock', knock: 'door', admit: true });
  // This undo points at a line of chat, which the anonymous log does not have.
  table.act(mc, { type: 'chat', text: 'Psst, five more minutes' });
  table.act(mc, { type: 'set-scene', title: 'A slip' });
  table.act(mc, { type: 'undo' });
  if (table.state.table.session.open) table.act(mc, { type: 'stop-session', note: 'Knockington was late' });
}

async function throughFile({ rules }: PaperTable, timeline: Timeline): Promise<Timeline> {
  const hash = createHash('sha256');
  const writer = new LogWriter({ update: (text) => void hash.update(text), hex: () => hash.digest('hex') });
  const lines = [
    writer.header(rules.id, '', onlooker),
    ...timeline.entries.map((each) => writer.entry(each)),
  ];
  async function* bytes() {
    yield Buffer.from(lines.join('') + writer.end());
  }
  return (await loadLog(logSource(bytes(), false))).timeline;
}

test.each(rulesets)('an anonymous log of $name names nobody, and tells the same game', async (rules) => {
  const tables = [await shortGame(rules), ...scriptedGames(rules, ['Quillonia', 'Zebedéo'])];
  for (const [index, table] of tables.entries()) {
    beThemselves(table);
    const revealed = index % 2 === 0;
    const reader = readerOf({ anonymous: true, revealed });
    const named = new Timeline(rules, redact(table.timeline.entries, readerOf({ revealed })));
    expect(JSON.stringify(named.entries)).toMatch(people);
    expect(JSON.stringify(named.entries)).toMatch(personal);

    // Reading a file is what `verify` does: every entry must parse, fold, be told and break no invariant.
    const sent = await throughFile(table, new Timeline(rules, logFor(table.timeline, reader)));
    const book = toldTo(
      reader,
      rules,
      table.state,
      bookOf(new Chronicle(rules).through(table.timeline), reader),
    );
    const all = JSON.stringify([
      sent.entries,
      sent.feed(),
      { ...sent.state, table: sent.state.table.seats },
      book,
      storybookOf(sent),
      toldTo(reader, rules, table.state, storybookOf(table.timeline)),
    ]);
    for (const leak of [people.exec(all), personal.exec(all)])
      expect(leak && all.slice(Math.max(0, leak.index - 80), leak.index + 40)).toBeNull();
    expect(sent.entries.find(({ events }) => JSON.stringify(events).includes('"late"'))?.actor).toBe('late');

    const nameless = ({ game, story }: Timeline['state']) => {
      const commanders = Object.keys((game as any).commanders ?? {});
      return [
        { ...(game as object), commanders },
        { ...story, scene: story.scene?.id },
      ];
    };
    expect(nameless(sent.state)).toEqual(nameless(named.state));
  }
});
