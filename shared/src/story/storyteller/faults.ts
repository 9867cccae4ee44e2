import { loosely } from '../../engine/words.ts';
import {
  ownFlags,
  waysOn,
  type Adventure,
  type AdventureScene,
  type Conditional,
} from '../../table/adventure.ts';

/** Something in an adventure that would leave a table stuck, or that can never happen. */
export interface Fault {
  /** From the adventure. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

type Scenes = Pick<Adventure, 'scenes'>;

export function flagsSetIn({ scenes }: Scenes): string[] {
  const all = scenes.flatMap(({ sets, steps = [] }) => [
    sets,
    ...steps.flatMap(({ tries }) => tries.map((each) => each.sets)),
  ]);
  return [...new Set(all.flatMap((flag) => flag || []))];
}

function reachedFrom(adventure: Scenes, start: AdventureScene): Set<AdventureScene> {
  const reached = new Set([start]);
  for (const scene of reached) for (const way of waysOn(adventure, scene)) reached.add(way.scene);
  return reached;
}

/** Whether one of these is open however the flags stand. */
function oneIsOpen(ways: readonly Conditional[]): boolean {
  const plain = (way: Conditional, side: 'if' | 'unless'): string | undefined =>
    way.if && way.unless ? undefined : way[side] && loosely(way[side]);
  return ways.some(
    (way) =>
      (!way.if && !way.unless) ||
      ways.some((other) => plain(way, 'if') && plain(way, 'if') === plain(other, 'unless')),
  );
}

function wayFaults(adventure: Scenes, scene: AdventureScene, reached: ReadonlySet<AdventureScene>): string[] {
  const ways = waysOn(adventure, scene);
  const ends = [...reachedFrom(adventure, scene)].some((each) => waysOn(adventure, each).length === 0);
  if (!reached.has(scene)) return ['cannot be reached: no way leads to it'];
  if (!ends) return ['has no way on to an ending: every way from it leads round in a circle'];
  return ways.length > 0 && !oneIsOpen(ways)
    ? ['may have no way on: each of its ways has a condition. Add one that has none']
    : [];
}

function conditionsIn(scene: AdventureScene): [Fault['path'], Conditional][] {
  const listed = (path: Fault['path'], all: readonly Conditional[] = []): [Fault['path'], Conditional][] =>
    all.map((each, at) => [[...path, at], each]);
  return [
    ...listed(['memories'], scene.memories),
    ...listed(['steps'], scene.steps),
    ...(scene.steps ?? []).flatMap(({ tries }, at) => listed(['steps', at, 'tries'], tries)),
    ...listed(['ways'], scene.ways),
  ];
}

function cueFaults({ title, steps = [], cues }: AdventureScene): Fault[] {
  return steps.flatMap((step, at) =>
    (['opens', 'warning', 'trouble'] as const).flatMap((field) => {
      const label = step[field];
      return label && !cues.some((cue) => loosely(cue.label) === loosely(label))
        ? { path: ['steps', at, field], message: `The scene “${title}” has no cue called “${label}”.` }
        : [];
    }),
  );
}

/** `others` are the adventures beside it, which may set its flags. */
export function faultsIn(adventure: Scenes, others: readonly Scenes[] = []): Fault[] {
  const [first] = adventure.scenes;
  if (!first) return [];
  const reached = reachedFrom(adventure, first);
  const set = new Set(
    [...Object.values(ownFlags), ...[adventure, ...others].flatMap(flagsSetIn)].map(loosely),
  );
  return adventure.scenes.flatMap((scene, at) =>
    [
      ...wayFaults(adventure, scene, reached).map((fault) => ({
        path: ['title'],
        message: `The scene “${scene.title}” ${fault}.`,
      })),
      ...conditionsIn(scene).flatMap(([path, conditions]) =>
        (['if', 'unless'] as const).flatMap((side) => {
          const flag = conditions[side];
          const message = `The scene “${scene.title}” asks about the flag “${flag}”, which is never set.`;
          return flag && !set.has(loosely(flag)) ? { path: [...path, side], message } : [];
        }),
      ),
      ...cueFaults(scene),
    ].map(({ path, message }) => ({ path: ['scenes', at, ...path], message })),
  );
}
