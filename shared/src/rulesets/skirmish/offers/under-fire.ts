import { listed, percent } from '../../../engine/words.ts';
import { distance, inchesText } from '../../../map/point.ts';
import { option, type Option, type Stated } from '../../../play/option.ts';
import type { State } from '../../../table/state.ts';
import type { GameEvent } from '../events.ts';
import { reaction, shots } from '../forecasts.ts';
import { canReact, has, type Game } from '../game.ts';
import { outlookOf, shelterOf } from '../outlook.ts';
import type { Figure, StepOf } from '../schemas.ts';
import { aimsOf, diceAt, gunsFor, isOutgunned, whyNoShots } from '../shot.ts';
import { hitting } from './attacks.ts';

type Says = Stated<GameEvent>;

function firing(game: Game, figure: Figure, foe: Figure): Option {
  const [best] = gunsFor(game, figure, foe);
  if (!best)
    return option(
      'nothing',
      'Stand firm',
      `Cannot fire back. ${whyNoShots(game, figure, foe) ?? ''}`,
      'armour',
    );
  const aims = aimsOf(
    game,
    figure,
    Array.from({ length: diceAt(game, figure, best.gun, foe) }, () => foe),
    {},
  );
  return option('fire', 'Fire back', { detail: `${hitting(aims)}.`, forecast: shots(figure, aims) }, 'fight');
}

function ducking(game: Game, figure: Figure, foe: Figure): Says {
  const { id, at, go } = figure;
  const spot = shelterOf(game, figure, foe);
  const cost = has(figure, 'coward') ? ' Hunkers down until rallied.' : go ? ' This go ends.' : '';
  if (spot && spot !== at) {
    return {
      detail: `Moves ${inchesText(distance(at, spot))} to cover.${cost}`,
      forecast: { will: [{ type: 'figure-moved', figure: id, how: 'ducked', path: [at, spot] }] },
    };
  }
  return {
    detail: `${spot ? 'Keeps down behind cover.' : 'No cover is near, so lies flat.'}${cost}`,
    forecast: { will: [{ type: 'figure-marked', figure: id, why: spot ? 'kept-cover' : 'dropped' }] },
  };
}

function rolling(view: State<Game>, figure: Figure, foe: Figure, targets: number): Says {
  const chance = outlookOf(view, figure, 'received-fire', foe, {
    outgunned: isOutgunned(figure, foe, targets),
  });
  const hunker = chance('hunker-down') > 0 ? `${percent(chance('hunker-down'))} to hunker down. ` : '';
  return {
    detail: `${hunker}${percent(chance('run-away'))} to run from the battle.`,
    forecast: reaction(figure, 'received-fire', ['hunker-down', 'run-away'], chance),
  };
}

/** A Star's choices when a shot has missed. Each id but `roll` is a result. */
export function underFire(view: State<Game>, step: StepOf<'received-fire'>, figure: Figure): Option[] {
  const { game } = view;
  const foe = game.figures[step.foe];
  if (!foe) return [{ id: 'nothing', label: 'Stand firm', icon: 'armour' }];
  const followers = step.followers.map((id) => game.figures[id]).filter((each) => canReact(game, each));
  const led = followers.length > 0 ? ` ${listed(followers.map(({ name }) => name))} will do the same.` : '';
  const fleeing: Says = {
    detail: `${figure.name} leaves the battle.`,
    forecast: {
      will: [figure, ...followers].map(({ id }) => ({ type: 'figure-marked', figure: id, why: 'fled' })),
    },
  };
  return [
    firing(game, figure, foe),
    option('duck-back', 'Duck back', ducking(game, figure, foe), 'cover'),
    option('roll', 'Let the dice decide', rolling(view, figure, foe, step.targets), 'dice'),
    { ...option('run-away', 'Run away', fleeing, 'agility'), drastic: true },
  ].map((each) => ({ ...each, detail: `${each.detail}${led}` }));
}
