import type { Viewer } from '../../engine/audience.ts';
import type { CardWords } from '../../table/book/schemas.ts';
import { standInFor } from '../../table/anonymous/stand-ins.ts';
import { namesOf } from '../../table/book/words.ts';
import { cardName } from '../../table/book/names.ts';
import { tableFor } from '../../table/fold.ts';
import { lookFor } from '../../table/looks/look-for.ts';
import { seatName } from '../../table/state.ts';
import { lookOf, type PartsLook } from '../looks/look.ts';
import type { Card } from './card.ts';
import type { Chronicle, History } from './chronicle.ts';

/** `met` is what the log holds under the card's names, the latest to arrive first. */
function cardOf(chronicle: Chronicle, viewer: Viewer, words: CardWords, met: readonly History[]): Card {
  const table = tableFor(chronicle.state.table, viewer);
  const author = (seat: string): string =>
    viewer.anonymous ? standInFor(chronicle.rules, chronicle.state, seat) : seatName(table, seat);
  const [latest] = met;
  const { id, kind, line, about, done, secret } = words;
  // Renamed on the table since the card was written.
  const name = latest && latest.names.indexOf(cardName(words)) > 0 ? latest.name : words.name;
  const drawn = kind !== 'place' && kind !== 'thread';
  const expected = (): PartsLook =>
    (kind === 'person' && chronicle.rules.book?.newcomerLook(name)) || lookOf(name, kind);
  const usual = drawn ? (latest?.seen.look ?? expected()) : undefined;
  const names = new Set([...namesOf(words), ...met.flatMap((each) => each.names)]);
  const added = [...names].flatMap((each) => Object.entries(table.book.added[each] ?? {}));
  const scenery = words.backdrop ? words : latest?.seen;
  return {
    id,
    kind,
    name,
    line,
    look: usual && lookFor(table, { id, name, look: usual }),
    usual,
    backdrop: scenery?.backdrop,
    mood: scenery?.mood,
    about,
    done,
    foe: latest?.seen.foe ?? words.foe ?? false,
    here: met.some(({ last }) => !last),
    holder: latest?.seen.holder,
    marks: [latest?.seen.notes ?? [], latest?.seen.marks ?? []].flat(),
    first: met.at(-1)?.first,
    last: latest && (latest.last ?? chronicle.now),
    happenings: met.toReversed().flatMap(({ happenings }) => happenings),
    added: added.map(([seat, text]) => ({ seat, by: author(seat), text })),
    shown: id in table.book.cards && (met.length > 0 || chronicle.wasShown(id)),
    secret,
  };
}

/** The book as one viewer may read it: what the table has met, with the words that they may know. */
export function bookOf(chronicle: Chronicle, viewer: Viewer): Card[] {
  const table = tableFor(chronicle.state.table, viewer);
  const written = Object.values(viewer.role === 'mc' ? table.book.secretCards : table.book.cards);
  const unwritten = new Map(chronicle.all().map((history) => [history.id, history]));
  const claim = (name: string): History[] => {
    const history = chronicle.named(name);
    return history && unwritten.delete(history.id) ? [history] : [];
  };
  // A present name has first claim on a history.
  const met = written.map((words) => claim(cardName(words)));
  const cards = written.flatMap((words, at) => {
    const own = [...(met[at] ?? []), ...(words.formerly ?? []).flatMap(claim)];
    if (viewer.role !== 'mc' && own.length === 0 && !chronicle.wasShown(words.id)) return [];
    return cardOf(
      chronicle,
      viewer,
      words,
      own.sort((a, b) => b.arrived - a.arrived),
    );
  });
  const filled = [...unwritten.values()].map((history) => {
    const { id, kind, name } = history;
    return { ...cardOf(chronicle, viewer, { id, kind, name, line: '' }, [history]), shown: true };
  });
  return [...filled, ...cards];
}
