import { expect } from 'vitest';
import { pick } from '../../engine/chance.ts';
import type { Random } from '../../engine/dice.ts';
import { isOpen, type OpenOffer } from '../../engine/offer.ts';
import { seededRandom } from '../../engine/seeded.ts';
import { PaperTable } from '../../simulation/paper-table.ts';
import { bot } from './bot.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { skirmish } from './ruleset.ts';
import { sides, type Side } from './terms.ts';

type Style = (offers: OpenOffer[], random: Random) => OpenOffer | undefined;

const first = (offers: OpenOffer[], ...groups: string[]) =>
  groups.flatMap((wanted) => offers.filter(({ group }) => group === wanted))[0];

/** Ways that people play and the bot never does. */
const styles = {
  still: (offers) => first(offers, 'answer', 'done'),
  timid: (offers) =>
    offers.find(({ label }) => label === 'Duck back') ?? first(offers, 'answer', 'cover', 'done'),
  random: (offers, random) => pick(random, offers),
} satisfies Record<string, Style>;

/** The bot plays one side of a whole battle. It gives the winner, and each time that the bot hit its own side. */
export function spar(scenario: string, side: Side, style: keyof typeof styles, seed: number) {
  const paper = new PaperTable<Game>(skirmish, { seed, notation: () => expect.unreachable() });
  const random = seededRandom(seed + 1000);
  const [machine, person] = [paper.join('Bot'), paper.join('Ana')];
  paper.act(machine, { type: 'take-side', side });
  paper.act(person, { type: 'take-side', side: sides[side].foe });
  paper.act(paper.mc, { type: 'set-battle', scenario });
  paper.act(paper.mc, { type: 'ready' });
  const ownGoals: string[] = [];

  while (!paper.state.game.battle.ending) {
    const { figures } = paper.state.game;
    const planned = bot(paper.view(machine), paper.viewer(machine), paper.offers(machine), random);
    const playable = paper
      .offers(person)
      .filter(isOpen)
      .filter(({ intent }) => intent.figure ?? intent.figures ?? intent.prompt);
    const { intent, label } =
      planned ?? styles[style](playable, random) ?? expect.unreachable('Nobody can act.');
    const events = paper.act(planned ? machine : person, intent).entry.events as GameEvent[];
    if (!planned) continue;
    const struck = events.flatMap((event) => {
      if (event.type === 'blast-laid') return event.caught;
      if (event.type === 'shot-rolled' && figures[event.figure]?.side === side) return [event.target];
      const hurled = intent.type === 'force-push' && event.type === 'test-rolled' && event.test === 'melee';
      return hurled ? (event.figure ?? []) : [];
    });
    if (struck.some((id) => figures[id]?.side === side)) ownGoals.push(label);
  }
  return { winner: paper.state.game.battle.ending.winner, ownGoals };
}
