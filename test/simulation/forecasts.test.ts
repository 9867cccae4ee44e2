import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { describe, expect, test } from 'vitest';
import { gamesOf } from './corpus.testkit.ts';
import { tryOffers } from './forecasts.testkit.ts';

/** How many kinds of button, at the least, state a forecast. It keeps the law from holding over nothing. */
const least: Record<string, number> = {
  'clone-wars': 150,
  'the-child': 100,
  savage: 30,
  saga: 30,
  skirmish: 20,
};

describe.each(rulesets)('$name', (rules) => {
  test('what a button says is what happens, whichever is tapped and however the dice fall', async () => {
    const { broken, kinds } = tryOffers(rules, await gamesOf(rules));
    expect(broken).toEqual([]);
    expect(kinds).toBeGreaterThanOrEqual(least[rules.id] ?? 0);
  });
});
