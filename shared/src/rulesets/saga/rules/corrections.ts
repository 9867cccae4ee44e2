import { refuse } from '../../../engine/refusal.ts';
import { seatFor } from '../../../play/roster.ts';
import { requireChange } from '../../../table/guards.ts';
import { gmMoveMade } from '../../combat/gm-moves.ts';
import { slotOf } from '../../combat/order.ts';
import { combatant } from '../characters.ts';
import { darkSideOf, wisdomOf } from '../dark-side.ts';
import { areFlyingVehicles, bandOf, fighters, party, type Combatant, type GameTransaction } from '../game.ts';
import { cutOffFrom } from '../gm-moves.ts';
import type { IntentOf } from '../intents.ts';
import type { Block, Values } from '../schemas.ts';
import { helpless } from '../terms.ts';
import { weighSoul } from './dark-side.ts';
import { orderOf, setInitiative } from './fight.ts';
import { dealDamage } from './harm.ts';
import { arrivalsOf, bringIn, joinFight } from './roster.ts';

export function changeBlock(
  tx: GameTransaction,
  old: Combatant,
  { who, block: typed }: { who: string; block: Block },
): void {
  if (tx.state.game.order && tx.actor.role !== 'mc')
    refuse('not-allowed', 'During a fight, only the MC can change a stat block.');
  // The score moves in play, so a block that leaves it out does not wipe it.
  const darkSide = typed.darkSide ?? old.block.darkSide;
  const block = { ...typed, ...(darkSide !== undefined && { darkSide }) };
  const [before, after] = [old.block, block].map((each) => wisdomOf(each) - darkSideOf(each));
  if (tx.actor.role !== 'mc' && darkSideOf(block) < darkSideOf(old.block))
    refuse('not-allowed', 'Only the MC can lower a Dark Side Score. Atone, with a Force Point.');
  if (tx.actor.role !== 'mc' && after !== before && darkSideOf(block) >= wisdomOf(block))
    refuse(
      'not-allowed',
      `Wisdom must stay above the Dark Side Score of ${darkSideOf(block)}, or ${old.block.name} would fall.`,
    );
  // Damage taken and points spent stay taken and spent.
  const hp = old.hp === 0 ? 0 : Math.max(1, block.hp - (old.block.hp - old.hp));
  const forcePoints = Math.max(0, old.forcePoints + block.forcePoints - old.block.forcePoints);
  tx.emit({ type: 'block-changed', who, block, hp, forcePoints });
  if (after !== before) weighSoul(tx, who);
}

/** Hit points and consciousness go together, so setting one may set the other. */
function agreed(one: Combatant, values: Values): Values {
  const { hp, fate } = values;
  if (hp !== undefined && hp > one.block.hp)
    refuse('not-allowed', `${one.block.name} has at most ${one.block.hp} hit points.`);
  if (hp === 0 && fate === 'up') refuse('not-allowed', 'Nobody is conscious at 0 hit points.');
  if (fate === 'up' && hp === undefined && one.hp === 0) return { ...values, hp: 1 };
  if (fate || hp === undefined) return values;
  if (hp === 0) return one.fate === 'up' ? { ...values, fate: 'unconscious' } : values;
  return one.hp === 0 ? { ...values, fate: 'up' } : values;
}

export function correct(
  tx: GameTransaction,
  { type: _, who, initiative, actions, ...values }: IntentOf<'correct'>,
): void {
  const one = combatant(tx, who);
  if (values.seat) seatFor(tx, values.seat);
  if (values.seat && one.fallenFrom && (values.darkSide ?? darkSideOf(one.block)) >= wisdomOf(one.block))
    refuse('not-allowed', `${one.block.name} has fallen. Lower their Dark Side Score to give them back.`);
  if (Object.values(values).some((value) => value !== undefined))
    tx.emit({ type: 'combatant-corrected', who, values: agreed(one, values) });
  if (values.darkSide !== undefined) weighSoul(tx, who);
  const { fate, side } = combatant(tx, who);
  if (fate !== 'dead' && !slotOf(tx.state.game.order, who)) joinFight(tx, [who], side);
  if (initiative !== undefined) setInitiative(tx, one, initiative);
  if (!actions) return;
  if (orderOf(tx).current !== who) refuse('not-allowed', `It is not ${one.block.name}’s turn.`);
  tx.emit({ type: 'actions-set', left: actions, why: 'corrected' });
}

export function setBands(tx: GameTransaction, { band, ...intent }: IntentOf<'set-bands'>): void {
  const order = orderOf(tx);
  const [from, to] = [[...new Set(intent.from)], [...new Set(intent.to)]];
  for (const who of [...from, ...to])
    if (!slotOf(order, who)) refuse('not-found', `${combatant(tx, who).block.name} is not in this fight.`);
  const pairs = from.flatMap((a) =>
    to.filter((b) => b !== a).map((b) => [combatant(tx, a), combatant(tx, b)]),
  );
  requireChange(pairs.length > 0, 'A band lies between two different combatants.');
  if (band === 'unreachable' && pairs.every((pair) => areFlyingVehicles(...pair)))
    refuse('not-allowed', 'Two flying vehicles are never Unreachable.');
  tx.emit({ type: 'bands-set', from, to, band, why: 'mc' });
}

/** However two flying vehicles came to be Unreachable, they are at Long instead. */
export function keepFlyersInReach(tx: GameTransaction): void {
  const flying = fighters(tx.state.game).filter((one) => areFlyingVehicles(one));
  for (const { id } of flying) {
    const to = flying.flatMap((other) =>
      bandOf(tx.state.game, id, other.id) === 'unreachable' ? other.id : [],
    );
    if (to.length > 0) tx.emit({ type: 'bands-set', from: [id], to, band: 'long', why: 'flying' });
  }
}

export function setOptions(tx: GameTransaction, intent: IntentOf<'set-options'>): void {
  const { options } = tx.state.game;
  const { oneBand = options.oneBand, across = options.across } = intent;
  requireChange(
    oneBand !== options.oneBand || across !== options.across,
    'That is how the table plays already.',
  );
  tx.emit({ type: 'options-set', options: { oneBand, across } });
}

function separate(tx: GameTransaction, from: readonly Combatant[]): void {
  for (const one of from) {
    const to = cutOffFrom(tx.state.game, one, from);
    if (to.length > 0) tx.emit({ type: 'bands-set', from: [one.id], to, band: 'long', why: 'mc' });
  }
}

export function makeGmMove(tx: GameTransaction, intent: IntentOf<'mc-move'>): void {
  const made = gmMoveMade(intent);
  const named = made.heroes.map((id) => combatant(tx, id));
  const targets = (named.length > 0 ? named : party(tx.state)).filter(({ fate }) => fate !== 'dead');
  const { move, group } = intent;
  tx.emit(made);
  if (!intent.hard) return;
  if (move === 'reinforcements')
    return void bringIn(tx, arrivalsOf(tx, group ?? refuse('malformed', 'Say who arrives.')));
  if (move === 'separate') return separate(tx, targets);
  for (const { id: who, step, cover, tally } of targets) {
    if (move === 'hurt')
      dealDamage(tx, who, {
        by: null,
        dice: intent.damage,
        doubled: false,
        keepAs: `${who}-blow-${tally.blows}`,
      });
    if (move === 'make-them-pay' && step < helpless)
      tx.emit({ type: 'combatant-corrected', who, values: { step: step + 1 } });
    if (move === 'put-in-a-spot' && cover)
      tx.emit({ type: 'combatant-corrected', who, values: { cover: false } });
  }
}
