import type { Cases, Script } from './script.testkit.ts';

const hero = '@Ana';

function party(table: Script): void {
  table.as('Ana', { type: 'create-hero', playbook: 'jedi', name: 'Ana', moves: ['force-sense'] });
  table.as('Ben', {
    type: 'create-hero',
    playbook: 'droid',
    name: 'Ben',
    moves: ['medical', 'hidden-talents'],
  });
}

export const cloneWars: Cases = {
  'a ship is repaired, jumps and is lost'(table) {
    party(table);
    table.mc({ type: 'add-ship', name: 'Wreck' });
    table.mc({ type: 'remove-ship', ship: '@Wreck' });
    table.mc({ type: 'add-ship', name: 'Tub', crew: 'all' });
    table.mc({ type: 'correct-ship', ship: '@Tub', name: 'Comet', conditions: ['hyperdrive-broken'] });
    table.as('Ben', { type: 'move', hero: '@Ben', move: 'fix' }, [6]);
    table.pick('Ben', 'repair');
    table.as('Ben', { type: 'jump', ship: '@Comet' });
    table.mc({ type: 'correct-ship', ship: '@Comet', conditions: ['shields-down'] });
    table.as('Ana', { type: 'move', hero, move: 'stunt' }, [3, 4]);
    table.pick('Ana', 'sneak');
  },

  'a battle with a Sith'(table) {
    party(table);
    table.mc({ type: 'set-battle', on: true });
    table.mc({ type: 'set-alarm', raised: true });
    table.mc({ type: 'add-threat', name: 'Vex', rank: 'major', nature: 'sith', hidden: true });
    table.mc({ type: 'reveal-threat', threat: '@Vex' });
    table.mc({ type: 'add-threat', name: 'Droids', rank: 'minion', count: 3 });
    table.mc({ type: 'correct-threat', threat: '@Droids', flying: true });
    table.mc({ type: 'mc-move', move: 'clankers-arrive', grow: { threat: '@Droids', by: 2 } });
    table.mc({ type: 'remove-threat', threat: '@Droids' });
    table.as('Ana', { type: 'move', hero, move: 'fight' }, [3, 4]);
    table.pick('Ana', 'mark');
    table.offered('MC', 'advise');
    table.pick('Ana', '');
    table.mc({ type: 'set-battle', on: false });
    table.mc({ type: 'take-break' });
  },

  'an adventure ends, and a Jedi takes a Padawan'(table) {
    party(table);
    table.mc({ type: 'end-adventure' });
    table.pick('Ana', 'padawan', undefined, { name: 'Pip' });
    table.pick('Ben', 'farewell');
    table.mc({ type: 'start-adventure' });
  },

  'the MC puts a sheet right'(table) {
    party(table);
    table.mc({
      type: 'correct-hero',
      hero,
      scores: { agility: 2 },
      resisted: 2,
      addForward: 1,
      items: ['Rope'],
    });
    table.mc({ type: 'correct-hero', hero, moves: ['force-sense', 'force-push'], refresh: true });
    table.mc({ type: 'correct-hero', hero, dropForward: table.game.heroes[table.id('Ana')].forwards[0].id });
    table.mc({ type: 'correct-hero', hero, seat: table.seats.Ben });
  },

  'a trooper is hurt, and calls on a move'(table) {
    party(table);
    table.as('Ben', { type: 'create-hero', playbook: 'trooper', name: 'Rex', moves: ['just-a-scratch'] });
    table.mc({ type: 'spotlight', character: hero });
    table.mc({ type: 'correct-hero', hero: '@Rex', conditions: ['injured'] });
    table.offered('Ben', 'use-move');
  },

  'a crew with no shields and jammed guns is boarded'(table) {
    party(table);
    table.as('Ben', {
      type: 'create-hero',
      playbook: 'trooper',
      name: 'Rex',
      moves: ['one-amongst-millions'],
    });
    table.mc({ type: 'add-threat', name: 'Vultures', rank: 'minor', count: 6, flying: true });
    table.mc({ type: 'add-threat', name: 'Boarders', rank: 'minion', count: 4 });
    table.mc({ type: 'add-ship', name: 'Comet', crew: [hero, '@Ben'] });
    table.mc({ type: 'correct-ship', ship: '@Comet', conditions: ['shields-down', 'guns-jammed'] });
    table.mc({ type: 'mc-move', move: 'trade-blows', heroes: ['@Rex'] });
    table.mc({ type: 'mc-move', move: 'trade-blows', heroes: ['@Rex'] });
    table.as('Ben', { type: 'move', hero: '@Ben', move: 'fix' }, [3]);
  },
};
