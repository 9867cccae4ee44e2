import type { Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { heroRoster } from '../pbta/heroes.ts';
import { personOf, type Game, type GameTransaction, type Hero } from './game.ts';

export const roster = heroRoster<Game, Hero>();

export const { find: heroOf } = roster;

export function requireOther(tx: GameTransaction, hero: Id, person: Id): void {
  if (person === hero) refuse('bad-target', 'Pick someone other than the hero.');
  if (!personOf(tx.state.game, person)) refuse('not-found', 'That person is not in the story.');
}
