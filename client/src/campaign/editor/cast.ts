import { lookOf, type Look } from '@cantina/shared/story/looks/look.ts';
import type { Card } from '@cantina/shared/story/book/card.ts';
import type { Actor } from '@cantina/shared/story/stage/still.ts';
import type { Cue } from '@cantina/shared/table/adventure.ts';
import { cardName } from '@cantina/shared/table/book/names.ts';
import { lookFor } from '@cantina/shared/table/looks/look-for.ts';
import type { Table } from '@cantina/shared/table/state.ts';

/** How whoever or whatever a cue brings will look, if it brings one by name. */
export function lookIn(table: Table, cards: readonly Card[], { kind, intent }: Cue): Look | undefined {
  const { name, type, nature = '' } = intent;
  if (typeof name !== 'string' || type === 'add-clock') return undefined;
  const is =
    kind === 'treasure' ? 'thing' : type === 'add-ship' || intent.kind === 'ship' ? 'ship' : 'person';
  const card = cards.find((each) => cardName(each) === cardName({ kind: is, name }));
  return (
    card?.look ?? lookFor(table, { id: '', name, look: lookOf(name, is === 'person' ? String(nature) : is) })
  );
}

/** Those who are there when the scene opens. */
export function castOf(table: Table, cards: readonly Card[], cues: readonly Cue[]): Actor[] {
  return cues.flatMap((cue, at): Actor | [] => {
    const { name, count, foe, type, rank } = cue.intent;
    const look = cue.kind === 'place' ? lookIn(table, cards, cue) : undefined;
    if (!look) return [];
    const side = foe === true || (type === 'add-threat' && rank !== 'npc') ? 'foe' : 'friend';
    return { id: `cue-${at}`, name: String(name), side, look, count: Number(count) || 1, marks: [] };
  });
}
