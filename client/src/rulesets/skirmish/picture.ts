import { isOpen, type Offer } from '@cantina/shared/engine/offer.ts';
import { percent } from '@cantina/shared/engine/words.ts';
import { disc } from '@cantina/shared/map/outline.ts';
import { inFront } from '@cantina/shared/map/point.ts';
import {
  enemiesOf,
  foesOf,
  inPlay,
  moveOf,
  phaseOf,
  strideOf,
  zoneOf,
  type Game,
} from '@cantina/shared/rulesets/skirmish/game.ts';
import { blastAt, flameToward, shortBlast } from '@cantina/shared/rulesets/skirmish/legal.ts';
import { shotsAt } from '@cantina/shared/rulesets/skirmish/offers/attacks.ts';
import type { Figure } from '@cantina/shared/rulesets/skirmish/schemas.ts';
import { whyUnseen } from '@cantina/shared/rulesets/skirmish/shot.ts';
import { reach, sideIds, sides, type Side } from '@cantina/shared/rulesets/skirmish/terms.ts';
import type { Area, Token, Trail } from '../../map/token.ts';
import type { Command } from './command.svelte.ts';

export const colours: Readonly<Record<Side, string>> = { imperial: '#cfe0ff', rebel: '#ff9d6b' };

/** How it is doing, the most pressing first. */
export function statesOf(game: Game, figure: Figure): { icon: string; text: string }[] {
  const gone = { out: 'Out of the fight', dead: 'Obviously dead', fled: 'Ran away' };
  if (figure.status !== 'fighting') return [{ icon: 'cancel', text: gone[figure.status] }];
  const states: [boolean, string, string][] = [
    [figure.id in game.hidden, 'hidden', 'Hidden'],
    [figure.stunned, 'unconscious', 'Misses a go'],
    [figure.hunkered, 'cover', 'Hunkered'],
    [foesOf(game, figure).length > 0, 'battle', 'In melee'],
    [figure.hanging, 'seize', 'Hanging on'],
    [figure.empty.length > 0, 'reload', 'Gun empty'],
    [figure.fast, 'agility', 'Moving fast'],
    [figure.prone, 'less', 'Lying down'],
  ];
  return states.filter(([is]) => is).map(([, icon, text]) => ({ icon, text }));
}

/** "Stormtrooper 3" is 3, and anyone with a name of their own goes by one word of it. */
function tagOf({ name }: Figure): string {
  const words = name.split(' ');
  const last = words.at(-1) ?? name;
  if (last === 'leader') return 'Leader';
  return [...((/^\d+$|^(Vader|Leia)$/.test(last) ? last : words[0]) ?? name)].slice(0, 9).join('');
}

export function tokensOf(command: Command): Token[] {
  const { game } = command;
  return [...Object.values(game.figures), ...Object.values(game.hidden)]
    .filter(({ status }) => status !== 'fled')
    .sort((a, b) => Number(inPlay(a)) - Number(inPlay(b)))
    .map((figure) => ({
      id: figure.id,
      name: figure.name,
      at: figure.at,
      facing: figure.facing,
      colour: colours[figure.side],
      square: figure.side === 'imperial',
      tag: inPlay(figure) ? tagOf(figure) : undefined,
      badge: statesOf(game, figure).find(({ icon }) => icon !== 'less')?.icon,
      down: figure.prone,
      faint: !inPlay(figure) || figure.id in game.hidden,
      lit: figure.go !== null,
      movable: command.mayMove(figure),
    }));
}

function reachArea({ game, figure, mode, spot }: Command): Area[] {
  if (!inPlay(figure) || phaseOf(game) !== 'fighting' || mode === 'face') return [];
  // A detonator's second circle is where it goes off if it falls short.
  const blasts = [
    ...(spot && mode === 'throw' ? [blastAt(game, spot), shortBlast(game, figure, spot)] : []),
    ...(spot && mode === 'flame' ? [flameToward(game, figure, spot)] : []),
  ];
  const inches =
    mode && { fly: reach.jetPack, leap: figure.rep, throw: reach.throw, flame: reach.flame }[mode];
  const within = inches
    ? { outlines: [disc(figure.at, inches)] }
    : { outlines: [], walk: { from: figure.at, inches: figure.go ? strideOf(figure) : moveOf(figure) } };
  return [
    { ...within, colour: figure.go ? 'var(--good)' : 'var(--edge)' },
    ...blasts.map(({ outline }) => ({ outlines: [outline], colour: 'red' })),
  ];
}

export function areasOf(command: Command): Area[] {
  const { game } = command;
  const places = sideIds.flatMap((side): Area[] => {
    const goal = game.battle.mission?.goals[side].reach;
    const zone = {
      outlines: [zoneOf(game, side)],
      colour: colours[side],
      label: game.battle.mission?.zones ? undefined : sides[side].many,
    };
    return [
      ...(phaseOf(game) === 'mustering' ? [zone] : []),
      ...(goal ? [{ outlines: [goal.outline], colour: 'var(--mixed)', label: goal.name }] : []),
    ];
  });
  const blasts = game.traces
    .filter(({ kind }) => kind === 'blast')
    .map(({ path }) => ({ outlines: [path], colour: 'red' }));
  return [...places, ...blasts, ...reachArea(command)];
}

/** The enemies that it sees, each with its usual shot. In its own go, it can turn to see them all. */
export function sightingsOf(game: Game, figure: Figure): { enemy: Figure; shot: Offer | undefined }[] {
  return enemiesOf(game, figure)
    .filter((enemy) => (figure.go || inFront(figure, enemy.at)) && !whyUnseen(game, figure, enemy))
    .map((enemy) => ({ enemy, shot: shotsAt(game, figure, enemy).find(isOpen) }));
}

export function trailsOf({ game, figure, target }: Command): Trail[] {
  const traces = game.traces.flatMap(({ kind, path }): Trail[] =>
    kind === 'blast' ? [] : [{ path, dashed: kind !== 'hit', tone: kind === 'move' ? undefined : 'bad' }],
  );
  const seen = inPlay(figure) && phaseOf(game) !== 'over' ? sightingsOf(game, figure) : [];
  const lines = seen
    .filter(({ enemy }) => (target ?? enemy.id) === enemy.id)
    .map(({ enemy, shot }): Trail => ({
      path: [figure?.at ?? enemy.at, enemy.at],
      dashed: enemy.id !== target,
      tone: 'mixed',
      label: shot && percent(shot.odds?.through ?? 0),
    }));
  return [...traces, ...lines];
}
