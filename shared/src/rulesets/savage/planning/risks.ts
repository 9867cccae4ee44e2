import type { Forecast } from '../../../engine/forecast.ts';
import { listed } from '../../../engine/words.ts';
import type { GameEvent } from '../events.ts';
import { playerOf, type Figure, type Game } from '../game.ts';
import type { SentIntent } from '../intents.ts';
import { powers } from '../lists/powers.ts';
import type { Outcome } from '../stakes.ts';
import type { Check } from '../steps.ts';
import { isHolding } from './actions.ts';
import { caughtByFear } from './casting.ts';
import { guardOf } from './field.ts';
import { actorsRollIn } from './plans.ts';
import { approachFor, approachWords } from './reach.ts';
import { taintRisk } from './taint.ts';

/** What a roll's button has to own up to, beside its odds. */
export interface Risks {
  /** A sentence each. */
  readonly warnings: readonly string[];
  readonly forecast: Forecast<GameEvent>;
  /** Tapping it rolls nothing yet, and asks the GM. */
  readonly asks: boolean;
}

const unannounced: readonly Outcome[] = [
  { type: 'trait-rolled', doing: 'against Taint' },
  { type: 'trait-rolled', doing: 'against Fear' },
  { type: 'hero-fell' },
  { type: 'shot-rebounded' },
];

type Risk = Forecast<GameEvent> & { readonly warning: string };

function ofTaint(figure: Figure, { goal }: Pick<Check, 'goal'>): Risk[] {
  if (goal.kind !== 'cast' || playerOf(figure) === null || !(goal.called || powers[goal.power].dark))
    return [];
  const { detail, forecast } = taintRisk(figure);
  return [
    {
      ...forecast,
      warning: `${goal.called ? 'You call on the dark side' : 'It is a dark power'}. ${detail}`,
    },
  ];
}

function guts({ id }: Figure): Outcome {
  return { type: 'trait-rolled', figure: id, doing: 'against Fear' };
}

function ofFear(game: Game, figure: Figure, { goal }: Pick<Check, 'goal'>): Risk[] {
  const centre = goal.kind === 'cast' && goal.power === 'fear' ? game.figures[goal.target ?? ''] : undefined;
  if (!centre) return [];
  const caught = caughtByFear(game, figure, centre);
  const friends = caught.filter(({ side }) => side === figure.side).map(({ name }) => name);
  return [
    {
      warning: friends.length > 0 ? `It catches your own side too: ${listed(friends)}.` : '',
      may: caught.map(guts),
    },
  ];
}

function ofRebound(game: Game, { goal, test }: Pick<Check, 'goal' | 'test'>): Risk[] {
  const target =
    goal.kind === 'attack' && goal.deflects === 'rebounds' ? game.figures[goal.target] : undefined;
  const guard = target && guardOf(game, target);
  if (!guard) return [];
  const warning = `On ${test.wild ? 'snake eyes' : 'a 1'}, ${guard.name} sends the shot back at you.`;
  return [{ warning, may: [{ type: 'shot-rebounded', figure: guard.id }] }];
}

function ofBleeding(game: Game, { goal }: Pick<Check, 'goal'>): Risk[] {
  const mends = goal.kind === 'heal' || (goal.kind === 'cast' && goal.power === 'healing');
  const patient = mends && !game.order ? game.figures[goal.target ?? ''] : undefined;
  if (patient?.fate !== 'bleeding') return [];
  return [{ warning: `If it fails, ${patient.name} must roll Vigor to stay alive.` }];
}

function ofHold(game: Game, figure: Figure, { goal }: Pick<Check, 'goal'>): Risk[] {
  return goal.kind === 'defend' && isHolding(game, figure)
    ? [{ warning: 'It uses up your Hold.', will: [{ type: 'turn-ended', who: figure.unit }] }]
    : [];
}

/** The dialogs and the offers both read this, so that neither warns of less than the other. */
export function risksOf(game: Game, figure: Figure, intent: SentIntent, check: Check, isGm: boolean): Risks {
  const approach = approachFor(game, figure, intent);
  const going = approach ? [approachWords(approach, isGm)] : [];
  if (approach?.far && !isGm) {
    const asked: Outcome = { type: 'prompt-opened', prompt: { kind: 'reach', who: figure.id } };
    return { warnings: going, asks: true, forecast: { will: [asked], wont: [{ type: 'trait-rolled' }] } };
  }
  const deed = actorsRollIn(check);
  const risks = [
    ...ofTaint(figure, deed),
    ...ofFear(game, figure, deed),
    ...ofRebound(game, deed),
    ...ofBleeding(game, deed),
    ...ofHold(game, figure, deed),
  ];
  const { trait, test } = deed;
  const roll: Outcome = {
    type: 'trait-rolled',
    figure: figure.id,
    trait,
    test: { sides: test.sides, modifiers: test.modifiers },
  };
  return {
    warnings: [...going, ...risks.map(({ warning }) => warning).filter(Boolean)],
    asks: false,
    forecast: {
      will: [roll, ...risks.flatMap(({ will = [] }) => will)],
      may: risks.flatMap(({ may = [] }) => may),
      wont: unannounced,
      inTheEnd: true,
    },
  };
}
