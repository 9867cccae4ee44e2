import { omniscient, onlooker } from '@cantina/shared/engine/audience.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { tellings } from '@cantina/shared/rulesets/registry-tellings.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { shotsOf } from '@cantina/shared/story/stage/shots.ts';
import { stillOf, type Still } from '@cantina/shared/story/stage/still.ts';
import { initialState, view } from '@cantina/shared/table/fold.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { describe, expect, test } from 'vitest';
import { gamesOf } from './corpus.testkit.ts';

const all = (records: object): any[] => Object.values(records);
const here = (table: any) => (one: any) => !one.retired && !table.sittingOut.includes(one.id);

/** How many figures a view holds, counted from each game's own state. */
const headcounts: Record<string, (view: any) => number[]> = {
  'clone-wars': ({ game, table }) => [
    ...all(game.heroes)
      .filter(here(table))
      .map((hero) => 1 + hero.troopers + hero.starfighters + Number(hero.padawan?.state.includes('-') ?? 0)),
    ...all({ ...game.threats, ...game.hidden, ...game.ships }).map(({ count = 1 }) => count),
  ],
  'the-child': ({ game, table }) =>
    all({ ...game.heroes, ...game.npcs, ...game.hidden })
      .filter(here(table))
      .map(() => 1),
  saga: ({ game, table }) =>
    all(game.combatants)
      .filter(here(table))
      .map(() => 1),
  savage: ({ game, table }) => {
    const figures = all(game.figures).filter(here(table));
    // One figure lies there for a unit that is all down.
    return [...new Set(figures.map(({ unit }) => unit))].map(
      (unit) => figures.filter((each) => each.unit === unit && each.fate === 'up').length || 1,
    );
  },
  skirmish: ({ game }) => all({ ...game.figures, ...game.hidden }).map(() => 1),
};

const total = (counts: number[]) => counts.reduce((a, b) => a + b, 0);
const drawn = ({ actors }: Still) =>
  JSON.stringify(
    actors.filter(({ count, state }) => count > 0 && state !== 'away').sort((a, b) => (a.id < b.id ? -1 : 1)),
  );

describe.each(rulesets)('$name', (rules) => {
  test('the stage shows what the view holds and nothing hidden, and its beats end there', async () => {
    const stageSetup = tellings[rules.id]!.stage;
    const met = { hidden: 0, shots: 0, changes: 0 };
    for (const { timeline } of await gamesOf(rules)) {
      for (const viewer of [omniscient, onlooker]) {
        const own = new Timeline(rules, redact(timeline.entries, viewer));
        let before = stillOf(stageSetup, initialState(rules));
        for (const [index, item] of own.feed().entries()) {
          const whole: any = timeline.stateAfter(timeline.countThrough(item.id)!);
          const seen = view(rules, whole, viewer);
          const still = stillOf(stageSetup, seen);
          expect(total(still.actors.map(({ count }) => count))).toBe(total(headcounts[rules.id]!(seen)));
          expect(new Set(still.actors.map(({ id }) => id)).size).toBe(still.actors.length);

          const shots = shotsOf(before, still, [item]);
          const ends = drawn(still);
          if (shots.length > 0) expect(drawn(shots.at(-1)!.to)).toBe(ends);
          met.shots += shots.length;
          met.changes ||= shots.filter(({ from, to }) => drawn(from) !== drawn(to)).length;
          before = still;
          if (viewer === omniscient) continue;

          expect(drawn(stillOf(stageSetup, own.stateAfter(index + 1)))).toBe(ends);
          // An undo may put back into hiding someone whom everyone has just seen.
          const hidden = Object.keys(whole.game.hidden);
          const shown = hidden.length > 0 ? JSON.stringify(item.restores ? still : [still, shots]) : '';
          expect(hidden.filter((id) => shown.includes(`"${id}"`))).toEqual([]);
          met.hidden += hidden.length;
        }
      }
    }
    for (const [what, count] of Object.entries(met)) expect(count, what).toBeGreaterThan(0);
  });
});
