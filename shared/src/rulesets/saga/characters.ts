import { rosterOf } from '../../play/roster.ts';
import type { Combatant, Game } from './game.ts';

export const roster = rosterOf<Game, Combatant>({
  noun: 'combatant',
  field: 'who',
  all: (game) => game.combatants,
  nameOf: ({ block }) => block.name,
  seatsOf: ({ seat }) => (seat ? [seat] : []),
});

export const { find: combatant } = roster;
