import type { Id } from '../../engine/records.ts';
import { oneLine } from '../../engine/words.ts';
import type { ChapterEdits, PanelEdit } from './state.ts';

interface Editable {
  readonly id: Id;
  readonly prose: string;
  readonly quotes: readonly { readonly text: string }[];
}

function reworded<Panel extends Editable>(panel: Panel, edit: PanelEdit | undefined): Panel {
  if (!edit) return panel;
  const requoted = (said: string): string =>
    (edit.quotes ?? []).reduce((text, { from, to }) => (oneLine(text) === oneLine(from) ? to : text), said);
  const quotes = panel.quotes.map((quote) => ({ ...quote, text: requoted(quote.text) }));
  return { ...panel, prose: edit.prose ?? panel.prose, quotes: quotes.filter(({ text }) => text) };
}

/** A panel that the order does not name follows the one that came before it in play. Later play comes last. */
function ordered<Panel extends Editable>(panels: readonly Panel[], order: readonly Id[]): Panel[] {
  const places = new Map(order.map((id, place) => [id, place]));
  const lastNamed = panels.findLastIndex(({ id }) => places.has(id));
  let place = -1;
  return panels
    .map((panel, at) => {
      place = at > lastNamed ? order.length : (places.get(panel.id) ?? place);
      return { panel, place };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ panel }) => panel);
}

/**
 * A chapter as the MC wants it. `all` is every panel that the session could have, in the order of play, and
 * `isPicked` says which of them the storybook would choose. A favourite is in, unless the MC has hidden it.
 */
export function edited<Panel extends Editable>(
  all: readonly Panel[],
  isPicked: (panel: Panel) => boolean,
  edits: ChapterEdits,
): { panels: Panel[]; leftOut: Panel[] } {
  const favourites = Object.values(edits.favourites);
  const isIn = (panel: Panel): boolean =>
    edits.panels[panel.id]?.shown ??
    (panel.id in edits.added || favourites.includes(panel.id) || isPicked(panel));
  const told = (panel: Panel): Panel => reworded(panel, edits.panels[panel.id]);
  return {
    panels: ordered(all.filter(isIn), edits.order).map(told),
    leftOut: all.filter((panel) => !isIn(panel)).map(told),
  };
}
