import { rollNotation } from '@cantina/server/dice.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { Anonymiser } from '@cantina/shared/table/anonymous/anonymiser.ts';
import { expect, test } from 'vitest';

const open = (game: string) => new PaperTable<any>(rulesetFor(game), { seed: 1, notation: rollNotation });

test('after 600 seats, a newcomer takes the room of one that was removed, whose name stays private', () => {
  const table = open('clone-wars');
  const first = table.join('Wilhelmina');
  table.act(first, table.offers(first).find(({ group }) => group === 'new-hero')!.intent);
  table.act(table.mc, { type: 'set-scene', title: 'A cave', text: 'Wilhelmina finds a cave.' });
  table.act(table.mc, { type: 'remove-seat', seat: first });
  for (let count = 0; count < 620; count++)
    table.act(table.mc, { type: 'remove-seat', seat: table.join('Guest') });
  expect(Object.keys(table.state.table.seats)).toHaveLength(600);
  expect(table.state.table.seats[first]).toBeUndefined();
  expect(table.rules.violations(table.state)).toEqual([]);
  const anonymiser = new Anonymiser(table.rules, table.state);
  expect(
    JSON.stringify(table.timeline.entries.slice(0, 6).map((entry) => anonymiser.entry(entry))),
  ).not.toContain('Wilhelmina');
});

test.each([
  ['clone-wars', 200, (hero: string) => ({ type: 'hero-retired', hero, how: 'Retire' })],
  ['the-child', 200, (hero: string) => ({ type: 'hero-retired', hero, how: 'left' })],
  ['savage', 101, (figure: string) => ({ type: 'hero-retired', figure })],
  ['saga', 101, (who: string) => ({ type: 'combatant-removed', who })],
])('in %s, heroes who left long ago make room for new ones, past %i', (game, most, leave) => {
  const table = open(game);
  const seat = table.join('Ana');
  const cast = () => table.rules.cast(table.state.game);
  const { intent } = table.offers(seat).find(({ group }) => group === 'new-hero')!;
  for (let count = 0; count < 215; count++) {
    table.act(seat, intent);
    table.record(table.mc, [leave(cast().find(({ retired }) => !retired)!.id)]);
  }
  expect(cast().length).toBeLessThanOrEqual(most);
  expect(table.offers(seat).find(({ group }) => group === 'new-hero')!.intent).toBeDefined();
  expect(table.rules.violations(table.state)).toEqual([]);
  expect(() => storybookOf(table.timeline)).not.toThrow();
});
