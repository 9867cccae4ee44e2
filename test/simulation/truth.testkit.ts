import type { Entry } from '@cantina/shared/engine/entry.ts';
import { nameKey } from '@cantina/shared/table/looks/state.ts';
import type { Chapter, Storybook } from '@cantina/shared/storybook/chapter.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';

// What a storybook must say, worked out from raw events and folded states. It uses none of the storybook's code.

interface Played {
  readonly entry: Entry;
  readonly events: any[];
  readonly before: any;
  readonly after: any;
}

/** By session: the entries that today's game is made of, found by walking back through every undo. */
function standing(timeline: Timeline): Map<number, Played[]> {
  const sessions = new Map<number, Played[]>();
  const folding = new Timeline(timeline.projection);
  const states = [folding.state, ...timeline.entries.map((entry) => folding.append(entry).after)];
  for (let count = timeline.entries.length; count > 0;) {
    const entry = timeline.entries[count - 1]!;
    const undo: any = entry.events.find(({ type }) => type === 'table.restored');
    const events = entry.events.filter(({ type, secret }) => !secret && !type.startsWith('table.'));
    if (events.length > 0) {
      const [before, after] = [states[count - 1]!, states[count]!];
      const { number } = after.table.session;
      if (!sessions.has(number)) sessions.set(number, []);
      sessions.get(number)!.unshift({ entry, events, before: before.game, after: after.game });
    }
    count = undo ? timeline.countThrough(undo.to)! : count - 1;
  }
  return sessions;
}

const all = (record: object): any[] => Object.values(record);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Those who were up at some point of the session, as they were last seen. */
function lastSeen(played: Played[], figures: (game: any) => any[], isUp: (figure: any) => boolean): any[] {
  const seen = new Map<string, any>();
  for (const figure of played.flatMap(({ before, after }) => [...figures(before), ...figures(after)]))
    if (isUp(figure) || seen.has(figure.id)) seen.set(figure.id, figure);
  return [...seen.values()].filter((figure) => !isUp(figure));
}

interface Facts {
  numbers(played: Played[], of: (type: string) => any[]): Record<string, number>;
  /** Matches the note on a hero. */
  fate(game: any, id: string): RegExp;
  /** Whether any hero and any foe are on their feet. */
  up?(game: any): [heroes: boolean, foes: boolean];
}

const sagaUp = ({ fate, step }: any): boolean => fate === 'up' && step < 5;
const combatFate = (dead: boolean, fallen: boolean, left: boolean, up: boolean): RegExp =>
  dead
    ? fallen
      ? /dark side.*died/
      : /^Died/
    : fallen
      ? /dark side\.$/
      : left
        ? /^Left/
        : up
          ? /^$/
          : /down|Ran/;

