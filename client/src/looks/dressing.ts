import type { ById } from '@cantina/shared/engine/records.ts';
import type { Look, PartsLook } from '@cantina/shared/story/looks/look.ts';
import { lookFor, pickedLook } from '@cantina/shared/table/looks/look-for.ts';
import { keysOf, nameKey, unnumbered, type Thing } from '@cantina/shared/table/looks/state.ts';
import type { TableContext } from '../table/context.svelte.ts';

/** Something whose look can be picked. */
export interface Dressing {
  /** Names the draft of its look. */
  readonly key: string;
  readonly name: string;
  readonly look: Look;
  /** How it looks when nothing is picked. */
  readonly usual: PartsLook;
  readonly picked: boolean;
  /** Everything of this name takes the look. */
  readonly shared: boolean;
  /** The pictures that it may be, by hash. Undefined where only parts will do. */
  readonly pictures: ById<string> | undefined;
  /** Resolves to true when the look was taken. Null takes a pick away. */
  pick(look: Look | null): Promise<boolean> | boolean;
}

type Context = Pick<TableContext, 'view' | 'things' | 'isMc' | 'mayActFor' | 'sendOffered'>;

/** "Trooper 3" is dressed with the other troopers, unless it is alone or has a look to itself. */
function nameFor({ things, view }: Context, { id, name }: Thing): string {
  const sort = unnumbered(name);
  const crowd = Object.values(things).some((other) => other.id !== id && unnumbered(other.name) === sort);
  return crowd && !pickedLook(view.table, nameKey(name)) ? sort : name;
}

/** Nothing, if this viewer may not change its look. */
export function dressingOf(context: Context, thing: Thing | undefined): Dressing | undefined {
  if (!thing || !(thing.hero ? context.mayActFor(thing.id) : context.isMc)) return undefined;
  const { table } = context.view;
  const name = thing.hero ? thing.name : nameFor(context, thing);
  const whose = thing.hero ? { character: thing.id } : { name };
  const [key] = keysOf({ ...thing, name });
  const shown = Object.fromEntries(table.shown.map((hash, at) => [hash, `Picture ${at + 1}`]));
  return {
    key,
    name,
    look: lookFor(table, thing),
    usual: thing.look,
    picked: pickedLook(table, key) !== undefined,
    shared: !thing.hero,
    pictures: context.isMc ? table.pictures : shown,
    pick: (look) => context.sendOffered({ type: 'set-look', ...whose, look }),
  };
}
