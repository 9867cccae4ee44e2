import { describe, expect, test } from 'vitest';
import { bigChoices } from '../../play/big-choices.ts';
import { little } from './little.ts';
import { Fight, fight, foe, hero } from './play.testkit.ts';
import { typedFrom } from './ready.ts';
import { saga } from './ruleset.ts';

const tempt = (table: Fight, whispered = false) =>
  table.mc({ type: 'tempt', hero: 'Ana', text: 'Go on', whispered });
const evil = (table: Fight) => table.mc({ type: 'evil-act', who: table.id('Ana') });
const soul = (table: Fight) => [table.the('Ana').block.darkSide, table.the('Ana').forcePoints];
const lines = (table: Fight) => table.seenBy('MC').feed.at(-1)?.lines ?? [];
const edited = (table: Fight, change: object) => ({
  block: { ...typedFrom(table.the('Ana').block), ...change },
});

test('an evil act adds 1, and a Force Point in atonement takes 1 away', () => {
  const table = new Fight([hero('Ana', { forcePoints: 1 })]);
  expect(table.cannot('Ana', 'atone')).toBe('Ana has nothing to atone for.');
  evil(table);
  evil(table);
  table.tap('Ana', 'Atone');
  expect(soul(table)).toEqual([1, 0]);
  expect(table.cannot('Ana', 'atone')).toBe('Ana has no Force Points.');
  expect(table.refused('Ana', { type: 'evil-act', who: table.id('Ana') })).toBe('not-allowed');
});

test.each([
  [{ wisdom: 3, darkSide: 1 }, 2],
  [{ darkSide: 8 }, 2],
  [{ darkSide: 14 }, 1],
])('with %o, evil act number %i is the fall', (stats, acts) => {
  const table = new Fight([hero('Ana', stats)]);
  for (let act = 1; act <= acts; act++) {
    expect(table.the('Ana').seat).not.toBeNull();
    expect(table.button('MC', 'Ana does an evil').drastic).toBe(act === acts);
    table.tap('MC', 'Ana does an evil');
  }
  expect(table.the('Ana')).toMatchObject({ seat: null, side: 'foes' });
  expect(lines(table).at(-1)?.takeover?.title).toBe('Ana falls');
  expect(saga.cast(table.state.game)).toMatchObject([
    { name: 'Ana', seat: table.seat('Ana'), retired: true },
  ]);
  expect(table.refused('Ana', { type: 'check', who: table.id('Ana'), skill: 'Jump' })).toBe('not-allowed');
  expect(table.paper.offers(table.seat('Ana')).some(({ group }) => group === 'new-hero')).toBe(true);
});

test('a fall in a fight ends the hero’s flank, and lowering the score gives them back', () => {
  const table = fight('point-blank', hero('Ana', { darkSide: 9 }), hero('Ben'), foe('Thug'));
  table.place('Ben', 'Thug', 'melee').does('Ana', 'flank', { target: 'Thug' });
  evil(table);
  expect([table.state.game.flanks, table.up, saga.violations(table.state)]).toEqual([[], 'Ana', []]);
  expect(table.cannot('Ana', 'correct', { seat: 'Ben' })).toContain('Ana has fallen');
  table.set('Ana', { darkSide: 9 });
  expect(table.the('Ana')).toMatchObject({ seat: table.seat('Ana'), side: 'heroes' });
});

test('a player cannot edit their score away, or fall by a slip in their Wisdom', () => {
  const table = new Fight([hero('Ana', { darkSide: 4 })]);
  expect(table.cannot('Ana', 'change-block', edited(table, { darkSide: 0 }))).toContain(
    'Only the MC can lower',
  );
  expect(table.cannot('Ana', 'change-block', edited(table, { wisdom: 4 }))).toContain(
    'Wisdom must stay above',
  );
  table.does('Ana', 'change-block', edited(table, { darkSide: undefined, hp: 50 }));
  expect(table.the('Ana').block).toMatchObject({ darkSide: 4, hp: 50 });
  expect(table.refused('Ana', { type: 'create-hero', ...edited(table, { wisdom: 4 }) })).toBe('not-allowed');
});

