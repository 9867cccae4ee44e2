import { onlooker } from '../engine/audience.ts';
import { isPermanent, isUndoable, type Event } from '../engine/entry.ts';
import type { Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { Role } from '../story/stage/still.ts';
import { initialState, view, type Step } from '../table/fold.ts';
import { eventsOfType } from '../table/guards.ts';
import { wordsOf } from '../table/looks/state.ts';
import { editsOf, entryOfPanel } from '../table/moments/state.ts';
import { feedItem } from '../table/narrate.ts';
import type { Projection, Waiting } from '../table/ruleset.ts';
import { isStoryEvent, teller, type State, type Table } from '../table/state.ts';
import { tellArrival, tellBeat, tellStory } from './common.ts';
import { Company } from './company.ts';
import { kindOf, opensScene, quotesOf, worthOf, type Draft } from './draft.ts';
import { the, theMc } from './phrases.ts';
import type { Telling, Told } from './telling.ts';
import { Temptations } from './temptations.ts';

/** So that neither a panel nor the notebook grows with a session that never stops. */
const most = { drafts: 400, entries: 12, events: 80 };

/** What an open prompt follows from. */
interface Thread {
  readonly draft: Draft;
  readonly events: readonly Event[];
}

interface Sight {
  readonly view: State;
  readonly roles: readonly Role[];
  readonly waiting: readonly Waiting[];
}

/** Reads one session an entry at a time, as an onlooker, and keeps what its chapter could tell. */
export class Notebook {
  readonly company: Company;
  readonly temptations = new Temptations();
  readonly counts: Record<string, number> = {};
  /** How the last fight ended, and the adventure, unless the story has gone on. */
  readonly endings: { fight?: string | undefined; finale?: string | undefined } = {};
  /** The session's first entry. It sets the stage if the session opens in the middle of a scene. */
  opening: Draft | undefined;
  dates: { from: number; to: number } | undefined;
  /** The table as the session left it. */
  table: Table | undefined;
  /** The story as it last stood. */
  sight: Sight | undefined;
  private readonly kept = new Set<Draft>();
  private readonly threads = new Map<Id, Thread>();
  private readonly pictures = new Set<string>();
  /** The entries that people have caught, picked or edited. */
  private readonly wanted: ReadonlySet<Id>;
  private recent: Draft[] = [];
  private count = 0;

  /** `today` is the table as it stands now, for what people have said or deleted since. */
  constructor(
    readonly projection: Projection,
    readonly telling: Telling,
    readonly session: number,
    readonly today: Table,
  ) {
    this.company = new Company(projection, telling, this.counts);
    const { favourites, panels, added } = editsOf(today, session);
    this.wanted = new Set([
      ...Object.values(today.moments.remembered).map(({ entry }) => entry),
      ...[...Object.values(favourites), ...Object.keys({ ...panels, ...added })].map(entryOfPanel),
    ]);
  }

  get drafts(): Draft[] {
    return [...this.kept].sort((a, b) => a.place - b.place);
  }

  /** `stands` is false for an entry that has been undone. */
  read(taken: Step, stands: boolean): void {
    const { entry, after } = taken;
    const events = entry.events.filter(({ secret }) => !secret);
    this.table = after.table;
    if (events.length === 0) return;
    this.count++;
    const story = isUndoable({ ...entry, events });
    if (story && !stands) return;
    if (story) this.readStory(taken);
    // What stands outside undo is drawn on the story as it last stood, never on what was taken back.
    const seen = this.sight?.view ?? initialState(this.projection);
    const draft = this.fresh(entry.id, seen, seen);
    this.opening ??= draft;
    for (const { picture } of eventsOfType(events, 'table.picture-shown')) {
      if (!picture || this.pictures.has(picture) || !this.today.shown.includes(picture)) continue;
      this.pictures.add(picture);
      draft.picture = picture;
      draft.told.push({ kind: 'picture', sort: 'picture', words: pictureWords, worth: 7.5 });
    }
    if (story && !draft.picture) return;
    draft.beside = story;
    if (this.keep(draft) && (draft.picture ?? !this.dates)) this.mark(entry.at);
  }

  private look(state: State): Sight {
    const seen = view(this.projection, state, onlooker);
    return { view: seen, roles: this.telling.stage.roles(seen), waiting: this.projection.waiting(seen) };
  }

  private readStory(taken: Step): void {
    const { entry, before, after } = taken;
    const was = this.sight ?? this.look(before[0] ?? after);
    const now = this.look(after);
    const lines = feedItem(this.projection, taken, onlooker)?.lines.filter(({ firm }) => !firm) ?? [];
    const isOpen = (sight: Sight, prompt: Id): boolean =>
      sight.waiting.some((each) => each.prompt === prompt);
    const answered = was.waiting.filter(({ prompt }) => !isOpen(now, prompt));
    const [thread] = answered.flatMap(({ prompt }) => this.threads.get(prompt) ?? []);
    const earlier = [...(thread?.events ?? [])];
    const nameOf = (who: Id): string => this.nameOf(who, now, was);

    const [events, arrivals] = [this.tellEvents(taken, earlier), this.tellArrivals(was, now, lines)];
    const entersFirst = lines.find(({ beat }) => beat)?.beat?.kind === 'enter';
    const told = [
      ...this.temptations.read(was.waiting, now.waiting, lines, nameOf),
      ...(entersFirst ? [...arrivals, ...events] : [...events, ...arrivals]),
      ...lines.flatMap(({ beat }) => {
        const each = beat && tellBeat(beat, nameOf);
        // A game may have told of a treasure in its own words.
        const twice = beat?.kind === 'treasure' && events.some(({ kind }) => kind === 'treasure');
        return each && !twice ? { sort: beat.kind, ...each } : [];
      }),
    ];
    if (this.opening?.told.length === 0 && told.length > 0) this.open(was);
    if (!this.sight) this.begin(was);
    this.company.see(now.roles, now.view);
    this.company.follow(was.view.game, now.view.game);
    this.note(told, lines);

    const draft = this.write(entry.id, told, lines, [was.view, now.view], thread?.draft);
    for (const { prompt } of answered) this.threads.delete(prompt);
    for (const { prompt } of now.waiting) {
      if (!isOpen(was, prompt) && !opensScene(draft) && kindOf(draft) !== 'finale')
        this.threads.set(prompt, { draft, events: earlier.slice(-most.events) });
    }
    if (told.length > 0) this.mark(entry.at);
    this.sight = now;
  }

  /** What came before the story's first entry had no stage to stand on. */
  private begin({ roles, view: seen }: Sight): void {
    this.company.see(roles, seen);
    for (const draft of this.kept)
      if (draft.before.game === this.projection.initial) draft.before = draft.after = seen;
  }

  private open({ view: seen }: Sight): void {
    if (!this.opening) return;
    this.opening.before = this.opening.after = seen;
    this.opening.told.push({ kind: 'scene', title: seen.story.scene?.title, worth: 4 });
    this.kept.add(this.opening);
  }

  private nameOf(who: Id, ...sights: Sight[]): string {
    const hero = sights
      .flatMap(({ view: { game } }) => this.projection.cast(game))
      .find(({ id }) => id === who);
    const role = sights
      .flatMap(({ roles }) => roles)
      .find(({ id, members }) => id === who || members?.includes(who));
    return hero?.name ?? (role ? the(role.name, role.count) : 'someone');
  }

  /** Adds this entry's events to `earlier` as it goes. */
  private tellEvents({ entry, before }: Step, earlier: Event[]): Told[] {
    const types = entry.events.flatMap(({ type, secret }) => (secret ? [] : type));
    let start: State | undefined;
    return entry.events.flatMap((event, at) => {
      const state = before[at];
      if (!state || event.secret || isPermanent(event)) return [];
      const seen = view(this.projection, state, onlooker);
      start ??= seen;
      const told = isStoryEvent(event)
        ? tellStory(event, seen)
        : this.telling.tell(event, { view: seen, start, earlier, types });
      if (!isStoryEvent(event)) earlier.push(event);
      if (!told) return [];
      const quote = told.quote?.by === theMc ? { ...told.quote, by: teller(seen.table) } : told.quote;
      return { ...told, quote, sort: told.sort ?? event.type };
    });
  }

  private tellArrivals(was: Sight, now: Sight, lines: readonly Line[]): Told[] {
    const known = new Set(was.roles.flatMap(({ id, state }) => (state === 'away' ? [] : id)));
    const fresh = now.roles.filter(({ id, state, of }) => !known.has(id) && state !== 'away' && !of);
    if (fresh.length === 0) return [];
    const cast = new Set(this.projection.cast(now.view.game).map(({ id }) => id));
    const others = fresh.filter(({ id, members = [id] }) => !members.some((each) => cast.has(each)));
    const grand = lines.some(({ beat }) => beat?.kind === 'entrance');
    return (['hero', 'friend', 'foe'] as const).flatMap((side) => {
      const roles = others.filter((role) => role.side === side);
      return roles.length > 0 ? tellArrival(roles, grand && side === 'foe') : [];
    });
  }

  private note(told: readonly Told[], lines: readonly Line[]): void {
    for (const line of lines) {
      this.company.hear(line);
      if (line.beat?.kind === 'battle' || line.chapter?.kind === 'adventure') this.endings.fight = undefined;
      if (line.chapter) this.endings.finale = undefined;
    }
    for (const { counts = {}, fate, whom, ending, kind } of told) {
      for (const [label, count] of Object.entries(counts))
        this.counts[label] = (this.counts[label] ?? 0) + count;
      if (fate && whom) this.company.settle(whom, fate);
      if (ending) this.endings[kind === 'finale' ? 'finale' : 'fight'] = ending;
    }
  }

  private fresh(entry: Id, before: State, after: State): Draft {
    return { entries: [entry], told: [], lines: [], before, after, place: this.count };
  }

  /** Puts an entry in the draft that it follows from, or else in one of its own. */
  private write(
    entry: Id,
    told: Told[],
    lines: Line[],
    [before, after]: [State, State],
    asked?: Draft,
  ): Draft {
    const scene = opensScene({ told });
    const joined = this.draftFor(told, lines, asked, after);
    const draft = joined ?? this.fresh(entry, scene ? after : before, after);
    joined?.entries.push(entry);
    draft.after = after;
    // What was tidied away for a new scene or the finale is no part of it.
    const framed = scene || kindOf({ told }) === 'finale';
    draft.told.push(
      ...told.filter(
        ({ kind, ending, worth }) => !framed || kind !== undefined || (!scene && !ending && worth >= 5),
      ),
    );
    if (!scene) draft.lines.push(...lines.filter(({ beat }) => beat));
    if (told.some(({ crowns }) => crowns)) draft.place = this.count;
    if (this.keep(draft) && draft !== this.recent.at(-1)) this.recent = [...this.recent.slice(-3), draft];
    return draft;
  }

  private draftFor(told: Told[], lines: Line[], asked: Draft | undefined, seen: State): Draft | undefined {
    const kind = kindOf({ told });
    const last = this.recent.at(-1);
    if (kind === 'crawl' || kind === 'scene' || kind === 'finale') return undefined;
    if (asked && asked.entries.length < most.entries) {
      const doer = asked.told.find(({ attempt }) => attempt)?.who;
      const anew = told.some(({ attempt }) => attempt === 'first') && doer !== undefined;
      const tempts = kind === 'temptation' && asked.told.some(({ who }) => who !== told[0]?.who);
      if (!anew && !tempts) return asked;
    }
    // The storyteller says what came of a roll once its prompts have been answered.
    const outcome = told.find(({ sort }) => sort === 'outcome');
    const rolled = last?.told.some(({ attempt, who }) => attempt && who === outcome?.who);
    if (rolled && !last?.told.some(({ sort }) => sort === 'outcome')) return last;
    const arrives =
      told.length > 0
        ? told.every((each) => each.kind === 'entrance')
        : lines.some(({ beat }) => beat?.kind === 'enter');
    if (arrives && last && last.entries.length < most.entries && ['scene', 'entrance'].includes(kindOf(last)))
      return told.some(({ worth }) => worth >= 7) ? undefined : last;
    const { whom } = told.find(({ crowns }) => crowns) ?? {};
    return whom === undefined ? undefined : this.deedOn(whom, seen);
  }

  /** The hero's deed that was just aimed at someone, or that spoke of them. */
  private deedOn(whom: Id, seen: State): Draft | undefined {
    const cast = new Set(this.projection.cast(seen.game).map(({ id }) => id));
    return this.recent.findLast((draft) => {
      const deeds = draft.told.filter(({ who = '', setback }) => cast.has(who) && !setback);
      if (kindOf(draft) !== 'deed' || deeds.length === 0) return false;
      const name = wordsOf(
        this.telling.stage.roles(draft.before).find(({ id }) => id === whom)?.name ?? '',
      ).at(-1);
      const spoken = quotesOf(draft).flatMap(({ text }) => wordsOf(text));
      return (
        deeds.some((each) => each.whom === whom) ||
        spoken.some((word) => word === name || word === `${name}s`)
      );
    });
  }

  private keep(draft: Draft): boolean {
    const isWanted = ({ entries }: Draft): boolean => entries.some((entry) => this.wanted.has(entry));
    if (!draft.told.some(({ words, quote, title }) => words ?? quote ?? title) && !isWanted(draft))
      return false;
    this.kept.add(draft);
    if (this.kept.size > 2 * most.drafts + this.wanted.size) {
      const ranked = [...this.kept].filter((each) => !isWanted(each)).sort((a, b) => worthOf(b) - worthOf(a));
      for (const least of ranked.slice(most.drafts)) this.kept.delete(least);
    }
    return true;
  }

  private mark(at: number): void {
    this.dates = { from: this.dates?.from ?? at, to: at };
  }
}

const pictureWords = [
  'Everyone gathered round to see this picture.',
  'Here is how it looked.',
  'Then came another picture.',
];
