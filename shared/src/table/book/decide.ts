import { onlooker } from '../../engine/audience.ts';
import type { Intent } from '../../engine/entry.ts';
import * as field from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';
import { isRecord, type Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { remembered } from '../../engine/remembered.ts';
import { view } from '../fold.ts';
import { find, mcOnly, requireChange, requireMc, requireRoom, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import { sharePicture, showLook } from '../looks/set-look.ts';
import { unnumbered } from '../looks/state.ts';
import type { Ruleset, Transaction } from '../ruleset.ts';
import { standstill, type State, type Table } from '../state.ts';
import { thingsCarried } from '../things/carried.ts';
import type { Memory, Met } from './met.ts';
import { cardName } from './names.ts';
import type { CardWords } from './schemas.ts';
import { byName, namesOf, type BookWords } from './words.ts';

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const gone = (): never => refuse('not-found', 'That card is not in the book.');
const sizeOf = remembered((words: object) => JSON.stringify(words).length);
const namesKept = 10;
const bookTypes = new Set<unknown>(['write-card', 'delete-card', 'add-to-card', 'bring-on']);

/** Whether deciding this needs the log's `Memory`, which takes a moment to read the first time. */
export function needsMemory({ prepared }: Table, intent: unknown): boolean {
  if (!isRecord(intent)) return false;
  const usesBook = (each: unknown): boolean => isRecord(each) && bookTypes.has(each.type);
  if (intent.type === 'fire') return usesBook(prepared[String(intent.prepared).trim().toLowerCase()]?.intent);
  return usesBook(intent) || (Array.isArray(intent.intents) && intent.intents.some(usesBook));
}

function requireSlim({ secretCards, added }: BookWords): void {
  const all = [...Object.values(secretCards), ...Object.values(added)];
  if (all.reduce((size, words) => size + sizeOf(words), 0) > limits.bookBytes)
    refuse('limit', 'The book is full. The MC can shorten or delete some cards.');
}

function publish(tx: TableTransaction, { secret: _, foe: __, ...card }: CardWords): void {
  sharePicture(tx, card.mood);
  if (card.kind !== 'place' && card.kind !== 'thread') showLook(tx, card.name);
  if (!same(tx.state.table.book.cards[card.id], card)) tx.emit({ type: 'table.card-written', card });
}

function metAs(memory: Memory, card: CardWords): Met | undefined {
  return namesOf(card)
    .map((name) => memory.named(name))
    .find(Boolean);
}

/** A card that has filled itself has no words until the MC first writes on it. */
function cardFor({ secretCards }: BookWords, memory: Memory, id: Id): CardWords {
  if (secretCards[id]) return secretCards[id];
  const { kind, name, names } = memory.withId(id) ?? gone();
  return names.map((each) => byName(secretCards).get(each)).find(Boolean) ?? { id, kind, name, line: '' };
}

export function writeCard(tx: TableTransaction, memory: Memory, intent: TableIntentOf<'write-card'>): void {
  const { book, pictures } = tx.state.table;
  const { type: _, card: id, shown, about, ...written } = intent;
  const name = cardName(written);
  const old = id === undefined ? undefined : cardFor(book, memory, id);
  const twin = byName(book.secretCards).get(name);
  if (twin && twin.id !== old?.id && cardName(twin) === name)
    refuse(
      'name-taken',
      `The book has a card called “${twin.name}” already. Change that one, or pick another name.`,
    );
  // No game takes a longer name than this.
  if (name.startsWith('person:') && written.name !== old?.name) field.read(field.name, written.name, 'name');
  if (written.mood?.picture) find(pictures, written.mood.picture, 'picture');

  const unclaimed = [memory.named(name)?.id].find((each) => each && !book.secretCards[each]);
  const ownId = old?.id ?? unclaimed ?? tx.newId();
  if (!book.secretCards[ownId]) requireRoom(book.secretCards, limits.cards, 'cards');
  // A name that the table never knew must not travel with the card.
  const known = (each: string): boolean => each !== name && Boolean(memory.named(each) ?? book.added[each]);
  const formerly = (old ? namesOf(old) : []).filter(known).slice(0, namesKept);
  const { formerly: __, about: hungOn, ...kept } = old ?? { line: '' };
  const hangs = about === undefined ? hungOn : about && cardFor(book, memory, about).id;
  const card: CardWords = {
    id: ownId,
    ...kept,
    ...written,
    ...(formerly.length > 0 && { formerly }),
    ...(hangs && { about: hangs }),
  };

  if (!same(book.secretCards[ownId], card)) tx.emit({ type: 'table.card-written', card, secret: mcOnly });
  requireSlim(tx.state.table.book);
  if (!shown) return book.cards[ownId] && tx.emit({ type: 'table.card-withdrawn', card: ownId });
  publish(tx, card);
  if (!metAs(memory, card) && !memory.wasShown(ownId))
    tx.emit({ type: 'story.card-shown', card: ownId, name: card.name, kind: card.kind });
}

export function deleteCard(tx: TableTransaction, memory: Memory, id: Id): void {
  const { book } = tx.state.table;
  const card = cardFor(book, memory, id);
  const met = metAs(memory, card);
  const told = book.cards[card.id];
  const deleted = { type: 'table.card-deleted', card: card.id } as const;
  if (book.secretCards[card.id]) tx.emit({ ...deleted, names: [], secret: mcOnly });
  const names = [...new Set([...(told ? namesOf(told) : []), ...(met?.names ?? [])])];
  if (told) tx.emit({ ...deleted, names });
  else if (met) tx.emit({ ...deleted, card: met.id, names });
}

/** A player is told the same of a card that the MC keeps back as of one that is not there. */
export function addToCard(tx: TableTransaction, memory: Memory, intent: TableIntentOf<'add-to-card'>): void {
  const { book } = tx.state.table;
  const { text, seat = tx.actor.id } = intent;
  if (tx.actor.role === 'watcher')
    refuse('not-allowed', 'You are watching, so you cannot write in the book.');
  if (seat !== tx.actor.id) {
    requireMc(tx);
    if (text) refuse('not-allowed', 'You can take a player’s line out, but not write it for them.');
  }
  if (text && tx.actor.muted) refuse('muted', 'The MC has muted you, so you cannot write in the book.');
  const own = (tx.actor.role === 'mc' ? book.secretCards : book.cards)[intent.card];
  const met = (own && metAs(memory, own)) ?? memory.withId(intent.card);
  const told = book.cards[intent.card];
  const names = [...(told && (met ?? memory.wasShown(told.id)) ? namesOf(told) : []), ...(met?.names ?? [])];
  const name = names.find((each) => book.added[each]?.[seat]) ?? names[0] ?? gone();
  requireChange((book.added[name]?.[seat] ?? '') !== text, 'The card says that already.');
  tx.emit({ type: 'table.card-added-to', name, seat, text });
  requireSlim(tx.state.table.book);
}

function presentIn(rules: Ruleset, state: State): string[] {
  const names = (rules.book?.present(view(rules, state, onlooker)) ?? []).map(({ name }) => name);
  return [...names, ...names.map(unnumbered)].map((name) => cardName({ kind: 'person', name }));
}

export function bringOn(
  tx: Transaction,
  rules: Ruleset,
  memory: Memory,
  intent: TableIntentOf<'bring-on'>,
  perform: (intent: Intent) => unknown,
): void {
  if (!rules.book) refuse('not-allowed', `${rules.name} has no people to bring on.`);
  const reason = standstill(tx.state.table);
  if (reason) refuse('standstill', reason);
  const card = byName(tx.state.table.book.secretCards).get(cardName(intent));
  const met = card ? metAs(memory, card) : memory.named(cardName(intent));
  const names = [cardName(intent), ...(card ? namesOf(card) : []), ...(met?.names ?? [])];
  if (presentIn(rules, tx.state).some((name) => names.includes(name))) return;
  const name = card?.name ?? met?.name ?? intent.name;
  if (met?.left) return rules.book.bringBack(tx, met.left.game, met.left.id, name);
  const ship = (card ?? intent).kind === 'ship';
  perform(rules.book.newcomer({ name, ship, foe: intent.foe ?? card?.foe ?? false }));
}

const unshown = remembered(({ cards, secretCards }: BookWords) =>
  Object.keys(secretCards).some((id) => !cards[id]),
);

function inSight(rules: Ruleset, state: State): string[] {
  const { scene } = state.story;
  const carried = thingsCarried(rules, view(rules, state, onlooker));
  return [
    ...presentIn(rules, state),
    ...carried.map(({ name }) => cardName({ kind: 'thing', name })),
    ...(scene && !scene.crawl ? [cardName({ kind: 'place', name: scene.place ?? scene.title })] : []),
  ];
}

/** Ends each action that everyone sees: what has just come into the scene brings its card's public line. */
export function showCards(tx: TableTransaction, rules: Ruleset, before: State): void {
  const { book } = tx.state.table;
  if (!unshown(book) || (tx.state.game === before.game && tx.state.story === before.story)) return;
  const due = [...new Set(inSight(rules, tx.state))].filter((name) => {
    const card = byName(book.secretCards).get(name);
    return card && !book.cards[card.id];
  });
  const already = due.length > 0 ? inSight(rules, before) : [];
  for (const name of due) {
    const card = byName(book.secretCards).get(name);
    if (card && !already.includes(name)) publish(tx, card);
  }
}