describe('a temptation', () => {
  test('gives a Force Point for a point of Dark Side, and only its own player can answer', () => {
    const table = new Fight([hero('Ana', { forcePoints: 0 }), hero('Ben')]);
    tempt(table);
    expect(table.refusal(() => tempt(table))).toBe('not-allowed');
    for (const who of ['MC', 'Ben'])
      expect(table.refused(who, table.answer('Ana', 'give-in'))).toBe('not-allowed');
    expect(table.button('Ana', 'Give in')).toMatchObject({
      detail: 'You gain a Force Point. The Dark Side Score rises to 1. Ana falls at 10.',
      drastic: false,
    });
    table.tap('Ana', 'Give in');
    expect(soul(table)).toEqual([1, 1]);
    tempt(table);
    table.tap('Ana', 'Resist');
    expect([soul(table), lines(table)[0]?.beat?.kind]).toEqual([[1, 1], 'resist']);
  });

  test('warns of the fall, even if the score rose while it was open, and a little one is not offered it', () => {
    const table = new Fight([hero('Ana', { darkSide: 8 })]);
    tempt(table);
    const chooser = {
      viewer: table.paper.viewer(table.seat('Ana')),
      character: table.id('Ana'),
      prompt: table.prompt('Ana').id,
    };
    const pictures = () => bigChoices(little, table.state, chooser).map(({ word }) => word);
    expect(pictures()).toEqual(['Resist', 'Give in']);
    evil(table);
    expect(table.button('Ana', 'Give in').detail).toMatch(/^This is the fall/);
    expect(pictures()).toEqual(['Resist']);
    table.tap('Ana', 'Give in');
    expect(table.the('Ana').seat).toBeNull();
  });

  test('that is whispered and resisted leaves no trace for the others, and holds up no turn', () => {
    const table = fight('short', hero('Ben'), hero('Ana'), foe('Thug'));
    const before = [table.seenBy('Ben'), table.paper.offers(table.seat('Ben'))];
    tempt(table, true);
    expect(saga.waiting(table.seenBy('Ana').view)).toMatchObject([{ temptation: { whispered: true } }]);
    expect([table.seenBy('Ben'), table.paper.offers(table.seat('Ben'))]).toEqual(before);
    expect(table.refused('Ben', table.answer('Ana', 'resist'))).toBe('stale-prompt');
    table.answers('Ana', 'resist');
    expect([table.seenBy('Ben'), table.paper.offers(table.seat('Ben'))]).toEqual(before);
  });

  test('that is whispered and taken shows the others the score, but not the words', () => {
    const table = new Fight([hero('Ana'), hero('Ben')]);
    tempt(table, true);
    table.tap('Ana', 'Give in');
    const seen = JSON.stringify(table.seenBy('Ben'));
    expect(seen).toContain('Dark Side Score: 1 of 10');
    expect(seen).not.toMatch(/Go on|temptation/);
  });

  test.each([{ hp: 0 }, { seat: 'Ben' }])('is closed by %o', (values) => {
    const table = new Fight([hero('Ana'), hero('Ben')]);
    tempt(table, true);
    expect(table.set('Ana', values).asked).toEqual([]);
  });
});

test('a new level and new feats are told, blank lines are dropped, and a listed Precise Shot counts', () => {
  const table = new Fight([hero('Ana', { level: 3 }), hero('Ben'), foe('Thug')]);
  table.does(
    'Ana',
    'change-block',
    edited(table, { level: 4, feats: [' precise  shot ', ''], powers: ['Surge: leap far'] }),
  );
  expect(table.the('Ana').block.feats).toEqual(['precise shot']);
  expect(lines(table)[0]?.text).toBe('Ana reaches level 4, and learns precise shot and Surge.');
  table.mc({ type: 'start-fight', band: 'point-blank' }, [20, 10, 5]);
  table.place('Ben', 'Thug', 'melee').does('Ana', 'attack', { target: 'Thug', weapon: 1 }, [1]);
  expect(table.modifiers).toEqual({});
});
