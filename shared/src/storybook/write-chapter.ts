import type { Id } from '../engine/records.ts';
import { capital, listed } from '../engine/words.ts';
import { edited } from '../table/moments/edited.ts';
import { editsOf, entryOfPanel, type Moment } from '../table/moments/state.ts';
import type { State } from '../table/state.ts';
import type { Chapter, ChapterHero, Panel } from './chapter.ts';
import { choose } from './choose.ts';
import { isDecided } from './common.ts';
import { kindOf, leadOf, opensScene, quotesOf, worthOf, type Draft } from './draft.ts';
import { asDrawn, illustrate } from './illustrate.ts';
import type { Notebook } from './notebook.ts';
import { theMc } from './phrases.ts';
import { proseOf, Variety } from './prose.ts';

const mostLeftOut = 60;

/** A panel before it is drawn. */
interface Written extends Omit<Panel, 'before' | 'after' | 'lines'> {
  readonly draft: Draft;
  /** What settles the high point. */
  readonly height: number;
}

/** What a seat is called in the book: by its hero or its side, and never by a person's name. */
function speakerIn(
  { projection, telling, today, counts }: Notebook,
  { game }: State,
  heroes: readonly ChapterHero[],
) {
  const cast = projection.cast(game).filter(({ id }) => heroes.some((hero) => hero.id === id));
  const parties = telling.parties?.(game, counts);
  return (seat: Id, about?: Id): string => {
    const own =
      parties?.filter(({ seats }) => seats.includes(seat)) ?? cast.filter((hero) => hero.seat === seat);
    if (today.seats[seat]?.role === 'mc' && (own.length === 0 || !parties)) return theMc;
    return (own.find(({ id }) => id === about) ?? own.at(-1))?.name ?? 'A friend';
  };
}

function numbersIn({ counts, company, temptations }: Notebook): Chapter['numbers'] {
  const ended = (ending: string): number =>
    temptations.told().filter((each) => each.ending === ending).length;
  return Object.entries({
    ...counts,
    ...company.downfalls(),
    'Treasures found': company.treasuresFound,
    'Temptations resisted': ended('resisted'),
    'Temptations given in to': ended('gave-in'),
  }).flatMap(([label, count]) => (count > 0 ? { label, count } : []));
}

/** Scenery and disasters are no high point, unless somebody says so. */
function gloryOf(draft: Draft, find: (who: Id | undefined) => Id | undefined): number {
  const { setback, who, whom, kind } = leadOf(draft) ?? {};
  const sore = kind === 'hard-move' || (who && !find(who) ? find(whom) : setback);
  const plain = opensScene(draft) || kind === 'finale' || kind === 'entrance';
  return sore || plain ? 0 : worthOf(draft) + Number(quotesOf(draft).length > 0) / 2;
}

function endingOf({ endings: { fight, finale }, telling }: Notebook, last: State): string | undefined {
  const unfinished = telling.unfinished?.(last);
  if (!finale) return unfinished ?? fight;
  // After the finale, a fight is worth a word only if somebody won it.
  return [unfinished ?? fight, finale]
    .filter((words) => words === finale || (words && isDecided(words)))
    .join(' ');
}

function titleOf(panels: readonly Written[], high: Written | undefined, session: number): string {
  const crawl = panels.find(({ kind }) => kind === 'crawl')?.title;
  const scene = high?.draft.after.story.scene?.title ?? panels.find(({ kind }) => kind === 'scene')?.title;
  return crawl ?? scene ?? (session === 1 ? 'How it began' : 'The story goes on');
}

function settingOut(heroes: readonly ChapterHero[], session: number): string {
  const names = listed(heroes.map(({ name }) => name.replace(/^The /, 'the ')));
  return session === 1 ? `This is the story of ${names}.` : `The story of ${names} went on.`;
}

