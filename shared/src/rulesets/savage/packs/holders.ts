import { mcOnly } from '../../../table/guards.ts';
import {
  caughtUp,
  changedNames,
  isAlike,
  isNamedAfter,
  mapVersions,
  renewed,
  type Versions,
} from '../../../table/pack-versions.ts';
import { itemsOf, type Item, type Pack } from '../../../table/packs.ts';
import type { Holder } from '../../../table/ruleset.ts';
import { startOf } from '../building/build.ts';
import { derive, dieOn } from '../building/sheet.ts';
import { contentOf, type Content } from '../content.ts';
import type { GameEvent } from '../events.ts';
import { present, type Figure, type Game, type GameTransaction, type View } from '../game.ts';
import { giftsOf, held } from '../lists/features.ts';
import type { Species } from '../lists/species.ts';
import { change } from '../rules/changes.ts';
import type { Sheet } from '../schemas.ts';
import { isAttribute } from '../terms.ts';
import { mounted, sheetFrom } from './sheets.ts';

type Holding = Holder<Game, GameEvent>;

/** One thing's versions, from each version of the game's lists that has it. */
function across<T>(
  contents: Versions<Content>,
  pick: (content: Content) => T | undefined,
): Versions<T> | undefined {
  const [now, ...earlier] = contents.map(pick);
  return now === undefined ? undefined : [now, ...earlier.filter((each) => each !== undefined)];
}

/** A species gives a name, gifts and starting dice. A die that the player has raised stays. */
function withSpecies(sheet: Sheet, versions: Versions<Species>, content: Content): Sheet {
  const traits = [...new Set(versions.flatMap(({ starts }) => Object.keys(starts)))];
  const gifts = sheet.features.filter(({ kind }) => kind === 'gift').map(({ id }) => id);
  const given = mapVersions(versions, (kin) => ({
    kind: kin.name,
    gifts: [...kin.has],
    dice: Object.fromEntries(traits.map((trait) => [trait, startOf(kin, trait)])),
  }));
  const had = {
    kind: sheet.kind,
    gifts,
    dice: Object.fromEntries(traits.map((trait) => [trait, dieOn(sheet, trait)])),
  };
  const has = caughtUp(had, given);
  const dice = Object.entries(has.dice).map(
    ([trait, die]) => [trait, Math.max(die, startOf(versions[0], trait))] as const,
  );
  const skills = { ...sheet.skills, ...Object.fromEntries(dice.filter(([trait]) => !isAttribute(trait))) };
  const lacking = has.gifts.filter((gift) => !sheet.features.some(({ id }) => id === gift));
  return {
    ...sheet,
    kind: has.kind,
    attributes: { ...sheet.attributes, ...Object.fromEntries(dice.filter(([trait]) => isAttribute(trait))) },
    skills: Object.fromEntries(Object.entries(skills).filter(([, die]) => die > 0)),
    features: [
      ...sheet.features.filter(({ id, kind }) => kind !== 'gift' || has.gifts.includes(id)),
      ...giftsOf(lacking, content.features),
    ],
  };
}

/** The sheet as its species or its stat block would give it now, and what that is called. */
function reborn(
  sheet: Sheet,
  isHero: boolean,
  pack: Pack,
  contents: Versions<Content>,
): [Sheet, string] | undefined {
  for (const { id } of itemsOf<Item>([pack], isHero ? 'species' : 'foes')) {
    const kin = isHero && id === sheet.look ? across(contents, ({ species }) => species[id]) : undefined;
    if (kin) return [withSpecies(sheet, kin, contents[0]), kin[0].name];
    const blocks = isHero ? undefined : across(contents, ({ foes }) => foes[id]);
    if (!blocks || !isNamedAfter(sheet.kind, blocks)) continue;
    // Who shares a card, and who may be aboard, were settled when it arrived.
    const { wild, vehicle } = sheet;
    const sheets = across(contents, (content) => {
      const block = content.foes[id];
      return block && sheetFrom(content, { ...block, wild, vehicle });
    });
    return sheets && [caughtUp(sheet, sheets), blocks[0].name];
  }
  return undefined;
}

function withGear(sheet: Sheet, isHero: boolean, pack: Pack, content: Content): Sheet {
  const from = <T>(kind: string, all: Readonly<Record<string, T>>): T[] =>
    // What a player or a stat block writes for itself has the id `own`.
    itemsOf<Item>([pack], kind).flatMap(({ id }) => (id === 'own' ? [] : (all[id] ?? [])));
  const [edges, weapons] = [from('edges', content.features), from('weapons', content.weapons)];
  return {
    ...sheet,
    features: sheet.features.map((old) => {
      const listing = edges.find(({ id }) => id === old.id);
      return listing ? held(listing, old.kind === 'gift' ? 'gift' : listing.kind) : old;
    }),
    weapons: sheet.weapons.map((old) => {
      const weapon = weapons.find(({ id }) => id === old.id);
      return weapon ? mounted(weapon, { vehicle: sheet.vehicle, builtIn: !isHero && old.weight === 0 }) : old;
    }),
    armour: sheet.armour && (renewed([sheet.armour], from('armour', content.armours))[0] ?? null),
  };
}

/** What was full stays full, and what was spent stays spent. */
function refit(tx: GameTransaction, figure: Figure, sheet: Sheet): void {
  const { id, sheet: old } = figure;
  const left = (had: number | undefined, was: number | undefined, is: number): number =>
    had === undefined || was === undefined ? is : Math.max(0, Math.min(is, had + is - was));
  const isSame = (at: number): boolean => old.weapons[at]?.id === sheet.weapons[at]?.id;
  tx.emit({ type: 'sheet-changed', figure: id, sheet });
  change(tx, id, 'acted', {
    ammo: sheet.weapons.map(({ shots }, at) =>
      isSame(at) ? left(figure.ammo[at], old.weapons[at]?.shots, shots) : shots,
    ),
    broken: figure.broken.filter(isSame),
    shields: sheet.shields.map(({ hits }, at) => left(figure.shields[at], old.shields[at]?.hits, hits)),
    points: left(figure.points, derive(old).points, derive(sheet).points),
  });
}

export function holders({ game }: View, versions: Versions): Holding[] {
  const [pack] = versions;
  const contents = mapVersions(versions, (each) =>
    contentOf({ packs: { [each.id]: each }, secretPacks: {} }),
  );

  function holding(
    { id, name, seat, sheet: old }: Pick<Figure, 'id' | 'name' | 'seat' | 'sheet'>,
    update: (sheet: Sheet) => Holding['update'],
  ): Holding[] {
    const [born = old, origin] = reborn(old, seat !== null, pack, contents) ?? [];
    const sheet = withGear(born, seat !== null, pack, contents[0]);
    const things = [
      ...(origin && !isAlike(born, old) ? [origin] : []),
      ...changedNames(born.features, sheet.features),
      ...changedNames(born.weapons, sheet.weapons),
      ...changedNames(born.armour ? [born.armour] : [], sheet.armour ? [sheet.armour] : []),
    ];
    return things.length > 0 ? [{ id, name, things, update: update(sheet) }] : [];
  }

  return [
    ...present(game).flatMap((figure) => holding(figure, (sheet) => (tx) => refit(tx, figure, sheet))),
    ...Object.values(game.hidden).flatMap((unit) =>
      holding(
        unit,
        (sheet) => (tx) =>
          tx.emit({
            type: 'unit-hidden',
            unit: { ...unit, sheet, points: derive(sheet).points },
            secret: mcOnly,
          }),
      ),
    ),
  ];
}
