import type { Viewer } from '../engine/audience.ts';
import { isRestoration, type Entry, type Event } from '../engine/entry.ts';
import { nothing } from '../engine/records.ts';
import { remembered } from '../engine/remembered.ts';
import { noWords, publicWords } from './book/words.ts';
import { countRolls, emptyStory, emptyTable, evolveStory, evolveTable } from './evolve.ts';
import { momentsBy, nothingRemembered } from './moments/state.ts';
import type { Projection } from './ruleset.ts';
import { isStoryEvent, isTableEvent, type State, type Story, type Table } from './state.ts';
import { handedInBy } from './pictures/album.ts';
import { heroNotesOf } from './things/state.ts';

export function initialState<Game>(projection: Projection<Game>): State<Game> {
  return { table: emptyTable, story: emptyStory, game: projection.initial };
}

/** `past` is the state at the entry that an undo points at. */
export function evolve<Game>(
  projection: Projection<Game>,
  state: State<Game>,
  event: Event,
  past?: State<Game>,
): State<Game> {
  const { table, story, game } = state;
  if (isRestoration(event)) {
    if (!past) throw new Error('it undoes to an entry that is not in the log');
    return { table, story: past.story, game: past.game };
  }
  if (isTableEvent(event)) {
    const counted = event.type === 'table.dice-drawn' ? event.counted : undefined;
    return { table: evolveTable(table, event), story: counted ? countRolls(story, counted) : story, game };
  }
  if (isStoryEvent(event)) return { table, story: evolveStory(story, event), game };
  return { table, story, game: projection.evolve(game, event) };
}

/** An entry with the state before each of its events, which is what narration reads. */
export interface Step<Game = unknown> {
  readonly entry: Entry;
  readonly before: readonly State<Game>[];
  readonly after: State<Game>;
}

export function step<Game>(
  projection: Projection<Game>,
  state: State<Game>,
  entry: Entry,
  past?: State<Game>,
): Step<Game> {
  const before: State<Game>[] = [];
  let after = state;
  for (const event of entry.events) {
    before.push(after);
    after = evolve(projection, after, event, past);
  }
  return { entry, before, after };
}

const publicTable = remembered((table: Table): Table => ({
  name: table.name,
  ruleset: table.ruleset,
  settings: table.settings,
  seats: table.seats,
  formerNames: table.formerNames,
  session: table.session,
  paused: table.paused,
  spotlight: table.spotlight,
  sittingOut: table.sittingOut,
  picture: table.picture,
  blank: table.blank,
  strokes: table.strokes,
  faces: table.faces,
  shown: table.shown,
  handedIn: nothing,
  heroNotes: nothing,
  packs: table.packs,
  looks: table.looks,
  book: publicWords(table.book),
  moments: table.moments,
  secretMoments: nothing,
  secretLooks: nothing,
  secretPacks: nothing,
  knocks: nothing,
  notes: nothing,
  prepared: nothing,
  adventures: nothing,
  bin: nothing,
  pictures: nothing,
  keptDice: nothing,
  ...(table.owner && { owner: table.owner }),
}));

/** Viewers who know no more than each other get the very same object. */
export function tableFor(table: Table, viewer: Viewer): Table {
  if (viewer.role === 'mc') return table;
  const own = {
    handedIn: handedInBy(table, viewer.seat),
    heroNotes: heroNotesOf(table.heroNotes, viewer.seat),
    secretMoments: momentsBy(table.secretMoments, viewer.seat),
    knocks: viewer.seat === table.owner ? table.knocks : nothing,
  };
  const hasOwn = Object.values(own).some((record) => Object.keys(record).length > 0);
  return hasOwn ? { ...publicTable(table), ...own } : publicTable(table);
}

const revealedStory = remembered(({ rolls: _, ...story }: Story): Story => story);
const publicStory = remembered(({ rolls: _, plot: __, ...story }: Story): Story => story);

function storyFor(story: Story, { role, revealed }: Viewer): Story {
  return role === 'mc' ? story : revealed ? revealedStory(story) : publicStory(story);
}

export function view<Game>(projection: Projection<Game>, state: State<Game>, viewer: Viewer): State<Game> {
  return {
    table: tableFor(state.table, viewer),
    story: storyFor(state.story, viewer),
    game: projection.view(state.game, viewer),
  };
}

const withoutBook = remembered((table: Table): Table => ({
  ...table,
  book: noWords,
  formerNames: nothing,
  ...nothingRemembered,
}));

/** A view as it is sent. The book and the moments stay behind, so that their size costs play nothing. */
export function screenView<Game>(
  projection: Projection<Game>,
  state: State<Game>,
  viewer: Viewer,
): State<Game> {
  const seen = view(projection, state, viewer);
  return { ...seen, table: withoutBook(seen.table) };
}
