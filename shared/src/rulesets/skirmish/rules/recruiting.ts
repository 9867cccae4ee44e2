import type { Id } from '../../../engine/records.ts';
import { refuse, refuseIf } from '../../../engine/refusal.ts';
import { middleOf } from '../../../map/outline.ts';
import { facingTo, type Point } from '../../../map/point.ts';
import { find, requireMc } from '../../../table/guards.ts';
import { requireCommand } from '../characters.ts';
import { phaseOf, zoneOf, type GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { whyNoSetUp } from '../legal.ts';
import { freePlaces, whyNoRecruits } from '../plans.ts';
import { listsAt, named, troopIds, troops, type TroopId } from '../roster.ts';
import { scenarios, type Posting } from '../scenarios.ts';
import type { Build, Figure, Goal, Marks } from '../schemas.ts';
import { sides, type Side } from '../terms.ts';
import { conceal } from './changes.ts';
import { d6 } from './dice.ts';

const unmarked: Marks = {
  status: 'fighting',
  prone: false,
  stunned: false,
  hunkered: false,
  hanging: false,
  locked: false,
  fast: false,
  moved: false,
  empty: [],
  spent: [],
  go: null,
};

function made(tx: GameTransaction, build: Build, at: Point, facing: Point): Figure {
  const lists = listsAt(tx.state.table);
  const { name, side, look, rep, armour, star, jedi } = build;
  const [guns, blade] = [
    build.guns.map((gun) => find(lists.guns, gun, 'gun')),
    find(lists.blades, build.blade, 'weapon'),
  ];
  const [gear, skills] = [[...new Set(build.gear)], [...new Set(build.skills)]];
  return {
    id: tx.newId(),
    name,
    side,
    look,
    rep,
    armour,
    guns,
    blade,
    gear,
    skills,
    star,
    jedi,
    at,
    facing,
    ...unmarked,
  };
}

/** Troops are numbered from 1, and a second of anyone else is "2". */
export function distinct(name: string, taken: Set<string>, numbered: boolean): string {
  let count = 1;
  const called = (): string => (count === 1 && !numbered ? name : `${name} ${count}`);
  while (taken.has(called())) count++;
  const free = called();
  taken.add(free);
  return free;
}

function rolled(troop: TroopId, face: number, gun?: Id): Build {
  const { build, reps } = troops[troop];
  if (gun && !build.guns.includes(gun)) refuseIf('not-allowed', `A ${build.name} does not carry that gun.`);
  return { ...build, rep: reps[face - 1] ?? build.rep, guns: gun ? [gun] : build.guns.slice(0, 1) };
}

function isRank(name: string): boolean {
  return troopIds.some((id) => !id.endsWith('leader') && troops[id].build.name === name);
}

export function setBattle(tx: GameTransaction, { scenario: id }: IntentOf<'set-battle'>): void {
  if (phaseOf(tx.state.game) === 'fighting') refuseIf('not-allowed', 'End this battle first.');
  const {
    ground,
    forces,
    icon: _,
    ...mission
  } = scenarios.find(({ scenario }) => scenario === id) ?? refuse('not-found', 'There is no such scenario.');
  const [faces, taken] = [new Array<number>(), new Set<string>()];
  const enlist = ({ who, at }: Posting): Figure => {
    const troop = troopIds.find((each) => each === who);
    if (troop) faces.push(d6(tx));
    const build = troop ? rolled(troop, faces.at(-1) ?? 1) : find(named, who, 'figure');
    const ahead = mission.zones ? middleOf(mission.zones[sides[build.side].foe]) : at;
    return made(
      tx,
      { ...build, name: distinct(build.name, taken, isRank(build.name)) },
      at,
      facingTo(at, ahead),
    );
  };
  const open = forces.filter(({ hidden }) => !hidden);
  const figures = open.map(enlist);
  const idOf = (who: Id | null): Id | null => figures[open.findIndex((each) => each.who === who)]?.id ?? null;
  const aimed = (goal: Goal): Goal => ({ ...goal, defeat: idOf(goal.defeat) });
  const goals = { imperial: aimed(mission.goals.imperial), rebel: aimed(mission.goals.rebel) };
  tx.emit({ type: 'battle-set', mission: { ...mission, goals } });
  if (!ground) return;
  const { width, depth } = ground;
  const terrain = ground.terrain.map((piece) => ({ id: tx.newId(), ...piece }));
  const objects = ground.objects.map((object) => ({ id: tx.newId(), ...object }));
  tx.emit({ type: 'map.laid', board: { width, depth, picture: null }, terrain, objects });
  tx.emit({ type: 'figures-added', figures, how: 'scenario', faces: [...faces] });
  for (const posting of forces.filter(({ hidden }) => hidden)) conceal(tx, enlist(posting));
}

type Arrival = Pick<IntentOf<'recruit'>, 'at' | 'hidden'>;

function add(
  tx: GameTransaction,
  side: Side,
  builds: readonly Build[],
  { at, hidden }: Arrival,
  faces: number[] = [],
): void {
  const { game } = tx.state;
  requireCommand(tx, side);
  if (hidden) requireMc(tx);
  const referee = tx.actor.role === 'mc';
  refuseIf('not-allowed', whyNoRecruits(game, side, builds.length, referee, hidden));
  // A gap in the ranks or the numbers would give a hidden figure away, so the open ones ignore it.
  const others = hidden ? { ...game.figures, ...game.hidden } : game.figures;
  const places = freePlaces({ ...game, figures: others }, side, builds.length, at);
  const taken = new Set(Object.values(others).map(({ name }) => name));
  const figures = builds.map((build, index) => {
    const place = places[index] ?? refuse('limit', 'There is no room for them there.');
    const name = distinct(build.name, taken, faces.length > 0 && isRank(build.name));
    const figure = made(
      tx,
      { ...build, name },
      place,
      facingTo(place, middleOf(zoneOf(game, sides[side].foe))),
    );
    if (!referee) refuseIf('not-allowed', whyNoSetUp(game, figure, place));
    return figure;
  });
  if (hidden) figures.forEach((figure) => conceal(tx, figure));
  else tx.emit({ type: 'figures-added', figures, how: 'recruited', faces });
}

export function recruit(tx: GameTransaction, intent: IntentOf<'recruit' | 'make-figure'>): void {
  const build =
    'build' in intent ? intent.build : find(listsAt(tx.state.table).figures, intent.listed, 'figure');
  add(tx, build.side, [build], intent);
}

/** A figure of an earlier battle, rested, with the very weapons that it had. */
export function reenlist(tx: GameTransaction, was: Figure): void {
  const { game } = tx.state;
  refuseIf('not-allowed', whyNoRecruits(game, was.side, 1, true));
  const at = freePlaces(game, was.side, 1)[0] ?? refuse('limit', 'There is no room for them there.');
  const facing = facingTo(at, middleOf(zoneOf(game, sides[was.side].foe)));
  const figure = { ...was, ...unmarked, id: tx.newId(), at, facing };
  tx.emit({ type: 'figures-added', figures: [figure], how: 'recruited', faces: [] });
}

export function rollSquad(tx: GameTransaction, intent: IntentOf<'roll-squad'>): void {
  const { leader, build } = troops[intent.troop];
  const faces = tx.dice.roll(intent.count, 6);
  const builds = faces.map((face, index) =>
    rolled(index === 0 && intent.leader && leader ? leader : intent.troop, face, intent.gun),
  );
  add(tx, build.side, builds, intent, faces);
}
