import { expect, test } from 'vitest';
import { rollNotation } from '@cantina/server/dice.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import * as cloneWars from '@cantina/shared/rulesets/clone-wars/play.testkit.ts';
import * as theChild from '@cantina/shared/rulesets/the-child/play.testkit.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { decide } from '@cantina/shared/table/decide.ts';
import { evolve } from '@cantina/shared/table/fold.ts';

const rude = 'You all smell';

/** A player who has taken the first thing on offer: a ready hero, or a side. */
function seated(ruleset: string) {
  const paper = new PaperTable<any>(rulesetFor(ruleset), { seed: 1, notation: rollNotation });
  const ana = paper.join('Ana');
  const battle = paper.offers(paper.mc).find(({ intent }) => intent?.type === 'set-battle');
  if (battle) paper.act(paper.mc, battle.intent);
  const ready: any = paper.offers(ana).find(({ intent }) => intent)!.intent;
  const tried = (intent: object, muted: boolean) => {
    const state = evolve(paper.rules, paper.state, { type: 'table.seat-muted', seat: ana, muted });
    const context = {
      actor: ana,
      random: seededRandom(1),
      notation: rollNotation,
      newId: () => paper.newId(),
    };
    try {
      return JSON.stringify(decide(paper.rules, state, intent, context));
    } catch (error) {
      if (error instanceof Refusal) return error.code;
      throw error;
    }
  };
  const first = tried(ready, true);
  paper.act(ana, ready);
  return { paper, ana, ready, first, tried, hero: paper.rules.cast(paper.state.game)[0]?.id };
}

type Case = [ruleset: string, what: string, intent: (hero: string | undefined, ready: any) => object];

test.each<Case>([
  ...['clone-wars', 'the-child'].flatMap((game): Case[] => [
    [game, 'a hero’s name', (hero) => ({ type: 'describe-hero', hero, name: rude })],
    [game, 'a look', (hero) => ({ type: 'describe-hero', hero, look: [rude] })],
    [game, 'a rebuilt hero', (hero, ready) => ({ ...ready, type: 'rebuild-hero', hero, name: rude })],
    [game, 'another hero', (_, ready) => ({ ...ready, name: rude })],
  ]),
  ['savage', 'another hero', (_, ready) => ({ ...ready, name: rude })],
  ['savage', 'a subject rolled', (figure) => ({ type: 'trait-roll', figure, trait: `knowledge:${rude} ` })],
  [
    'saga',
    'a description',
    (who, { block }) => ({ type: 'change-block', who, block: { ...block, about: rude } }),
  ],
  [
    'saga',
    'a weapon',
    (_, ready) => ({
      ...ready,
      block: { ...ready.block, attacks: [{ ...ready.block.attacks[0], name: rude }] },
    }),
  ],
  ['saga', 'a skill', (who) => ({ type: 'check', who, skill: rude })],
  ['saga', 'a Force Point', (who) => ({ type: 'spend-force-point', who, text: rude })],
  ['skirmish', 'a figure', (_, { side }) => ({ type: 'make-figure', build: { name: rude, side, rep: 4 } })],
])('in %s, a muted player cannot write in %s', (ruleset, _, write) => {
  const { tried, hero, ready } = seated(ruleset);
  expect(tried(write(hero, ready), false)).toContain(rude);
  expect(tried(write(hero, ready), true)).toBe('muted');
});

test('words that are the key of a record count too', () => {
  const { tried, ready } = seated('savage');
  const [[, die], ...rest] = Object.entries(ready.skills) as [[string, number]];
  const intent = { ...ready, skills: Object.fromEntries([[`knowledge:${rude}`, Math.min(die, 4)], ...rest]) };
  expect(tried(intent, false)).toContain(rude);
  expect(tried(intent, true)).toBe('muted');
});

test.each([
  [
    'clone-wars',
    'Ana',
    () => {
      const game = cloneWars.given(cloneWars.jedi('Ana'));
      game.roll('Ana', 'stunt', 10);
      return game;
    },
  ],
  [
    'the-child',
    'Pip',
    () => {
      const game = theChild.given(theChild.child('Pip'), theChild.survivor('Marrow'));
      game.roll('Marrow', 'threaten', 7, { target: 'Pip' });
      return game;
    },
  ],
])('in %s, a muted player is not asked for words with an answer, and answers without', (_, who, prompted) => {
  const game = prompted();
  const wordy = () => game.paper.offers(game.seat(who)).find(({ intent, asks }) => intent && asks?.length);
  const intent = wordy()!.intent!;
  game.mc({ type: 'mute', seat: who, muted: true });
  expect(wordy()).toBeUndefined();
  expect(game.refused(who, { ...intent, text: rude })).toBe('muted');
  game.as(who, intent);
  expect(game.refused(who, intent)).toBe('stale-prompt');
});

test.for(rulesets)('in $name, a muted player can still start with what is offered', ({ id }) => {
  expect(seated(id).first).toContain('"events"');
});

test.each<Case>([
  ['saga', 'Swim', (who) => ({ type: 'check', who, skill: 'Swim' })],
  ['savage', 'swimming', (figure) => ({ type: 'trait-roll', figure, trait: 'swimming' })],
])('in %s, a muted player can still pick %s from a list', (ruleset, word, pick) => {
  const { tried, hero, ready } = seated(ruleset);
  expect(tried(pick(hero, ready), true)).toContain(word);
});
