import { limits } from '@cantina/shared/engine/limits.ts';
import { signed } from '@cantina/shared/engine/words.ts';
import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
import { activeHeroes, holdOf, isBarred, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
import { links } from '@cantina/shared/rulesets/the-child/links.ts';
import { basicMoveIds, moveName, moveOf } from '@cantina/shared/rulesets/the-child/moves/all.ts';
import { goals, maturing } from '@cantina/shared/rulesets/the-child/playbooks.ts';
import type { Npc } from '@cantina/shared/rulesets/the-child/schemas.ts';
import * as terms from '@cantina/shared/rulesets/the-child/terms.ts';
import { bound, sending, saving, type Bound } from '../../../forms/bound.ts';
import * as ask from '../../../forms/fields.ts';
import { playedBy, retire } from '../../../mc/hero-fields.ts';
import type { Context } from '../context.ts';
import { dressingOf } from '../../../looks/dressing.ts';

const { clock, highest, most, stats } = terms;
const scars = terms.scarIds.map((id) => [id, `${terms.scars[id]} (−1 ${stats[id].name})`] as const);
const bonuses = [-2, -1, 1, 2].map((each) => [each, signed(each)] as const);
const linkNames = terms.linkIds.map((id) => [id, links[id].name, id] as const);
const ways = Object.entries(maturing).map(([id, { when }]) => [id, when] as const);

/** `bonus` is how large a bonus the MC has picked to give. */
export function heroForm(context: Context, hero: Hero, bonus: Bound<number>): ask.Fields {
  const correct = sending(context, 'correct-hero', { hero: hero.id });
  const at = saving(hero, correct);
  const { game, table } = context.view;
  const { playbooks, moves, packed } = contentOf(table);
  const taught = Object.values(playbooks).flatMap((each) => each.moves);
  const learnable = [...new Set([...taught, ...Object.keys(packed.moves), ...hero.moves])];
  const specials = learnable.map((id) => [id, moves[id]?.name ?? moveName(id, hero)] as const);
  const ownWays = ways.filter(([id]) => hero.maturing.includes(id));
  const growsUp = bound(hero.maturing, (maturing: string[]) =>
    correct({ maturing, matured: hero.matured.filter((way) => maturing.includes(way)) }),
  );
  const ongoing = bound('', (source: string) => correct({ addOngoing: { source, value: bonus.value } }));
  const people = [...activeHeroes(game).filter(({ id }) => id !== hero.id), ...Object.values(game.npcs)];
  return [
    ask.number('Harm taken (6 fills the clock)', at('harm'), clock.full),
    ask.number('Barter', at('barter'), most.count),
    ask.number('Experience', at('experience'), most.count),
    ask.number('Armour', at('armour'), clock.full),
    ask.number('Harm they deal', at('weapon'), clock.full),
    ask.some('Scars', at('scars'), scars),
    ask.group('fold', 'Bonuses and penalties', [
      ask.one('How much?', bonus, bonuses),
      ask.button(`${signed(bonus.value)} on their next roll`, () => correct({ addForward: bonus.value })),
      ask.entry('Or on every roll, because of', 'Add', ongoing, limits.name),
      [...hero.forwards, ...hero.ongoing].map(({ id, value, source }) =>
        ask.button(`Remove ${signed(value)} ${source}`, () => correct({ dropBonus: id })),
      ),
    ]),
    ask.group('fold', 'Scores and moves', [
      terms.statIds.map((id) => {
        const score = bound(hero.scores[id], (score) => correct({ scores: { [id]: score } }));
        return ask.number(stats[id].name, score, highest.stat, -highest.stat);
      }),
      ask.some('Special moves', at('moves'), specials),
    ]),
    ask.group('fold', 'Growing up and goals', [
      ask.some('They grow up when', growsUp, ways),
      ask.some('It has happened. This changes no score', at('matured'), ownWays),
      ask.oneOrNone('Their goal', at('goal'), ask.byName(goals)),
      ask.some('Reached. This gives no reward', at('reached'), ask.byName(goals)),
      hero.advances.length > 0 &&
        ask.button('Let them take their last advance again', () =>
          correct({ advances: hero.advances.slice(0, -1) }),
        ),
    ]),
    people.map((person) => ask.group('fold', `Ties with ${person.name}`, ties(context, hero, person))),
    playedBy(context.view, at('seat')),
    retire(hero.name, 'You can bring them back from “Heroes of the past”.', () => correct({ retired: true })),
  ];
}

function ties(context: Context, hero: Hero, person: Hero | Npc): ask.Fields {
  const correct = sending(context, 'correct-hero', { hero: hero.id });
  const on = person.id;
  const hx = bound(hero.hx[on] ?? 0, (value) => correct({ hx: { friend: on, value } }));
  const link = bound(hero.links.find(({ npc }) => npc === on)?.kind ?? null, (kind) =>
    kind ? correct({ link: { npc: on, kind } }) : context.send({ type: 'end-link', hero: hero.id, npc: on }),
  );
  // A Protector gives hold for a move that the hero need not have.
  const moves = [...new Set([...basicMoveIds, ...hero.moves, ...hero.holds.map(({ move }) => move)])];
  const owes = bound('', (what: string) => correct({ addDebt: { on, what } }));
  return [
    'seat' in person ? ask.number('Hx', hx, highest.hx, -highest.hx) : ask.oneOrNone('Link', link, linkNames),
    moves.map((move) => {
      const hold = bound(holdOf(hero, move, on), (count) => correct({ hold: { move, on, count } }));
      return moveOf(move, hero)?.action?.spends
        ? ask.number(`Hold for ${moveName(move, hero)}`, hold, most.count)
        : [];
    }),
    hero.moves.map((move) => {
      const open = bound(!isBarred(hero, move, on), (open) => correct({ bar: { move, on, barred: !open } }));
      return (
        (move === 'just-a-child' || !open.value) &&
        ask.toggle(`${moveName(move, hero)} can be tried on them`, open)
      );
    }),
    hero.debts.map(({ id: debt, to, what }) => {
      const repay = (): unknown =>
        context.send({ type: 'claim', hero: hero.id, claim: { kind: 'debt', debt } });
      return to === on && ask.button(`Repaid: ${what}`, repay);
    }),
    ask.entry(`Something that ${hero.name} owes them`, 'Add', owes),
  ];
}

export function personSheet(context: Context, npc: Npc, close: () => void): ask.FormSheet {
  const correct = sending(context, 'correct-npc', { npc: npc.id });
  const at = saving(npc, correct);
  const { game } = context.view;
  const hidden = npc.id in game.hidden;
  const fields = [
    ask.look(dressingOf(context, context.things[npc.id])),
    ask.rename(at('name')),
    ask.entry('What everyone can tell', 'Save', at('about')),
    ask.number('Harm taken (3 ends their fight)', at('harm'), clock.full),
    ask.number('Harm they deal', at('weapon'), clock.full),
    ask.number('Armour', at('armour'), clock.full),
    !hidden &&
      activeHeroes(game).map((hero) => ask.group('fold', `Ties with ${hero.name}`, ties(context, hero, npc))),
  ];
  const label = hidden ? 'Reveal' : npc.away ? 'Bring them back' : 'They stay behind';
  const move = (): Promise<boolean> =>
    hidden ? context.send({ type: 'reveal-npc', npc: npc.id }) : correct({ away: !npc.away });
  const text = 'Every link, debt and hold goes with them. Undo brings it all back.';
  const confirm = { title: `${npc.name} leaves for good?`, text, yes: 'Yes, they leave' };
  const actions = [
    ask.button(label, () => move().then(close), { look: 'primary' }),
    ask.button('They leave for good', () => context.send({ type: 'remove-npc', npc: npc.id }), { confirm }),
  ];
  return { title: npc.name, icon: 'npc', fields, actions };
}
