import { slotOf } from '@cantina/shared/rulesets/combat/order.ts';
import { wholeTurn } from '@cantina/shared/rulesets/saga/actions.ts';
import { darkSideOf } from '@cantina/shared/rulesets/saga/dark-side.ts';
import type { Combatant } from '@cantina/shared/rulesets/saga/game.ts';
import { stepName, track } from '@cantina/shared/rulesets/saga/terms.ts';
import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
import { sending, saving } from '../../../forms/bound.ts';
import * as ask from '../../../forms/fields.ts';
import type { Context } from '../context.ts';

const steps = track.map((_, step) => [step, stepName(step)] as const);

export function correctForm(context: Context, one: Combatant): ask.Fields {
  const { game, table } = context.view;
  const slot = slotOf(game.order, one.id);
  const correct = sending(context, 'correct', { who: one.id });
  const at = saving({ ...one, darkSide: darkSideOf(one.block), initiative: Number(slot?.mark) }, correct);
  const players = presentSeats(table).filter(({ role, id }) => role === 'player' || id === one.seat);
  const seats = players.map(({ id }) => [id, seatName(table, id)] as const);
  return [
    ask.toggle('Cover', at('cover'), '+5 Reflex, except in Melee'),
    ask.number('Hit points', at('hp'), one.block.hp),
    ask.number('Force Points', at('forcePoints'), 99),
    ask.number('Dark Side Score', at('darkSide'), 99),
    Boolean(one.fallenFrom) &&
      ask.note('Lower the score below their Wisdom to give them back to their player.'),
    game.order?.current === one.id
      ? ask.button('Give back this turn’s actions', () => correct({ actions: wholeTurn }))
      : slot && ask.number('Initiative', at('initiative'), 99, -99),
    ask.one('Condition', at('step'), steps),
    ask.one('They are', at('fate'), ask.named({ up: 'Conscious', unconscious: 'Unconscious', dead: 'Dead' })),
    one.block.hero && ask.toggle('Second wind used', at('winded')),
    ask.one('Played by', at('seat'), [[null, 'The MC'], ...seats]),
    ask.button('Take off the table', () => context.send({ type: 'remove', who: one.id }), { look: 'danger' }),
  ];
}
