import { mcOnly } from '../../table/guards.ts';
import {
  caughtUp,
  isAlike,
  isNamedAfter,
  mapVersions,
  versionsOf,
  type Versions,
} from '../../table/pack-versions.ts';
import type { Item } from '../../table/packs.ts';
import type { Holder } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import { everyone, type Game, type View } from './game.ts';
import { changeBlock } from './rules/corrections.ts';
import type { Block, TypedBlock } from './schemas.ts';

type Holding = Holder<Game, GameEvent>;

/** A block does not say where it came from. It has the listed name, or else everything but the name. */
function isCopyOf(block: Block, versions: Versions<Block>): boolean {
  return (
    isNamedAfter(block.name, versions) ||
    versions.some((each) => isAlike({ ...each, name: block.name }, block))
  );
}

export function holders({ game }: View, versions: Versions): Holding[] {
  const blocksOf = (kind: string): Versions<Block>[] =>
    versionsOf<Item & TypedBlock>(versions, kind).map((each) =>
      mapVersions(each, ({ id: _, ...block }) => block),
    );
  const [heroes, foes] = [blocksOf('heroes'), blocksOf('foes')];

  function holding(
    { id, block: old }: { id: string; block: Block },
    listed: Versions<Block>[],
    update: (block: Block) => Holding['update'],
  ): Holding[] {
    const original =
      listed.find((each) => isNamedAfter(old.name, each)) ?? listed.find((each) => isCopyOf(old, each));
    // The Dark Side Score is earned in play.
    const block = original && { ...caughtUp(old, original), darkSide: old.darkSide };
    if (!original || !block || isAlike(block, old)) return [];
    return [{ id, name: old.name, things: [original[0].name], update: update(block) }];
  }

  return [
    ...everyone(game)
      .filter(({ fate }) => fate !== 'dead')
      .flatMap((one) =>
        holding(
          one,
          one.seat ? heroes : foes,
          (block) => (tx) => changeBlock(tx, one, { who: one.id, block }),
        ),
      ),
    ...Object.values(game.hidden).flatMap((group) =>
      holding(
        group,
        foes,
        (block) => (tx) => tx.emit({ type: 'group-hidden', group: { ...group, block }, secret: mcOnly }),
      ),
    ),
  ];
}
