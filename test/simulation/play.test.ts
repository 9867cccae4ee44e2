import { pick } from '@cantina/shared/engine/chance.ts';
import { isPermanent, type Entry } from '@cantina/shared/engine/entry.ts';
import { isOpen } from '@cantina/shared/engine/offer.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import type { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { describe, expect, test } from 'vitest';
import { Script } from './cases/script.testkit.ts';
import { games, shortGame } from './corpus.testkit.ts';

/** What an action did to the game, but for the ids that it made up. */
function effectOf({ events }: Entry): string {
  return JSON.stringify(events.filter((event) => !isPermanent(event))).replace(
    /\b[a-z][a-z0-9]{11}\b/g,
    'id',
  );
}

const hasRolled = ({ events }: Entry) => events.some(({ type }) => type === 'table.dice-drawn');

/** Some of what the seats could do at each of many points in a game. A try must leave the game as it was. */
async function* tries(rules: Ruleset, perSeat: number) {
  const random = seededRandom(66);
  for (let entries = 30; entries <= 300; entries += 15) {
    const table = await shortGame(rules, entries);
    for (const seat of Object.keys(table.state.table.seats)) {
      const open = table
        .offers(seat)
        .filter(isOpen)
        .filter(({ intent }) => rules.intentTypes.includes(intent.type));
      const rolls = open.filter(({ group, odds }) => odds ?? ['move', 'answer'].includes(group));
      for (let each = 0; each < Math.min(perSeat, open.length); each++) {
        yield { table, seat, offer: pick(random, each % 2 ? open : rolls) ?? open[0]! };
      }
    }
  }
}

function refusalOf(action: () => unknown): string | undefined {
  try {
    action();
  } catch (error: any) {
    return error.code;
  }
}

const undo = (table: PaperTable, { id }: Entry) => table.act(table.mc, { type: 'undo', entry: id });

describe.each(games)('$name', (rules) => {
  test('an action that is undone and repeated meets the same dice', async () => {
    let rolled = 0;
    for await (const { table, seat, offer } of tries(rules, 3)) {
      const first = table.act(seat, offer.intent).entry;
      undo(table, first);
      if (!hasRolled(first)) continue;
      rolled++;
      const again = table.act(seat, offer.intent).entry;
      undo(table, again);
      expect(effectOf(again), offer.label).toBe(effectOf(first));
    }
    expect(rolled).toBeGreaterThan(10);
  });

  test('undo gives back a go that an action used, and redo uses it again', async () => {
    let used = 0;
    for await (const { table, seat, offer } of tries(rules, 3)) {
      const spotlight = () => table.state.table.spotlight;
      const hero = rules.cast(table.state.game).find((one) => one.id === offer.character && !one.retired)?.id;
      if (!hero || table.state.table.sittingOut.includes(hero)) continue;
      if (spotlight() !== hero) table.act(table.mc, { type: 'spotlight', character: hero });
      const { entry } = table.act(seat, offer.intent);
      const isUsed = spotlight() === null;
      undo(table, entry);
      expect(spotlight()).toBe(hero);
      if (!isUsed) continue;
      used++;
      table.act(table.mc, { type: 'redo' });
      expect(spotlight()).toBeNull();
      undo(table, entry);
    }
    // 5150 has commanders in place of heroes, and nothing there uses up a spotlight.
    expect(used > 0).toBe(rules.id !== 'skirmish');
  });

  test('an answer to a prompt that has closed is stale', async () => {
    let answered = 0;
    for (const [at, { actor, events }] of (await shortGame(rules)).timeline.entries.entries()) {
      if (answered >= 5 || !actor || events[0]?.type !== 'prompt-closed') continue;
      const table = await shortGame(rules, at);
      const answer = table.offers(table.mc).find(({ intent }) => intent?.type === 'answer')?.intent;
      if (!answer) continue;
      table.act(table.mc, answer);
      if (rules.waiting(table.state).some(({ prompt }) => prompt === answer.prompt)) continue;
      answered++;
      expect(refusalOf(() => table.act(table.mc, answer))).toBe('stale-prompt');
    }
    expect(answered).toBeGreaterThan(0);
  });

  test.skipIf(rules.id === 'skirmish')('the MC can make a hero for another seat, and a player cannot', () => {
    const { paper, seats } = new Script(rules);
    const { intent } = paper.offers(seats.Ana!).find(({ group }) => group === 'new-hero')!;
    expect(refusalOf(() => paper.act(seats.Ben!, { ...intent, seat: seats.Ana }))).toBe('not-allowed');
    paper.act(paper.mc, { ...intent, seat: seats.Ana });
    expect(rules.cast(paper.state.game)).toMatchObject([{ seat: seats.Ana }]);
  });
});
