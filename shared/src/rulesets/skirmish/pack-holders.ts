import type { ById } from '../../engine/records.ts';
import { byId, itemsOf } from '../../table/packs.ts';
import {
  caughtUp,
  changedNames,
  isAlike,
  isNamedAfter,
  mapVersions,
  versionsOf,
  type Versions,
} from '../../table/pack-versions.ts';
import type { Holder } from '../../table/ruleset.ts';
import type { State } from '../../table/state.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { Listed } from './roster.ts';
import { conceal } from './rules/changes.ts';
import type { Blade, Build, Figure, Gun } from './schemas.ts';
import { most } from './terms.ts';
import { blades, guns } from './weapons.ts';

type Holding = Holder<Game, GameEvent>;

/** A figure never changes sides for a pack. */
function traitsOf({
  name,
  look,
  rep,
  armour,
  guns,
  blade,
  gear,
  skills,
  star,
  jedi,
}: Build): Omit<Build, 'side'> {
  return { name, look, rep, armour, guns, blade, gear, skills, star, jedi };
}

export function holders({ game }: State<Game>, versions: Versions): Holding[] {
  const [pack] = versions;
  const listed = versionsOf<Listed>(versions, 'figures');
  const [packGuns, packBlades] = [byId(itemsOf<Gun>([pack], 'guns')), byId(itemsOf<Blade>([pack], 'blades'))];

  return Object.values({ ...game.figures, ...game.hidden }).flatMap((old): Holding[] => {
    if (old.status !== 'fighting') return [];
    const original = listed.find((each) => isNamedAfter(old.name, each));
    const had = traitsOf({ ...old, guns: old.guns.map(({ id }) => id), blade: old.blade.id });
    const has = original ? caughtUp(had, mapVersions(original, traitsOf)) : had;
    const anyGun: ById<Gun> = { ...guns, ...byId(old.guns), ...packGuns };
    const anyBlade: ById<Blade> = { ...blades, ...byId([old.blade]), ...packBlades };
    const carried = has.guns.flatMap((id) => anyGun[id] ?? []).slice(0, most.guns);
    const figure: Figure = {
      ...old,
      ...has,
      guns: carried,
      blade: anyBlade[has.blade] ?? old.blade,
      empty: old.empty.filter((at) => carried[at]?.id === had.guns[at]),
    };
    const things = [
      ...(original && !isAlike(has, had) ? [original[0].name] : []),
      ...changedNames(old.guns, figure.guns),
      ...changedNames([old.blade], [figure.blade]),
    ];
    const update: Holding['update'] = (tx) =>
      old.id in game.hidden
        ? conceal(tx, figure)
        : tx.emit({ type: 'figures-added', figures: [figure], how: 'updated', faces: [] });
    return things.length > 0 ? [{ id: old.id, name: old.name, things, update }] : [];
  });
}
