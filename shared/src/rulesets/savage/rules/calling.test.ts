import { expect, test } from 'vitest';
import { bigChoices } from '../../../play/big-choices.ts';
import { little } from '../little.ts';
import { Play } from '../play.testkit.ts';

const call = { type: 'call-roll', trait: ' Notice', modifier: -2, text: 'A twig snaps' };
const told = (table: Play) =>
  table
    .seenBy('MC')
    .feed.at(-1)
    ?.lines.map(({ text }) => text);
const asked = (table: Play) => Object.values(table.game.prompts).map(({ kind }) => kind);

test('one call asks all who can roll, in one line, and each rolls or declines alone', () => {
  const table = new Play().hero('Ana', 'Notice d8').hero('Ben').hero('Cy', '', {}, { fate: 'out' });
  expect(table.refused('MC', { ...call, heroes: ['Cy'] })).toBe('cannot-act');
  expect(table.refused('MC', { ...call, trait: 'Juggling' })).toBe('malformed');
  expect(table.refused('Ana', call)).toBe('not-allowed');
  table.mc(call);
  expect(told(table)).toEqual(['The MC asks Ana and Ben to roll Notice at −2: “A twig snaps”']);
  expect(table.refused('Ben', table.answer('Ana', 'roll'))).toBe('not-allowed');
  table.tap('Ana', 'Roll Notice', [6, 2]);
  expect(told(table)).toEqual(['Ana rolls Notice: d8 6 or Wild Die 2, −2 Situation = 4. Success.']);
  table.choose('Ben', 'pass');
  expect([told(table), asked(table)]).toEqual([['Ben does not roll Notice.'], []]);
});

test('a benny rolls it again, and neither an undo nor an easier call changes the dice', () => {
  const table = new Play().hero('Ana', 'Notice d8', {}, { bennies: 1 });
  table.mc(call);
  table.choose('Ana', 'roll', [3, 2]);
  table.mc({ type: 'undo' });
  table.mc({ ...call, modifier: 0 });
  expect(asked(table)).toEqual(['call']);
  table.choose('Ana', 'roll');
  expect(table.latest('trait-rolled')[0]?.totals).toEqual([3]);
  expect(table.refused('MC', call)).toBe('cannot-act');
  table.choose('Ana', 'reroll', [7, 1]);
  expect(table.latest('trait-rolled')[0]).toMatchObject({ totals: [7], reroll: 'better' });
});

test('in a fight it takes no action, and the turn goes on once it is answered', () => {
  const table = new Play().hero('Ana', 'Vigor d6').foe('Thug').fight(50, 3);
  table.mc({ type: 'call-roll', trait: 'vigor' });
  table.choose('Ana', 'roll', [4, 1]);
  expect([table.turn, table.game.figures[table.id('Ana')]?.go.deeds]).toEqual(['Ana', []]);
});

test('an edge that depends on the place is offered, to a little one too', () => {
  const table = new Play().hero('Ana', 'Stealth d6', { edges: ['Woodsman'] });
  table.mc({ type: 'call-roll', trait: 'stealth' });
  const chooser = {
    viewer: table.paper.viewer(table.seat('Ana')),
    character: table.id('Ana'),
    prompt: table.prompt('Ana').id,
  };
  expect(bigChoices(little, table.state, chooser).map(({ word }) => word)).toEqual([
    'Roll Stealth',
    'Roll Stealth in the wild',
    'Not now',
  ]);
  table.tap('Ana', 'Roll Stealth in the wild', [2, 1]);
  expect(table.latest('trait-rolled')[0]?.totals).toEqual([4]);
});

test('a call lapses with its scene, and a fight that waited for it moves on', () => {
  const table = new Play().hero('Ana').foe('Thug').foe('Brute').fight(3, 50, 20);
  table.mc(call);
  table.set('Thug', { fate: 'out' });
  table.mc({ type: 'set-scene', title: 'Later' });
  expect([asked(table), table.turn]).toEqual([[], 'Brute']);
});
