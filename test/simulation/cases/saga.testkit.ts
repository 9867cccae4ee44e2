import { readyFoes } from '@cantina/shared/rulesets/saga/ready.ts';
import type { Cases, Script } from './script.testkit.ts';

const attacks = [
  { name: 'Blade', kind: 'melee', bonus: 7, damage: '2d6' },
  { name: 'Pistol', kind: 'pistol', bonus: 7, damage: '3d6' },
];
const block = (name: string) => ({ ...readyFoes.trooper, name, hp: 40, forcePoints: 2, attacks });

/** They act in this order: Ana, the Thug, Ben. */
function fight(table: Script): void {
  table.as('Ana', { type: 'create-hero', block: { ...block('Ana'), hero: true } });
  table.mc({ type: 'add-combatants', block: block('Thug') });
  table.as('Ben', { type: 'create-hero', block: { ...block('Ben'), hero: true } });
  table.mc({ type: 'start-fight', band: 'point-blank' }, [20, 15, 10]);
}

export const saga: Cases = {
  'a flank is made, and slipped'(table) {
    fight(table);
    table.mc({ type: 'set-bands', from: ['@Ben'], to: ['@Thug'], band: 'melee' });
    table.as('Ana', { type: 'flank', who: '@Ana', target: '@Thug' });
    table.as('Ana', { type: 'end-turn', who: '@Ana' });
    table.mc({ type: 'avoid-flank', who: '@Thug', keep: '@Ben' });
    table.pick('Ana', 'pass');
  },

  'a hero is flanked'(table) {
    fight(table);
    table.mc({ type: 'add-combatants', block: block('Brute'), band: 'point-blank' }, [18]);
    table.mc({ type: 'set-bands', from: ['@Ana'], to: ['@Thug'], band: 'melee' });
    table.as('Ana', { type: 'end-turn', who: '@Ana' });
    table.mc({ type: 'flank', who: '@Brute', target: '@Ana' });
    for (const who of ['@Brute', '@Thug', '@Ben']) table.mc({ type: 'end-turn', who });
  },

  'a hero waits, and steps in as an ambush is sprung'(table) {
    fight(table);
    table.mc({ type: 'spotlight', character: '@Ana' });
    table.as('Ana', { type: 'delay', who: '@Ana' });
    table.mc({ type: 'add-combatants', block: block('Lurker'), hidden: true });
    table.offered('MC', 'reveal');
    table.as('Ana', { type: 'step-in', who: '@Ana' });
  },

  'a hero is tempted, atones, falls in a fight and turns back'(table) {
    fight(table);
    table.mc({ type: 'correct', who: '@Ana', darkSide: 8 });
    table.mc({ type: 'tempt', hero: '@Ana', whispered: true });
    table.pick('Ana', 'give-in');
    table.offered('Ana', 'atone');
    table.mc({ type: 'evil-act', who: '@Ana', text: 'She kicks the droid' });
    table.mc({ type: 'tempt', hero: '@Ana' });
    table.pick('Ana', 'give-in');
    table.mc({ type: 'correct', who: '@Ana', darkSide: 3 });
  },

  'everyone is asked to roll'(table) {
    fight(table);
    table.mc({ type: 'call-roll', skill: 'Endurance', dc: 15, text: 'Smoke fills the room' });
    table.pick('Ana', 'force');
    table.pick('Ben', 'pass');
  },

  'a hurt hero recovers, and rests'(table) {
    table.offered('MC', 'set-options');
    fight(table);
    table.mc({ type: 'correct', who: '@Ben', initiative: 2 });
    table.mc({ type: 'correct', who: '@Ana', hp: 5, step: 1 });
    table.as('Ana', { type: 'second-wind', who: '@Ana' });
    table.mc({ type: 'correct', who: '@Ana', actions: { standard: 1, move: 1, swift: 1 } });
    table.as('Ana', { type: 'recover', who: '@Ana' });
    table.mc({ type: 'end-fight' });
    table.mc({ type: 'new-day' });
  },
};
