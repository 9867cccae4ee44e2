import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble, LeafWriter, Parsed, type Piece } from './leaves.ts';

function screen() {
  const slots = new Map<string, string>();
  const written: string[] = [];
  const writer = new LeafWriter((slot, json) => written.push(json) && slots.set(slot, json));
  return { writer, written, shown: () => assemble(new Parsed<Piece>().all(slots.values())) };
}

test('any run of views arrives whole, whatever turns into a list, a record or nothing', () => {
  const { value } = fc.letrec((tie) => ({
    record: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, 0, 1, 'x'),
      tie('record'),
      fc.array(fc.record({ n: fc.nat(2) }), { minLength: 7, maxLength: 11 }),
    ),
  }));
  const law = fc.property(fc.array(value), (views) => {
    const { writer, shown } = screen();
    for (const game of views) {
      writer.show({ game });
      expect(shown()).toEqual({ game });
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
