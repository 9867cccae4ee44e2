import { pick } from '@cantina/shared/engine/chance.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { choose } from '@cantina/shared/simulation/bot.ts';
import { weights } from '@cantina/shared/simulation/simulate.ts';
import { expect } from 'vitest';
import { Clumsy } from './clumsy.testkit.ts';
import { openEyes } from './glance.testkit.ts';
import { midGame } from './mid-game.testkit.ts';
import { test } from './suite.testkit.ts';

// By hand: CLUMSY_STEPS=300 CLUMSY_SEED=7 CLUMSY_SEAT=mc npx vitest run test/e2e/clumsy
const steps = Number(process.env.CLUMSY_STEPS ?? 20);
const seed = Number(process.env.CLUMSY_SEED ?? 1);
const asMc = process.env.CLUMSY_SEAT === 'mc';
const keepPlaying = { ...weights, answer: 100, finish: 0, halt: 0, 'new-hero': 0 };

test.for(rulesets)(
  'a clumsy player loses and doubles nothing in $name',
  { timeout: 300_000 + 5000 * steps },
  async (rules, { venue, onTestFailed }) => {
    const random = seededRandom(seed + rulesets.indexOf(rules) * 1000);
    const { table, key: anasKey } = await midGame(venue, rules.id);
    const ben = await table.seat('Ben');
    // Ana shares her phone with a second hero.
    for (const key of [anasKey, ben.key]) {
      const { offers } = await table.look(key);
      const offer = offers.find(
        ({ group, intent }) => intent && ['new-hero', 'another-hero'].includes(group),
      );
      if (offer) await table.act(offer.intent, key);
    }
    const key = asMc ? table.key : anasKey;
    const seats = Object.values<any>((await table.look()).view.table.seats);
    const seat = seats.find(({ role, name }) => (asMc ? role === 'mc' : name === 'Ana')).id;

    async function heroes(): Promise<Record<string, string>> {
      const cast = rules.cast((await table.look(key)).view.game);
      return Object.fromEntries(
        cast.filter((each) => each.seat === seat && !each.retired).map(({ name, id }) => [name, id]),
      );
    }

    let turns = 0;
    async function othersAct(): Promise<string> {
      if ((await table.look()).view.table.paused) await table.act({ type: 'resume' });
      const other = pick(random, [asMc ? anasKey : table.key, ben.key])!;
      const offers = (await table.look(other)).offers.filter(({ intent }) => intent?.type !== 'mute');
      const offer = choose(random, offers, keepPlaying, 3);
      if (offer) await table.act(offer.intent, other);
      // The go passes between Ana's heroes, to draw her screen away from the one that she is busy with.
      const { sittingOut, spotlight, session } = (await table.look()).view.table;
      const character = Object.values(await heroes()).find(
        (id) => id !== spotlight && !sittingOut.includes(id),
      );
      if (character && session.open) await table.act({ type: 'spotlight', character });
      const text = `${offer?.label ?? 'Nothing'} (${++turns})`;
      await table.act({ type: 'chat', text });
      return text;
    }

    const person = await venue.visit(asMc ? 'tablet' : 'phone', 'about:blank');
    await person.page.addInitScript(openEyes);
    await person.page.goto(`${venue.url}#/seat/${table.id}/${key}`);
    await person.isConnected();
    const finger = await person.page.context().newCDPSession(person.page);
    const clumsy = new Clumsy(person, finger, random, { table, seat, key, heroes, othersAct });
    onTestFailed(() =>
      console.error([`With seed ${seed}, they last did:`, ...clumsy.diary.slice(-15)].join('\n  ')),
    );

    const untried = () => Object.entries(clumsy.tally).flatMap(([slip, times]) => (times > 0 ? [] : slip));
    for (let step = 1; step <= steps || untried().length > 0; step++) {
      expect(step, `they never got to: ${untried()}`).toBeLessThan(steps + 200);
      await clumsy.step();
      if (step % 10 === 0) await clumsy.findWayOn();
      expect(person.errors).toEqual([]);
    }
    if (process.env.CLUMSY_STEPS) console.log(rules.name, clumsy.tally);
  },
);
