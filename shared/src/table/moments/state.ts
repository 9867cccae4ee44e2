import { drop, keep, nothing, type ById, type Id } from '../../engine/records.ts';
import type { MomentEvent } from './schemas.ts';

/** Somebody's wish that an entry be remembered. The text may be empty. */
export interface Moment {
  readonly entry: Id;
  readonly seat: Id;
  readonly text: string;
  /** The session in which it was caught. */
  readonly session: number;
}

export interface PanelEdit {
  readonly prose?: string;
  /** Applied in order to the words that the panel quotes. An empty `to` leaves them out. */
  readonly quotes?: readonly { readonly from: string; readonly to: string }[];
  /** In or out, whatever the storybook would choose. */
  readonly shown?: boolean;
}

/** What people have said about one session's chapter. */
export interface ChapterEdits {
  readonly title: string | null;
  /** A panel, by the seat that picked it. */
  readonly favourites: ById<Id>;
  readonly panels: ById<PanelEdit>;
  /** The MC's own words, by the id of the panel that they make. */
  readonly added: ById<string>;
  readonly order: readonly Id[];
  /** The MC's lines for the "Previously…" that opens this session, each with the panel that it is said over. */
  readonly previously: readonly { readonly text: string; readonly panel?: Id | undefined }[] | null;
}

/** Undo leaves all of this alone, and none of it travels with a screen. */
export interface Remembering {
  readonly moments: {
    /** By `momentKey`. */
    readonly remembered: ById<Moment>;
    /** By session. */
    readonly chapters: ById<ChapterEdits>;
  };
  /** Moments about secrets, by `momentKey`. Anyone but the MC sees only their own. */
  readonly secretMoments: ById<Moment>;
}

export const nothingRemembered: Remembering = {
  moments: { remembered: nothing, chapters: nothing },
  secretMoments: nothing,
};

const unedited: ChapterEdits = {
  title: null,
  favourites: nothing,
  panels: nothing,
  added: nothing,
  order: [],
  previously: null,
};

export function momentKey({ entry, seat }: Pick<Moment, 'entry' | 'seat'>): string {
  return `${entry} ${seat}`;
}

export function momentOf(table: Remembering, about: Pick<Moment, 'entry' | 'seat'>): Moment | undefined {
  return table.moments.remembered[momentKey(about)] ?? table.secretMoments[momentKey(about)];
}

export function momentsBy(moments: ById<Moment>, seat: Id | null): ById<Moment> {
  return keep(moments, (moment) => moment.seat === seat);
}

export function editsOf({ moments }: Pick<Remembering, 'moments'>, session: number): ChapterEdits {
  return moments.chapters[session] ?? unedited;
}

/** A panel's id is its entry's, alone or with a hyphen and more. */
export function entryOfPanel(panel: Id): Id {
  return panel.replace(/-.*/, '');
}

function changeTo(
  edits: ChapterEdits,
  event: Extract<MomentEvent, { session: number }>,
): Partial<ChapterEdits> {
  switch (event.type) {
    case 'table.favourite-picked': {
      const others = drop(edits.favourites, event.seat);
      return { favourites: event.panel ? { ...others, [event.seat]: event.panel } : others };
    }
    case 'table.panel-edited': {
      const { panel, prose, quotes, shown } = event;
      const old = edits.panels[panel];
      const edit = {
        ...old,
        ...(prose !== undefined && { prose }),
        ...(quotes && { quotes: [...(old?.quotes ?? []), ...quotes] }),
        ...(shown !== undefined && { shown }),
      };
      return { panels: { ...edits.panels, [panel]: edit } };
    }
    case 'table.panel-reset':
      return { panels: drop(edits.panels, event.panel), added: drop(edits.added, event.panel) };
    case 'table.panel-added':
      return { added: { ...edits.added, [event.panel]: event.text } };
    case 'table.panels-ordered':
      return { order: event.panels };
    case 'table.chapter-titled':
      return { title: event.title };
    case 'table.previously-written':
      return { previously: event.lines };
  }
}

export function evolveRemembering(table: Remembering, present: number, event: MomentEvent): Remembering {
  const { moments, secretMoments } = table;
  if ('session' in event) {
    const edits = editsOf(table, event.session);
    const chapters = { ...moments.chapters, [event.session]: { ...edits, ...changeTo(edits, event) } };
    return { moments: { ...moments, chapters }, secretMoments };
  }
  const { entry, seat } = event;
  const key = momentKey(event);
  const changed = (all: ById<Moment>): ById<Moment> =>
    event.type === 'table.forgotten'
      ? drop(all, key)
      : { ...all, [key]: { entry, seat, text: event.text, session: all[key]?.session ?? present } };
  return event.secret
    ? { moments, secretMoments: changed(secretMoments) }
    : { moments: { ...moments, remembered: changed(moments.remembered) }, secretMoments };
}
