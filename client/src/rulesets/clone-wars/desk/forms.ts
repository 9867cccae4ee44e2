import { signed } from '@cantina/shared/engine/words.ts';
import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
import { moveName } from '@cantina/shared/rulesets/clone-wars/effects.ts';
import { activeHeroes, crewOf, type Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
import type { Ship, Threat } from '@cantina/shared/rulesets/clone-wars/schemas.ts';
import * as terms from '@cantina/shared/rulesets/clone-wars/terms.ts';
import { bound, sending, saving } from '../../../forms/bound.ts';
import * as ask from '../../../forms/fields.ts';
import { playedBy, retire } from '../../../mc/hero-fields.ts';
import type { Context } from '../context.ts';
import { dressingOf } from '../../../looks/dressing.ts';

type Nature = Pick<Threat, 'rank' | 'nature' | 'flying'>;

const most = terms.most.count;
const condition = <Id extends keyof typeof terms.conditions>(id: Id): ask.Option<Id> => [
  id,
  terms.conditions[id].name,
  id,
];

export function heroForm(context: Context, hero: Hero): ask.Fields {
  const correct = sending(context, 'correct-hero', { hero: hero.id });
  const at = saving(hero, correct);
  const { playbooks, moves } = contentOf(context.view.table);
  const book = playbooks[hero.playbook];
  const learnable = [...new Set([...(book?.fixedMoves ?? []), ...(book?.moves ?? []), ...hero.moves])];
  const specials = learnable.map((id) => [id, moves[id]?.name ?? moveName(hero, id)] as const);
  // The MC can end Tempted but never give it.
  const conditions = terms.conditionIds.filter((id) => id !== 'tempted' || hero.conditions.includes(id));
  const padawan = saving({ padawan: hero.padawan?.state }, correct)('padawan');
  const used = hero.usedInBattle.length + hero.usedInAdventure.length > 0;
  return [
    ask.some('Conditions', at('conditions'), conditions.map(condition)),
    ask.toggle('Knocked out', at('unconscious')),
    ask.toggle('Separated', at('separated')),
    ask.number('Troopers', at('troopers'), most),
    ask.number('Starfighters', at('starfighters'), most),
    hero.padawan && ask.one('Their Padawan is', padawan, ask.named(terms.padawanWords)),
    ask.group('wrap', '', [
      [1, -1].map((addForward) =>
        ask.button(`${signed(addForward)} on next roll`, () => correct({ addForward })),
      ),
      hero.forwards.map(({ id, source, value }) =>
        ask.button(`Remove ${signed(value)} ${source}`, () => correct({ dropForward: id })),
      ),
      used && ask.button('Refresh used moves', () => correct({ refresh: true })),
    ]),
    terms.abilityIds.map((id) => {
      const score = bound(hero.scores[id] ?? 0, (score) => correct({ scores: { [id]: score } }));
      return id in hero.scores && ask.number(terms.abilities[id].name, score, 9, -9);
    }),
    ask.some('Special moves', at('moves'), specials),
    ask.number('Times resisted', at('resisted'), most),
    ask.number('Times given in', at('gaveIn'), most),
    playedBy(context.view, at('seat')),
    retire(hero.name, 'Undo brings them back.', () => correct({ retire: true })),
  ];
}

export function natureFields(foe: Nature, save: (change: Partial<Nature>) => unknown): ask.Fields {
  const at = saving(foe, save);
  const natures = { droid: 'Droid', jedi: 'Jedi', sith: 'Sith', other: 'Something else' };
  return [
    ask.one('How tough?', at('rank'), ask.named(terms.ranks)),
    ask.one('What is it?', at('nature'), ask.named(natures)),
    ask.toggle('In a ship, or flying', at('flying')),
  ];
}

export function threatSheet(context: Context, threat: Threat, close: () => void): ask.FormSheet {
  const { id, rank } = threat;
  const conditions = threat.conditions.map(({ condition }) => condition);
  const correct = sending(context, 'correct-threat', { threat: id });
  const at = saving({ ...threat, conditions }, correct);
  const remove = sending(context, 'remove-threat', { threat: id });
  const fields = [
    ask.look(dressingOf(context, context.things[id])),
    ask.number('How many', at('count'), most, 1),
    (rank === 'major' || conditions.length > 0) &&
      ask.some('Conditions', at('conditions'), terms.threatConditionIds.map(condition)),
    ask.group('fold', 'Change what it is', [
      ask.rename(at('name')),
      natureFields(threat, correct),
      ask.lines('Add a note. It is not secret', at('notes')),
    ]),
  ];
  const reveal = (): unknown => context.send({ type: 'reveal-threat', threat: id }).then(close);
  const actions = [
    id in context.view.game.hidden
      ? ask.button('Reveal', reveal, { look: 'primary' })
      : rank !== 'npc' && [
          ask.button('Flees', () => remove({ how: 'flees' })),
          ask.button('Is defeated', () => remove({ how: 'falls' })),
        ],
    ask.button('Take off the table', () => remove({ how: 'leaves' })),
  ];
  return { title: threat.name, icon: rank, fields, actions };
}

export function shipSheet(context: Context, ship: Ship, close: () => void): ask.FormSheet {
  const { id, name, lost } = ship;
  const at = saving(ship, sending(context, 'correct-ship', { ship: id }));
  const heroes = activeHeroes(context.view.game).map(({ id, name }) => [id, name] as const);
  const crew = crewOf(context.view.game, id).map(({ id }) => id);
  const fields = [
    ask.look(dressingOf(context, context.things[id])),
    ask.chips('Who is aboard?', heroes, crew, (hero, on) =>
      context.send({ type: 'board', hero, ship: on ? id : null }),
    ),
    ask.some('Damage', at('conditions'), terms.shipConditionIds.map(condition)),
    ask.rename(at('name')),
  ];
  const jump = async (): Promise<unknown> => (await context.send({ type: 'jump', ship: id })) && close();
  const actions = [
    !lost && ask.button('Jump to hyperspace', jump),
    ask.button('Take off the table', () => context.send({ type: 'remove-ship', ship: id })),
  ];
  return {
    title: name,
    icon: 'ship',
    fields: lost ? [ask.note('This ship has been destroyed.', '')] : fields,
    actions,
  };
}
