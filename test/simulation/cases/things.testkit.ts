import type { Intent } from '@cantina/shared/engine/entry.ts';
import { carriersIn } from '@cantina/shared/table/things/carried.ts';
import type { Script } from './script.testkit.ts';

/** Gives Ana and Ben someone each who can carry things: a hero, or a figure on opposite sides. */
export function seatCarriers(table: Script): { ana: string; ben: string } {
  const { paper, seats } = table;
  const take = (who: string, wanted: RegExp, group?: string) =>
    table.as(
      who,
      paper
        .offers(seats[who]!)
        .find((offer) => offer.intent && wanted.test(offer.label) && (!group || offer.group === group))!
        .intent!,
    );
  if (paper.rules.id === 'skirmish') {
    take('MC', /Dry Well/);
    take('Ana', /Command the Rebels/);
    take('Ben', /Command the Imperials/);
  } else for (const who of ['Ana', 'Ben']) take(who, /./, 'new-hero');
  const carrierOf = (who: string) =>
    carriersIn(paper.rules, table.game).find((one) => one.seats.includes(seats[who]!))!.id;
  return { ana: carrierOf('Ana'), ben: carrierOf('Ben') };
}

/** How each game's MC takes a carrier out of the story. */
export function sendingAway(ruleset: string, id: string): Intent | undefined {
  return {
    'clone-wars': { type: 'correct-hero', hero: id, retire: true },
    'the-child': { type: 'correct-hero', hero: id, retired: true },
    savage: { type: 'retire', figure: id },
    saga: { type: 'remove', who: id },
    skirmish: { type: 'correct-figure', figure: id, status: 'out' },
  }[ruleset];
}

/** Every event about things, money and a hero's notes, in any game. */
export function carryThings(table: Script): void {
  const { rules } = table.paper;
  const { ana, ben } = seatCarriers(table);
  const name = 'The moon key';
  const character = rules.cast(table.game).find(({ seat }) => seat === table.seats.Ana)!.id;
  table.as('Ana', { type: 'write-hero-note', character, text: 'The cook has the other key.' });
  table.mc({ type: 'set-look', name, look: { body: 'dragon' } });
  table.mc({ type: 'give-thing', name });
  table.as('Ben', { type: 'hand-thing', name, to: ben });
  table.as('Ben', { type: 'hand-thing', name, from: ben, to: ana });
  table.mc({ type: 'give-thing', name: 'A pie', to: ben });
  if (rules.pockets?.money) {
    table.mc({ type: 'move-money', amount: 20, to: ana });
    table.as('Ana', { type: 'move-money', amount: 5, from: ana, to: ben });
  }
  // The example game has no way to retire anyone.
  table.mc(sendingAway(rules.id, ana) ?? { type: 'hand-thing', name, from: ana });
  table.as('Ben', { type: 'lose-thing', name: 'A pie', from: ben });
  table.as('Ben', { type: 'hand-thing', name, to: ben });
}
