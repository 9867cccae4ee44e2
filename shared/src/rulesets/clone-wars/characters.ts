import { heroRoster } from '../pbta/heroes.ts';
import type { Game, Hero } from './game.ts';

export const roster = heroRoster<Game, Hero>();

export const { find: heroOf } = roster;
