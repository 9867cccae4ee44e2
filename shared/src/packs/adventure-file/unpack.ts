import type { Event, Intent } from '../../engine/entry.ts';
import { refuse } from '../../engine/refusal.ts';
import type { AdventuresAdded } from '../../protocol/messages.ts';
import type { Adventure } from '../../table/adventure.ts';
import { copyOf, unusedTitle } from '../../table/adventures/copy.ts';
import { cardName } from '../../table/book/names.ts';
import { byName } from '../../table/book/words.ts';
import { decide, type Context } from '../../table/decide.ts';
import { evolve } from '../../table/fold.ts';
import { pickedLook } from '../../table/looks/look-for.ts';
import { nameKey, type StatedLook } from '../../table/looks/state.ts';
import { packAdded } from '../../table/pack-changes.ts';
import { itemsOf, packsAt, type Pack } from '../../table/packs.ts';
import { pictureAdded } from '../../table/pictures/album.ts';
import type { Ruleset } from '../../table/ruleset.ts';
import type { State, Table } from '../../table/state.ts';
import type { Extras } from './read.ts';

/** What the pack holds beside its adventures and looks, and the table lacks. */
function restOf(table: Table, { content }: Pack): Pack['content'] {
  const lists = Object.entries(content)
    .filter(([kind]) => kind !== 'adventures' && kind !== 'looks')
    .map(([kind, items]) => {
      const there = itemsOf(packsAt(table), kind);
      return [kind, items.filter(({ id }) => !there.some((other) => other.id === id))] as const;
    });
  return Object.fromEntries(lists.filter(([, items]) => items.length > 0));
}

function withBackdrops(adventure: Adventure, { backdrops }: Extras): Adventure {
  const scenes = adventure.scenes.map((scene) => {
    const picture = backdrops.find((each) => each.scene === scene.id)?.picture;
    return picture ? { ...scene, mood: { ...scene.mood, picture } } : scene;
  });
  return { ...adventure, scenes };
}

/**
 * The one entry that makes a file's adventures the MC's own, by the same rules as if they had typed it all.
 * A card or a look that the table has already stays as it is.
 */
export function unpack(
  rules: Ruleset,
  before: State,
  { pack, extras }: { readonly pack: Pack; readonly extras: Extras },
  context: Context,
): { readonly events: readonly Event[]; readonly added: AdventuresAdded } {
  const adventures = itemsOf<Adventure>([pack], 'adventures');
  if (adventures.length === 0) refuse('bad-pack', 'That pack holds no adventure. Add it under Packs.');
  let state = before;
  const events: Event[] = [];
  const record = (event: Event): void => {
    state = evolve(rules, state, event);
    events.push(event);
  };
  const act = (intent: Intent): void => {
    const decision = decide(rules, state, intent, context);
    if (decision.kind === 'events') decision.events.forEach(record);
  };
  const cardOf = (card: Parameters<typeof cardName>[0]): string | undefined =>
    byName(state.table.book.secretCards).get(cardName(card))?.id;

  const pictures = extras.pictures.filter(({ picture }) => !(picture in state.table.pictures));
  for (const { picture, name } of pictures) record(pictureAdded(state.table, picture, name));

  const stated = itemsOf<StatedLook>([pack], 'looks').map(({ id: _, name, ...look }) => ({ name, look }));
  for (const { name, look } of [...extras.looks, ...stated]) {
    const met = (['person', 'thing'] as const).some((kind) =>
      context.memory().named(cardName({ kind, name })),
    );
    if (!met && !pickedLook(state.table, nameKey(name))) act({ type: 'set-look', name, look });
  }

  let cards = 0;
  for (const { about, ...card } of extras.cards) {
    if (cardOf(card)) continue;
    act({ type: 'write-card', ...card, about: about && cardOf(about) });
    cards++;
  }

  const content = restOf(state.table, pack);
  if (Object.keys(content).length > 0)
    packAdded(rules, state.table, { ...pack, id: context.newId(), content }).forEach(record);

  const own = adventures.map((adventure) => {
    const [id, title] = [
      context.newId(),
      unusedTitle(adventure.title, Object.values(state.table.adventures)),
    ];
    copyOf({ ...withBackdrops(adventure, extras), title }, id).forEach(act);
    return { id, title };
  });
  return { events, added: { adventures: own, cards, pictures: pictures.length } };
}
