import { isRecord, type Id } from '../../engine/records.ts';
import type { Card } from '../../story/book/card.ts';
import type { Adventure, AdventureScene } from '../../table/adventure.ts';
import { playable, withoutDeleted } from '../../table/adventures/playable.ts';
import type { OwnAdventure } from '../../table/adventures/state.ts';
import { cardName } from '../../table/book/names.ts';
import { lookFor } from '../../table/looks/look-for.ts';
import type { Look, PartsLook } from '../../table/looks/schema.ts';
import { nameKey, wordsOf } from '../../table/looks/state.ts';
import { isSecretKind } from '../../table/pack-changes.ts';
import { packsAt, type Item } from '../../table/packs.ts';
import type { Ruleset } from '../../table/ruleset.ts';
import type { Table } from '../../table/state.ts';
import { idFrom } from '../spelling.ts';
import { storedPackText } from '../write-stored.ts';
import type { Extras } from './read.ts';
import { extrasLine } from './split.ts';

/** Every text in a value, or those under one key. */
function textsIn(value: unknown, wanted?: string, key?: string): string[] {
  if (typeof value === 'string') return !wanted || key === wanted ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, wanted, key));
  return isRecord(value) ? Object.entries(value).flatMap(([name, item]) => textsIn(item, wanted, name)) : [];
}

/** With ids that a person can read, and no ways to deleted scenes. */
function forSharing({ version: _, ...adventure }: OwnAdventure): Adventure {
  const ids = new Map<Id, Id>();
  for (const [at, { id, title }] of adventure.scenes.entries()) {
    const plain = idFrom(title);
    const taken = ['crawl', ...ids.values()].includes(plain) || /^scene-\d+$/.test(plain);
    ids.set(id, taken ? `scene-${at + 1}` : plain);
  }
  const scenes = adventure.scenes.map(({ version: _, ...scene }): AdventureScene => {
    const ways = scene.ways?.flatMap((way) => [ids.get(way.to) ?? []].flat().map((to) => ({ ...way, to })));
    return { ...scene, id: ids.get(scene.id) ?? scene.id, ways };
  });
  return { ...adventure, id: idFrom(adventure.title), scenes };
}

/** The cards whose names are anywhere in its words or cues, and the open threads that hang on them. */
function cardsIn({ title, pitch, crawl, scenes }: Adventure, book: readonly Card[]): Card[] {
  const words = scenes.map(({ id: _, backdrop: __, mood: ___, ways, cues, ...scene }) => [
    scene,
    textsIn(ways, 'label'),
    ['label', 'name', 'text'].map((key) => textsIn(cues, key)),
  ]);
  const all = ` ${textsIn([title, pitch, crawl, words])
    .map((text) => wordsOf(text).join(' '))
    .join(' | ')} `;
  const isNamed = ({ name }: Card): boolean =>
    ['', 's'].some((end) => all.includes(` ${nameKey(name).slice('name:'.length)}${end} `));
  const named = book.filter((card) => card.kind !== 'thread' && isNamed(card));
  return [...named, ...book.filter(({ about, done }) => !done && named.some(({ id }) => id === about))];
}

/** A foe that a cue names may have a look and no card. */
function looksIn(table: Table, { scenes }: Adventure, cards: readonly Card[]): Extras['looks'] {
  const none: PartsLook = { body: 'blob' };
  const cued = textsIn(
    scenes.map(({ cues }) => cues),
    'name',
  ).map((name) => ({ name, look: lookFor(table, { id: '', name, look: none }) }));
  const isKept = (look: Look): boolean =>
    look !== none && (!('picture' in look) || look.picture in table.pictures);
  const all = [...cued, ...cards].flatMap(({ name, look }) => (look && isKept(look) ? { name, look } : []));
  return [...new Map(all.map((each) => [nameKey(each.name), each])).values()];
}

/** The foes and moves from packs that its cues name, and whatever those name in turn. */
function borrowedBy(rules: Ruleset, table: Table, { scenes }: Adventure): Record<string, Item[]> {
  const shelf = packsAt(table)
    .flatMap(({ content }) => Object.entries(content))
    .flatMap(([kind, items]) => (rules.packs?.kinds[kind] ? items.map((item) => ({ kind, item })) : []));
  const cued = textsIn(scenes.flatMap(({ cues }) => cues.map(({ intent }) => intent)));
  const needed = new Set(
    shelf.filter(({ kind, item }) => isSecretKind(rules, kind) && cued.includes(item.id)),
  );
  for (const { item } of needed) {
    const named = textsIn(item);
    shelf
      .filter((other) => other.item.id !== item.id && named.includes(other.item.id))
      .forEach((other) => needed.add(other));
  }
  const content: Record<string, Item[]> = {};
  for (const { kind, item } of needed) (content[kind] ??= []).push(item);
  return content;
}

export interface Packed {
  readonly pack: string;
  readonly extras: Omit<Extras, 'pictures'>;
  /** The hashes of the pictures that it needs. */
  readonly pictures: readonly string[];
}

export function packAdventure(
  rules: Ruleset,
  table: Table,
  book: readonly Card[],
  own: OwnAdventure,
): Packed {
  const adventure = forSharing(playable(table.pictures, own));
  const named = cardsIn(adventure, book);
  const cards = named.map(({ kind, name, line, secret, foe, backdrop, mood, about }) => {
    const on = named.find(({ id }) => id === about);
    return {
      kind,
      name,
      line,
      secret,
      foe,
      backdrop,
      mood: withoutDeleted(table.pictures, mood),
      ...(on && { about: { kind: on.kind, name: on.name } }),
    };
  });
  const extras = {
    cards: [...new Map(cards.map((card) => [cardName(card), card])).values()],
    looks: looksIn(table, adventure, named),
    backdrops: adventure.scenes.flatMap(({ id, mood }) =>
      mood?.picture ? { scene: id, picture: mood.picture } : [],
    ),
  };
  const scenes = adventure.scenes.map(({ mood: { picture: _, ...mood } = {}, ...scene }) =>
    Object.values(mood).some(Boolean) ? { ...scene, mood } : scene,
  );
  const bare: Adventure = { ...adventure, scenes };
  const content = { ...borrowedBy(rules, table, adventure), adventures: [bare] };
  return {
    pack: storedPackText(rules, { id: adventure.id, name: adventure.title, by: '', about: '', content }),
    extras,
    pictures: [...new Set(textsIn([adventure, extras], 'picture'))],
  };
}

export function adventureFileText({ pack, extras }: Packed, pictures: Extras['pictures']): string {
  return `${pack.trimEnd()}\n${extrasLine}\n${JSON.stringify({ ...extras, pictures }, null, 1)}\n`;
}
