import type { Id } from '../../../engine/records.ts';
import { refuse } from '../../../engine/refusal.ts';
import { find, requireChange, requireRoom } from '../../../table/guards.ts';
import { heroOf } from '../characters.ts';
import { whyCannotBoard, whyIdle } from '../attempt.ts';
import { crewOf, party, type GameTransaction, type Hero } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import type { Ship } from '../schemas.ts';
import { most, shipConditionIds } from '../terms.ts';

function shipInOnePiece(tx: GameTransaction, id: Id): Ship {
  const ship = find(tx.state.game.ships, id, 'ship');
  return ship.lost ? refuse('ship-lost', `${ship.name} has been destroyed.`) : ship;
}

export function launch(tx: GameTransaction, name: string, conditions: Ship['conditions']): Id {
  const [id, { scene }] = [tx.newId(), tx.state.story];
  tx.emit({
    type: 'ship-added',
    ship: { id, name, conditions, lost: false, ...(scene && { from: scene.id }) },
  });
  return id;
}

export function addShip(tx: GameTransaction, { name, crew }: IntentOf<'add-ship'>): void {
  requireRoom(tx.state.game.ships, most.ships, 'ships');
  const ship = launch(tx, name, []);
  const heroes = crew === 'all' ? party(tx.state) : [...new Set(crew)].map((id) => heroOf(tx, id));
  for (const hero of heroes) tx.emit({ type: 'hero-boarded', hero: hero.id, ship });
}

export function board(tx: GameTransaction, hero: Hero, { hero: id, ship }: IntentOf<'board'>): void {
  if (ship !== null) shipInOnePiece(tx, ship);
  requireChange(hero.ship !== ship || hero.inLifeboat, `${hero.name} is there already.`);
  const why = tx.actor.role === 'mc' ? undefined : whyCannotBoard(tx.state, hero);
  if (why) refuse('cannot-move', why);
  tx.emit({ type: 'hero-boarded', hero: id, ship });
}

export function jump(tx: GameTransaction, intent: IntentOf<'jump'>): void {
  const ship = shipInOnePiece(tx, intent.ship);
  const pilots = crewOf(tx.state.game, ship.id).filter((hero) => hero.seat === tx.actor.id);
  if (tx.actor.role !== 'mc' && pilots.every((hero) => whyIdle(tx.state, hero))) {
    refuse('not-allowed', `Only someone aboard ${ship.name}, and able to act, can fly it.`);
  }
  if (ship.conditions.includes('hyperdrive-broken')) {
    refuse('hyperdrive-broken', `The hyperdrive of ${ship.name} is broken. Fix it first.`);
  }
  tx.emit({ type: 'ship-jumped', ship: ship.id });
}

export function correctShip(
  tx: GameTransaction,
  { ship: id, name, conditions }: IntentOf<'correct-ship'>,
): void {
  const ship = shipInOnePiece(tx, id);
  if (name && name !== ship.name) tx.emit({ type: 'ship-renamed', ship: id, name });
  for (const condition of shipConditionIds) {
    const wanted = (conditions ?? ship.conditions).includes(condition);
    if (wanted === ship.conditions.includes(condition)) continue;
    tx.emit({ type: wanted ? 'ship-damaged' : 'ship-repaired', ship: id, condition });
  }
}

export function removeShip(tx: GameTransaction, { ship }: IntentOf<'remove-ship'>): void {
  tx.emit({ type: 'ship-removed', ship: find(tx.state.game.ships, ship, 'ship').id });
}
