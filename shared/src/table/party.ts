import { onlooker } from '../engine/audience.ts';
import type { Id } from '../engine/records.ts';
import { view } from './fold.ts';
import { lookFor } from './looks/look-for.ts';
import type { Look } from './looks/schema.ts';
import type { Projection } from './ruleset.ts';
import type { State } from './state.ts';

/** Enough to know a table again in a list. */
export interface Party {
  readonly name: string;
  readonly ruleset: Id;
  readonly heroes: readonly { readonly name: string; readonly kind: string; readonly look?: Look }[];
}

/** As an onlooker sees it, whoever asks. */
export function partyOf(rules: Projection, state: State): Party {
  const { table, game } = view(rules, state, onlooker);
  const things = rules.things?.(game) ?? [];
  const heroes = rules
    .cast(game)
    .filter(({ retired }) => !retired)
    .map(({ id, name, kind }) => {
      const thing = things.find((each) => each.id === id);
      return { name, kind, ...(thing && { look: lookFor(table, thing) }) };
    });
  return { name: table.name, ruleset: rules.id, heroes };
}