/** The chapter of a session that has been read to its end, if anything happened in it. */
export function writeChapter(notebook: Notebook, editing = false): Chapter | undefined {
  const { company, telling, session, today, dates, drafts } = notebook;
  const last = notebook.sight?.view ?? drafts.at(-1)?.after;
  if (!last || !dates || drafts.length === 0) return undefined;
  const table = asDrawn(notebook.table ?? today, today);
  const end = { ...last, table };
  const edits = editsOf(today, session);
  const heroes = company.heroes(end);
  const speaker = speakerIn(notebook, end, heroes);
  const find = company.heroFinder(end);
  const heroOf = ({ told }: Draft): Id | undefined =>
    [...told.map(({ who }) => who), ...told.map(({ whom }) => whom)].map(find).find(Boolean);

  const caught = new Map<Id, Moment[]>();
  for (const moment of Object.values(today.moments.remembered))
    caught.set(moment.entry, [...(caught.get(moment.entry) ?? []), moment]);
  const momentsOn = ({ entries, beside }: Draft): Moment[] =>
    beside ? [] : entries.flatMap((entry) => caught.get(entry) ?? []);
  const picked = choose(drafts, {
    heroes: heroes.map(({ id }) => id),
    heroOf: (draft) => (opensScene(draft) ? undefined : heroOf(draft)),
    isCaught: (draft) => momentsOn(draft).length > 0,
  });

  const [first, second] = drafts.filter((draft) => picked.has(draft));
  // A session that opens on a scene of its own needs no other opening.
  if (first && first === notebook.opening && second && opensScene(second) && momentsOn(first).length === 0)
    picked.delete(first);
  const opener = drafts.find((draft) => picked.has(draft));

  const variety = new Variety();
  const written = (draft: Draft): Written[] => {
    const { entries, told, picture } = draft;
    const [entry] = entries;
    const id = draft.beside ? `${entry}-picture` : entry;
    const moments = momentsOn(draft);
    const who = opensScene(draft) ? undefined : heroOf(draft);
    const usual = kindOf(draft);
    const kind =
      moments.length > 0 && ['deed', 'entrance', 'treasure'].includes(usual) ? 'remembered' : usual;
    const words = moments.flatMap(({ seat, text }) => (text ? { by: speaker(seat, who), text } : []));
    const quotes = opensScene(draft) ? [...quotesOf(draft), ...words] : [...words, ...quotesOf(draft)];
    const catchers = capital(listed([...new Set(moments.map(({ seat }) => speaker(seat, who)))]));
    const title = told.find((each) => each.kind === usual)?.title;
    const opening = draft === opener && opensScene(draft) && heroes.length > 0;
    const prose =
      `${opening ? settingOut(heroes, session) : ''} ${proseOf(told, picked.has(draft) ? variety : new Variety())}`.trim();
    const bare = !prose && !title && quotes.length === 0 && catchers;
    const fans = (panel: Id): string[] => [
      ...new Set(
        Object.entries(edits.favourites).flatMap(([seat, each]) => (each === panel ? speaker(seat) : [])),
      ),
    ];
    const own = Math.min(10, worthOf(draft));
    const worth = moments.length > 0 ? (words.length > 0 ? 10 : Math.max(9, own)) : own;
    const panel: Written = {
      id,
      entry,
      entries,
      kind,
      title,
      quotes,
      prose: bare ? `${catchers} wanted to remember this moment.` : prose,
      picture,
      who,
      favouriteOf: fans(id),
      worth: Math.max(1, Math.floor(worth)),
      draft,
      height: gloryOf(draft, find) + 10 * (moments.length + fans(id).length),
    };
    const added = Object.entries(edits.added).filter(
      ([each]) => !draft.beside && entries.includes(entryOfPanel(each)),
    );
    return [
      panel,
      ...added.map(([each, text]): Written => {
        const still: Draft = { ...draft, before: draft.after, lines: [] };
        const shared = { entry, entries: [entry], quotes: [], draft: still, height: 10 * fans(each).length };
        return { ...shared, id: each, kind: 'added', prose: text, favouriteOf: fans(each), worth: 8 };
      }),
    ];
  };
  const { panels, leftOut } = edited(drafts.flatMap(written), ({ draft }) => picked.has(draft), edits);

  const drawn = ({ draft, height: _, ...panel }: Written): Panel => ({
    ...panel,
    ...illustrate(telling.stage, draft, table),
  });
  const [high] = panels
    .filter(({ height }) => height > 0)
    .reverse()
    .sort((a, b) => b.height - a.height);
  const hidden = (panel: Written): number => (panel.id in edits.panels ? 100 : 0) + worthOf(panel.draft);
  const offered = new Set(
    leftOut
      .toSorted((a, b) => hidden(b) - hidden(a))
      .slice(0, mostLeftOut + Object.keys(edits.panels).length),
  );
  return {
    session,
    title: edits.title ?? titleOf(panels, high, session),
    dates,
    heroes,
    panels: panels.map(drawn),
    highPoint: high?.id,
    ...(editing && { leftOut: leftOut.filter((panel) => offered.has(panel)).map(drawn) }),
    met: company.met(end),
    found: company.found(end),
    temptations: notebook.temptations.told(),
    ending: endingOf(notebook, last),
    numbers: numbersIn(notebook),
  };
}
