import { isRecord } from '@cantina/shared/engine/records.ts';
import { lookOf } from '@cantina/shared/story/looks/look.ts';
import { partsLook } from '@cantina/shared/table/looks/schema.ts';
import { bound, type Bound } from '../forms/bound.ts';
import * as ask from '../forms/fields.ts';

/** A look in a pack is a name and the picker. Until something is picked, its parts follow the name. */
export function lookFields(tag: string, { value, set }: Bound<unknown>): ask.Fields {
  const { id, name: typed, ...written } = isRecord(value) ? value : {};
  const name = String(typed ?? '');
  const usual = lookOf(name);
  const stated = partsLook.safeParse(written).data;
  const blank = name === '' && Object.keys(written).length === 1;
  const look = stated && !blank && !isAlike(stated, usual) ? stated : undefined;
  const write = (name: string, parts: object): boolean => {
    set({ ...(id !== undefined && { id }), name, ...JSON.parse(JSON.stringify(parts)) });
    return true;
  };
  return [
    ask.text(
      'Who or what looks like this?',
      bound(name, (next) => write(next, look ?? lookOf(next))),
    ),
    ask.look({
      key: `pack.${tag}`,
      name,
      look: look ?? usual,
      usual,
      picked: look !== undefined,
      shared: true,
      pictures: undefined,
      pick: (next) => write(name, next ?? usual),
    }),
  ];
}

function isAlike(one: object, other: object): boolean {
  const [a, b] = [one, other].map((look) => JSON.stringify(look, Object.keys(look).sort()));
  return a === b;
}
