import { rollNotation } from '@cantina/server/dice.ts';
import { logSource, sha256 } from '@cantina/server/log/log-stream.ts';
import { readEnvelope } from '@cantina/server/table/envelope.ts';
import { omniscient } from '@cantina/shared/engine/audience.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { readPack } from '@cantina/shared/packs/read.ts';
import { LogWriter } from '@cantina/shared/protocol/log-file.ts';
import { readEntry } from '@cantina/shared/protocol/read-entry.ts';
import { loadLog } from '@cantina/shared/protocol/read-log.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { feedItem } from '@cantina/shared/table/narrate.ts';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { printed } from '../simulation/press.testkit.ts';
import { shortGame } from '../simulation/corpus.testkit.ts';

const seed = 66;
const awkward = [
  '__proto__',
  'constructor',
  'toString',
  'prototype',
  '<script>',
  'A & B',
  '\u202eabc',
  'שלום',
  '\x1b[2J',
  '$&',
  '',
  -1,
  0,
  1e9,
  0.5,
];
const anything = fc.oneof(fc.constantFrom(...awkward), fc.jsonValue({ maxDepth: 1 }));

/** A copy with one value, anywhere in it, replaced. */
function mutated(value: any, place: number, replacement: unknown): any {
  const copy = JSON.parse(JSON.stringify(value));
  const spots: [any, string][] = [];
  const visit = (holder: any) => {
    for (const key of holder && typeof holder === 'object' ? Object.keys(holder) : []) {
      spots.push([holder, key]);
      visit(holder[key]);
    }
  };
  visit(copy);
  const [holder, key] = spots[place % spots.length]!;
  holder[key] = replacement;
  return copy;
}

/** Bad input may only ever be refused. Says whether it was taken. */
async function takenOrRefused(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/\S.*[.?!]”?$/s);
    return false;
  }
}

describe.each(rulesets)('$name', (rules) => {
  test('a bent intent is refused, or makes an entry that reads back and leaves the table sound', async () => {
    const table = await shortGame(rules, 120);
    const seats = Object.keys(table.state.table.seats);
    const outcomes = new Set();
    const law = fc.asyncProperty(
      fc.nat(),
      fc.nat(),
      fc.nat(),
      anything,
      fc.boolean(),
      async (who, which, place, junk, useId) => {
        const seat = seats[who % 2 ? 0 : who % seats.length]!;
        const offers = table.offers(seat).filter(({ intent, group }) => intent && group !== 'halt');
        const ids = JSON.stringify(table.state).match(/(?<=")[a-z][a-z0-9]{11}(?=")/g)!;
        const bent = mutated(
          offers[which % offers.length]!.intent,
          place,
          useId ? ids[which % ids.length] : junk,
        );
        const taken = await takenOrRefused(() => {
          const step = table.act(seat, readEnvelope({ id: 'a', intent: bent }).intent);
          expect(readEntry(rules, JSON.parse(JSON.stringify(step.entry)))).toEqual(step.entry);
          expect(rules.violations(step.after)).toEqual([]);
          feedItem(rules, step, omniscient);
        });
        outcomes.add(taken);
      },
    );
    await fc.assert(law, { seed, numRuns: 300, endOnFailure: true });
    expect(outcomes.size).toBe(2);
    expect(await printed(storybookOf(table.timeline))).not.toMatch(/<script|\u202e/);
  });

  test('a bent log with a right checksum is refused, or replays', async () => {
    const { entries } = (await shortGame(rules, 40)).timeline;
    const outcomes = new Set();
    const law = fc.asyncProperty(fc.nat(entries.length - 1), fc.nat(), anything, async (at, place, junk) => {
      const writer = new LogWriter(sha256());
      const header = writer.header(rules.id, 'Bent', omniscient);
      const lines = entries.with(at, mutated(entries[at], place, junk)).map((entry) => writer.entry(entry));
      const file = Buffer.from(header + lines.join('') + writer.end());
      outcomes.add(
        await takenOrRefused(async () =>
          storybookOf((await loadLog(logSource(Readable.from([file]), false))).timeline),
        ),
      );
    });
    await fc.assert(law, { seed, numRuns: 50, endOnFailure: true });
    expect(outcomes.size).toBe(2);
  });
});

test('any bytes as a log are refused', () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array(), async (bytes) => {
      expect(await takenOrRefused(() => loadLog(logSource(Readable.from([bytes]), true)))).toBe(false);
    }),
    { seed },
  ));

test('any dice are refused, or come to a number within the limits', () => {
  const pieces = fc.array(
    fc.constantFrom(
      ...'1 2 6 20 999 0 d D % F ! !! + - − * / ^ ( ) { } , k kh r ro > < = . e sqrt max'.split(' '),
    ),
    { maxLength: 9 },
  );
  const law = fc.asyncProperty(
    fc.oneof(
      fc.string({ unit: 'binary' }),
      pieces.map((each) => `2d6${each.join('')}`),
    ),
    async (text) => {
      await takenOrRefused(() => {
        const { total, faces } = rollNotation(text, seededRandom(1));
        expect([Number.isFinite(total), faces.length <= 200]).toEqual([true, true]);
      });
    },
  );
  return fc.assert(law, { seed, numRuns: 1000 });
});

test('a pack with anything typed into it is read, or has problems with lines', () => {
  const pack = readFileSync(new URL('../fixtures/packs/wookiee.yaml', import.meta.url), 'utf8');
  const typed = fc.oneof(
    fc.constantFrom(...awkward.map(String), ...':-[]{}&*!|>"\'#\t\n'),
    fc.string({ unit: 'binary' }),
  );
  const law = fc.property(fc.nat(pack.length), fc.nat(12), typed, (at, cut, junk) => {
    const reading = readPack(pack.slice(0, at) + junk + pack.slice(at + cut), rulesets);
    expect(reading.pack ?? reading.problems[0]).toBeDefined();
    for (const { line } of reading.problems ?? []) expect(line).toBeGreaterThan(0);
  });
  fc.assert(law, { seed, numRuns: 100 });
});