const facts: Record<string, Facts> = {
  'clone-wars': {
    numbers: (played, of) => ({
      'Rolls made': of('move-rolled').length,
      'Enemies beaten':
        sum(of('threat-hit').map(({ destroyed }) => destroyed)) +
        sum(
          played.flatMap(({ events, before }) =>
            events.flatMap(({ type, how, threat }) =>
              type === 'threat-removed' && how === 'falls' && before.threats[threat].rank !== 'npc'
                ? before.threats[threat].count
                : [],
            ),
          ),
        ),
    }),
    fate({ heroes }, id) {
      const { retired, unconscious } = heroes[id];
      if (retired) return retired === 'Join the Dark Side' ? /Dark Side/ : /^(Left|Made way)/;
      return unconscious ? /knocked out/ : /^$/;
    },
    up: ({ heroes, threats }) => [
      all(heroes).some(({ retired, unconscious }) => !retired && !unconscious),
      all(threats).some(({ rank }) => rank !== 'npc'),
    ],
  },
  'the-child': {
    numbers: (_, of) => ({
      'Rolls made': of('move-rolled').length,
      'Times someone grew up': of('hero-matured').length,
    }),
    fate: ({ heroes }, id) =>
      ({ harm: /too badly hurt/, left: /^Left/ })[heroes[id].retired as string] ?? /^$|waiting/,
  },
  savage: {
    numbers(played, of) {
      const foes = lastSeen(
        played,
        (game) => all(game.figures),
        ({ fate }) => fate === 'up',
      ).filter(({ side }) => side === 'foes');
      const inPlay = played.filter(
        ({ events }) => events.length > 1 && !events.some(({ type }) => type === 'bennies-dealt'),
      );
      return {
        'Foes defeated': foes.filter(({ fate }) => fate !== 'fled').length,
        'Foes who ran away': foes.filter(({ fate }) => fate === 'fled').length,
        'Bennies spent':
          of('figure-changed').filter(({ cause }) => cause === 'benny').length +
          sum(inPlay.map(({ before, after }) => Math.max(0, before.gmBennies - after.gmBennies))),
      };
    },
    fate({ figures }, id) {
      const { fate, fallen, retired } = figures[id];
      return combatFate(fate === 'dead', fallen, retired, fate === 'up');
    },
    up({ figures }) {
      const up = all(figures).filter(({ fate, retired }) => fate === 'up' && !retired);
      return [up.some(({ side, seat }) => side === 'heroes' && seat), up.some(({ side }) => side === 'foes')];
    },
  },
  saga: {
    numbers: (played, of) => ({
      'Foes defeated': lastSeen(played, (game) => all(game.combatants), sagaUp).filter(
        ({ side }) => side === 'foes',
      ).length,
      'Force Points spent': of('force-point-spent').length,
    }),
    fate({ combatants, departed }, id) {
      const hero = combatants[id] ?? departed[id];
      return combatFate(hero.fate === 'dead', !hero.seat, !combatants[id], sagaUp(hero));
    },
    up({ combatants }) {
      const up = all(combatants).filter(sagaUp);
      return [up.some(({ side, seat }) => side === 'heroes' && seat), up.some(({ side }) => side === 'foes')];
    },
  },
  skirmish: {
    numbers(played, of) {
      const lost = lastSeen(
        played,
        (game) => all(game.figures),
        ({ status }) => status === 'fighting',
      );
      const ofSide = (side: string, many: string) => ({
        [`${many} out of the fight`]: lost.filter((each) => each.side === side && each.status !== 'fled')
          .length,
        [`${many} who ran away`]: lost.filter((each) => each.side === side && each.status === 'fled').length,
        [`Battles won by the ${many}`]: of('battle-ended').filter(({ winner }) => winner === side).length,
      });
      return {
        Turns: of('turn-begun').length,
        'Shots fired': of('shot-rolled').length,
        'Shots blocked': of('block-rolled').filter(({ blocked }) => blocked).length,
        ...ofSide('rebel', 'Rebels'),
        ...ofSide('imperial', 'Imperials'),
      };
    },
    fate({ figures }, side) {
      const own = all(figures).filter((figure) => figure.side === side);
      return RegExp(`: ${own.filter(({ status }) => status === 'fighting').length} of ${own.length}\\.`);
    },
  },
};

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function wrongEnding(id: string, { ending = '' }: Chapter, played: Played[]): boolean {
  const ends = (event: any): boolean => ['battle-ended', 'fight-ended'].includes(event.type);
  const last = played.findLast(({ events }) => events.some(ends));
  const { after } = played.at(-1)!;
  if (id === 'skirmish') {
    const said = /The (Rebel|Imperial)s won/.exec(ending)?.[1]?.toLowerCase();
    const { winner } = last?.events.find(ends) ?? {};
    return said ? said !== winner : played.at(-1) === last && Boolean(winner);
  }
  const said = /heroes (won|lost)/.exec(ending)?.[1];
  // As the fight ended, which may be before or after the rest of its entry, or else as it stands.
  const moments = (after.order ?? after.battle) ? [after] : last ? [last.before, last.after] : [];
  const verdicts = moments.map((game) => {
    const [heroes, foes] = facts[id]?.up?.(game) ?? [];
    return heroes === foes ? undefined : heroes ? 'won' : 'lost';
  });
  return moments.length > 0 ? !verdicts.includes(said as any) : said !== undefined;
}

