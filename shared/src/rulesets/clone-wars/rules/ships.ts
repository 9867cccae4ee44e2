import type { Id } from '../../../engine/records.ts';
import { refuse } from '../../../engine/refusal.ts';
import { find, requireChange, requireRoom } from '../../../table/turn.ts';
import { heroOf, ownHero } from '../../pbta/heroes.ts';
import { whyCannotBoard, whyIdle } from '../attempt.ts';
import { crewOf, party } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import type { Ship } from '../shapes.ts';
import { most, shipConditionIds } from '../terms.ts';
import type { GameTurn } from './turn.ts';

function shipInOnePiece(turn: GameTurn, id: Id): Ship {
  const ship = find(turn.state.game.ships, id, 'ship');
  return ship.lost ? refuse('ship-lost', `${ship.name} has been destroyed.`) : ship;
}

export function addShip(turn: GameTurn, { name, crew }: IntentOf<'add-ship'>): void {
  requireRoom(turn.state.game.ships, most.ships, 'ships');
  const ship = turn.newId();
  turn.emit({ type: 'ship-added', ship: { id: ship, name, conditions: [], lost: false } });
  const heroes = crew === 'all' ? party(turn.state) : [...new Set(crew)].map((id) => heroOf(turn, id));
  for (const hero of heroes) turn.emit({ type: 'hero-boarded', hero: hero.id, ship });
}

export function board(turn: GameTurn, { hero: id, ship }: IntentOf<'board'>): void {
  const hero = ownHero(turn, id);
  if (ship !== null) shipInOnePiece(turn, ship);
  requireChange(hero.ship !== ship || hero.inLifeboat, `${hero.name} is there already.`);
  const why = turn.actor.role === 'mc' ? undefined : whyCannotBoard(turn.state, hero);
  if (why) refuse('cannot-move', why);
  turn.emit({ type: 'hero-boarded', hero: id, ship });
}

export function jump(turn: GameTurn, intent: IntentOf<'jump'>): void {
  const ship = shipInOnePiece(turn, intent.ship);
  const pilots = crewOf(turn.state.game, ship.id).filter((hero) => hero.seat === turn.actor.id);
  if (turn.actor.role !== 'mc' && pilots.every((hero) => whyIdle(turn.state, hero))) {
    refuse('not-allowed', `Only someone aboard ${ship.name}, and able to act, can fly it.`);
  }
  if (ship.conditions.includes('hyperdrive-broken')) {
    refuse('hyperdrive-broken', `The hyperdrive of ${ship.name} is broken. Fix it first.`);
  }
  turn.emit({ type: 'ship-jumped', ship: ship.id });
}

export function correctShip(turn: GameTurn, { ship: id, name, conditions }: IntentOf<'correct-ship'>): void {
  const ship = shipInOnePiece(turn, id);
  if (name && name !== ship.name) turn.emit({ type: 'ship-renamed', ship: id, name });
  for (const condition of shipConditionIds) {
    const wanted = (conditions ?? ship.conditions).includes(condition);
    if (wanted === ship.conditions.includes(condition)) continue;
    turn.emit({ type: wanted ? 'ship-damaged' : 'ship-repaired', ship: id, condition });
  }
}
