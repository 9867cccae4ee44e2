import { isOpen, type Offer } from '@cantina/shared/engine/offer.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { readyFoes, readyHeroes } from '@cantina/shared/rulesets/saga/ready.ts';
import { readyHeroes as savageHeroes } from '@cantina/shared/rulesets/savage/lists/ready.ts';
import { startCantina } from '../server/cantina.testkit.ts';
import { Party, type Person } from '../server/party.testkit.ts';
import { diskFolder, median, medianRound, type Figure } from './figures.ts';
import { Five } from './five.ts';
import { startFloor, type Floor } from './floor.ts';

const combatants = 30;
const warmUp = 1000;
const measured = 1000;

interface Battle {
  readonly ruleset: string;
  /** Starts a fight between the players' heroes and enough foes to make up the number. Nobody in it may fall. */
  start(party: Party, players: readonly Person[], foes: number): Promise<void>;
  /** The GM's next tap, for whoever is up. */
  next(offers: readonly Offer[], view: any): object;
}

const sturdy = { hp: 9999, size: 99 };

const saga: Battle = {
  ruleset: 'saga',
  async start(party, players, foes) {
    for (const [index, player] of players.entries())
      await party.act(player, { type: 'create-hero', block: { ...readyHeroes[index], ...sturdy } });
    const groups = ['tough', 'trooper'].map((foe) => ({
      block: { ...readyFoes[foe], ...sturdy },
      count: foes / 2,
    }));
    await party.act(party.mc, { type: 'start-fight', band: 'short', groups });
  },
  next: (offers) =>
    offers.filter(isOpen).find(({ group, suggested }) => group === 'answer' || suggested)!.intent,
};

const savage: Battle = {
  ruleset: 'savage',
  async start(party, players, foes) {
    for (const [index, player] of players.entries())
      await party.act(player, { type: 'create-hero', ...savageHeroes[index]!.build });
    const ownWeapons = [{ name: 'Blaster', damage: '2d6+1', range: 12 }];
    const block = { name: 'Sentry', traits: ['Shooting d8'], heavyArmour: true, ownWeapons };
    for (let each = 0; each < foes; each++) await party.act(party.mc, { type: 'add-foes', block });
    await party.act(party.mc, { type: 'start-fight' });
  },
  // Damage aces, so only Heavy Armor is sure to keep a target standing. Every attack goes to a sentry.
  next(offers, { game }) {
    const open = offers.filter(isOpen);
    const attack = open.find(({ intent }) => intent.type === 'attack')?.intent;
    const target = Object.keys(game.figures).findLast((id) => id !== attack?.figure);
    const answer = open.findLast(({ group }) => group === 'answer')?.intent;
    return answer ?? (attack ? { ...attack, target } : open.find(({ group }) => group === 'turn')!.intent);
  },
};

/** Every action of round after round, each followed by one on the floor, so that both meet the same disk. */
async function fought(url: string, floor: Floor, { ruleset, start, next }: Battle): Promise<Figure> {
  const rules = rulesetFor(ruleset);
  const party = await Party.open(url, { ruleset });
  const players = await Promise.all([1, 2, 3, 4].map((number) => party.join(`Guest ${number}`)));
  await start(party, players, combatants - players.length);
  const five = await Five.at(party, players);
  const gm = five.tabs[0]!;
  const rounds = Array.from({ length: 5 }, (): { ms: number; bare: number }[] => []);
  for (let action = -warmUp; action < measured; action++) {
    const { view } = gm;
    if (view.game.order?.slots.length !== combatants)
      throw new Error(`The ${ruleset} fight has thinned out.`);
    const intent = next(rules.offers(view, { seat: party.mc.seat, role: 'mc' }), view);
    const [{ ms }, bare] = [await five.act(gm, intent), await floor.act(intent)];
    if (action >= 0) rounds[Math.floor((action / measured) * rounds.length)]!.push({ ms, bare });
  }
  await five.leave();
  return {
    measure: `${rules.name}: an action among ${combatants} combatants, to the last of five clients`,
    unit: 'ms',
    peer: 'the floor',
    ...medianRound(
      rounds.map((round) => [median(round.map(({ ms }) => ms)), median(round.map(({ bare }) => bare))]),
    ),
    target: 2,
  };
}

export async function combat(): Promise<Figure[]> {
  const server = await startCantina({ data: diskFolder(), args: ['--intents-per-second', '1000000'] });
  const floor = await startFloor();
  const figures: Figure[] = [];
  try {
    for (const battle of [savage, saga]) figures.push(await fought(server.url, floor, battle));
  } finally {
    floor.stop();
    await server.stop();
  }
  return figures;
}
