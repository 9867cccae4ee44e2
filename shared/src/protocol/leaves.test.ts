import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble, LeafWriter } from './leaves.ts';

function screen() {
  const slots = new Map<string, string>();
  const written: string[] = [];
  const writer = new LeafWriter((slot, json) => written.push(json) && slots.set(slot, json));
  return {
    writer,
    written,
    pieces: () => [...slots.values()].filter(Boolean).map((json) => JSON.parse(json)),
  };
}

test('any run of views arrives whole over any other, whatever turns into a list, a record or nothing', () => {
  const { value } = fc.letrec((tie) => ({
    record: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, 0, 1, 'x'),
      tie('record'),
      fc.array(fc.record({ n: fc.nat(2) }), { minLength: 7, maxLength: 11 }),
    ),
  }));
  const law = fc.property(fc.array(fc.tuple(value, value, fc.nat(3))), (steps) => {
    const [common, own] = [screen(), screen()];
    let [game, seen] = [null, null] as unknown[];
    for (const [one, other, change] of steps) {
      // Either layer may stand still, and the two may be one object.
      [seen, game] = [
        [one, other],
        [one, game],
        [seen, other],
        [one, one],
      ][change]!;
      common.writer.show({ game: seen });
      own.writer.show({ game }, { game: seen });
      expect(assemble(common.pieces())).toEqual({ game: seen });
      expect(assemble([...common.pieces(), ...own.pieces()])).toEqual({ game });
      if (game === seen) expect(own.pieces()).toEqual([]);
    }
  });
  fc.assert(law, { seed: 3 });
});

test('a change to one item of a long list sends only that item', () => {
  const { writer, written } = screen();
  const slots = Array.from({ length: 30 }, (_, n) => ({ n }));
  writer.show({ game: { order: { slots } } });
  written.length = 0;
  writer.show({ game: { order: { slots: slots.with(4, { n: -1 }) } } });
  expect(written).toEqual(['["/game/order/slots/4",{"n":-1}]']);
});
