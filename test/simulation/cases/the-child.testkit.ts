import { scarIds } from '@cantina/shared/rulesets/the-child/terms.ts';
import type { Cases, Script } from './script.testkit.ts';

const [hero, npc] = ['@Ana', '@Guard'];

function party(table: Script, move: string): void {
  const moves = [move, 'rebel', 'canny-scamp'];
  table.as('Ana', { type: 'create-hero', playbook: 'child', name: 'Ana', moves, goal: 'home' });
  table.as('Ben', {
    type: 'create-hero',
    playbook: 'survivor',
    name: 'Ben',
    moves: ['patch-up', 'scrounger'],
  });
  table.mc({ type: 'add-npc', name: 'Guard', hidden: true });
  table.mc({ type: 'reveal-npc', npc });
}

export const theChild: Cases = {
  'a mentor gives Insight'(table) {
    party(table, 'linked');
    table.mc({ type: 'correct-hero', hero, link: { npc, kind: 'mentor' } });
    table.as('Ana', { type: 'seek-insight', hero, npc });
    table.pick('MC', '', undefined, { text: 'Try the roof.' });
    table.as('Ana', { type: 'end-insight', hero });
    table.as('Ana', { type: 'end-link', hero, npc });
  },

  'mercy is begged, and the debt is paid'(table) {
    party(table, 'show-some-mercy');
    table.as('Ana', { type: 'move', hero, move: 'show-some-mercy', target: npc }, [3]);
    const [{ id: debt }] = table.game.heroes[table.id('Ana')].debts;
    table.as('Ana', { type: 'claim', hero, claim: { kind: 'debt', debt } });
    table.pick('MC', 'confirm');
    table.mc({ type: 'wrap-up' });
  },

  'a Child reaches two goals, and grows up'(table) {
    party(table, 'linked');
    table.as('Ana', { type: 'claim', hero, claim: { kind: 'maturing', condition: 'betrayed' } });
    table.pick('MC', 'confirm');
    table.mc({ type: 'correct-hero', hero, experience: 5 });
    table.pick('Ana', 'later');
    table.as('Ana', { type: 'take-advance', hero });
    table.pick('Ana', 'goal:home');
    table.mc({ type: 'correct-hero', hero, experience: 5 });
    table.pick('Ana', 'second-goal:family');
    table.pick('MC', 'person');
    table.as('Ana', {
      type: 'change-playbook',
      hero,
      playbook: 'survivor',
      moves: ['patch-up', 'scrounger'],
    });
  },

  'a fight leaves its marks'(table) {
    party(table, 'linked');
    table.mc({ type: 'mc-move', move: 'hurt', heroes: [hero], harm: 4 });
    table.pick('Ana', 'scar');
    table.as('Ben', { type: 'move', hero: '@Ben', move: 'seize', target: npc }, [6]);
    for (let choice = 0; choice < 3; choice++) table.pick('Ben', '');
  },

  'the MC puts things right'(table) {
    party(table, 'linked');
    table.offered('Ana', 'rebuild-hero', { name: 'Ana' });
    table.as('Ana', { type: 'highlight', hero, stats: ['cool', 'weird'] });
    table.mc({ type: 'correct-npc', npc, armour: 1 });
    const [hx, bar] = [
      { friend: '@Ben', value: 2 },
      { move: 'linked', on: npc, barred: true },
    ];
    table.mc({ type: 'correct-hero', hero, hx, bar, armour: 1, addOngoing: { source: 'A map', value: 1 } });
    table.mc({ type: 'correct-hero', hero, retired: true });
    table.mc({ type: 'correct-hero', hero, retired: false });
    table.mc({ type: 'correct-hero', hero, seat: table.seats.Ben });
    table.mc({ type: 'remove-npc', npc });
  },

  'a Child reads the guard, and is given an order'(table) {
    party(table, 'linked');
    table.mc({ type: 'spotlight', character: hero });
    table.mc({ type: 'correct-hero', hero, link: { npc, kind: 'taskmaster' } });
    table.as('Ana', { type: 'move', hero, move: 'read-person', target: npc }, [6]);
    table.offered('Ana', 'spend-hold');
  },

  'the MC says that a move just works'(table) {
    party(table, 'linked');
    table.mc({ type: 'settings', askFirst: true });
    table.as('Ana', { type: 'move', hero, move: 'act-under-fire' });
    table.pick('MC', 'just-works');
  },

  'a full clock is one blow away'(table) {
    party(table, 'personal-angel');
    table.mc({ type: 'correct-hero', hero: '@Ben', harm: 5, scars: [...scarIds] });
    table.mc({ type: 'correct-hero', hero, harm: 5 });
    table.as('Ben', { type: 'move', hero: '@Ben', move: 'seize', target: npc }, [4]);
    table.pick('Ben', 'secure');
    table.mc({ type: 'mc-move', move: 'hurt', heroes: [hero] });
  },
};