function faultsIn(timeline: Timeline, chapter: Chapter, played: Played[]): string[] {
  const { id: game } = timeline.projection;
  const faults: string[] = [];
  const of = (type: string): any[] =>
    played.flatMap(({ events }) => events.filter((event) => event.type === type));
  const answered = (answer: string): number =>
    of('temptation-answered').filter((event) => event.answer === answer).length;
  const numbers = Object.fromEntries(chapter.numbers.map(({ label, count }) => [label, count]));
  const expected = {
    ...facts[game]?.numbers(played, of),
    ...(game in facts && {
      'Temptations resisted': answered('resisted'),
      'Temptations given in to': answered('gave-in'),
    }),
  };
  for (const [label, count] of Object.entries(expected))
    if ((numbers[label] ?? 0) !== count) faults.push(`${label} is ${numbers[label]}, not ${count}`);

  const end = played.at(-1)?.after;
  for (const { id, name, note } of chapter.heroes)
    if (facts[game]?.fate(end, id).test(note) === false) faults.push(`${name}’s fate is not “${note}”`);
  if (end && game in facts && wrongEnding(game, chapter, played))
    faults.push(`it did not end “${chapter.ending}”`);
  const found = chapter.found.map(({ name }) => nameKey(name));
  for (const { name } of of('story.thing-given'))
    if (!found.includes(nameKey(name))) faults.push(`${name} was found`);

  const stands = new Set(played.map(({ entry }) => entry.id));
  const said = new Set(played.flatMap(({ events }) => stringsIn(events)));
  const moments = all(timeline.state.table.moments.remembered).map(({ text }) => text);
  for (const { entries, quotes, prose, kind } of chapter.panels) {
    for (const id of entries) {
      const events =
        timeline.entries[timeline.countThrough(id)! - 1]?.events.filter(({ secret }) => !secret) ?? [];
      const firm = events.length > 0 && events.every(({ type }) => type.startsWith('table.'));
      if (!firm && !stands.has(id)) faults.push(`“${prose}” was undone, or is a secret`);
    }
    // A temptation may have been made in an earlier session, or in the game's own words.
    for (const { text } of kind === 'temptation' ? [] : quotes)
      if (!said.has(text) && !moments.includes(text)) faults.push(`nobody said “${text}”`);
  }

  const doers = new Set(of('move-rolled').map(({ hero }) => hero));
  for (const { id, name } of chapter.heroes)
    if (doers.has(id) && !chapter.panels.some(({ who }) => who === id)) faults.push(`${name} has no panel`);
  if (chapter.panels.length > 25) faults.push(`it has ${chapter.panels.length} panels`);
  return faults.map((fault) => `Session ${chapter.session}: ${fault}`);
}

/** Whatever a whole storybook says that its log does not bear out, and any person that it names. */
export function untruths(timeline: Timeline, book: Storybook): string[] {
  const sessions = standing(timeline);
  const text = stringsIn(book.chapters).join('\n');
  const story = stringsIn(
    timeline.entries.flatMap(({ events }) => events.filter(({ type }) => !/^table\.|^side-taken/.test(type))),
  ).join('\n');
  const people = all(timeline.state.table.seats).flatMap(({ name, role }) =>
    role === 'mc' || story.includes(name) ? [] : name,
  );
  const missing = [...sessions].filter(
    ([session, played]) =>
      played.some(({ events }) => events.some(({ type }) => type === 'story.scene-set')) &&
      !book.chapters.some((chapter) => chapter.session === session),
  );
  return [
    ...book.chapters.flatMap((chapter) => faultsIn(timeline, chapter, sessions.get(chapter.session) ?? [])),
    ...people.flatMap((name) => (text.includes(name) ? `It names ${name}` : [])),
    ...missing.map(([session]) => `Session ${session} has no chapter`),
  ];
}
