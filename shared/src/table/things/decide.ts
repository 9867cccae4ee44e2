import type { Event } from '../../engine/entry.ts';
import { limits } from '../../engine/limits.ts';
import type { Id } from '../../engine/records.ts';
import { refuse, refuseIf } from '../../engine/refusal.ts';
import { clipped, counted } from '../../engine/words.ts';
import { requireChange, requireMc, requireRoom, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import type { Projection, Transaction } from '../ruleset.ts';
import { standstill, type State } from '../state.ts';
import { carriersIn, moneyOf, thingCalled, thingsCarried, whyHandsFull, type Carried } from './carried.ts';
import { writeHeroNote } from './hero-notes.ts';
import type { ThingIntent, Who } from './schemas.ts';
import type { Carrier } from './state.ts';

const whoIs = ({ id, name }: Who): Who => ({ id, name });

/** For the events of a game that keeps its heroes' things or money itself. */
function emitInGame(tx: Transaction, event: Event): void {
  tx.emit(event);
}

function findCarrier(tx: TableTransaction, rules: Projection, id: Id): Carrier {
  const found = carriersIn(rules, tx.state.game).find((each) => each.id === id);
  return found ?? refuse('not-found', 'They are not at this table.');
}

function present(tx: TableTransaction, rules: Projection, id: Id | undefined): Carrier | undefined {
  const carrier = id === undefined ? undefined : findCarrier(tx, rules, id);
  return carrier?.gone ? refuse('retired', `${carrier.name} has left the story.`) : carrier;
}

/** The MC may act for anyone, at any time. A player acts for their own, while the game is going. */
function requirePlays(tx: TableTransaction, carrier: Carrier | undefined): void {
  if (tx.actor.role === 'mc') return;
  if (!carrier) return requireMc(tx);
  if (tx.actor.role !== 'player' || !carrier.seats.includes(tx.actor.id))
    refuse('not-allowed', `${carrier.name} is not yours to play.`);
  refuseIf('standstill', standstill(tx.state.table));
}

function findThing(tx: TableTransaction, rules: Projection, name: string, from: Who | undefined): Carried {
  const called = `“${clipped(name, limits.name)}”`;
  return (
    thingCalled(thingsCarried(rules, tx.state), name, from?.id) ??
    refuse(
      'not-found',
      from ? `${from.name} does not have ${called}.` : `${called} is not lying there any more.`,
    )
  );
}

function take(tx: TableTransaction, { pockets }: Projection, thing: Carried): { removed?: Id } {
  const owner = thing.holder ?? thing.leftBy?.id;
  if (thing.record) return { removed: thing.record };
  if (!pockets?.items || !owner) throw new Error('a thing is kept by neither the story nor the game');
  const had = pockets.items.of(tx.state.game, owner);
  emitInGame(tx, pockets.items.set(owner, had.toSpliced(had.lastIndexOf(thing.name), 1)));
  return {};
}

/** `taken` is the record that the same event removes, which makes room for this one. */
function place(
  tx: TableTransaction,
  rules: Projection,
  name: string,
  to: Carrier | undefined,
  taken: { removed?: Id },
): { to?: Who; removed?: Id; added?: Id } {
  const { items } = rules.pockets ?? {};
  if (to) refuseIf('limit', whyHandsFull(thingsCarried(rules, tx.state), to));
  if (to && items) {
    emitInGame(tx, items.set(to.id, [...items.of(tx.state.game, to.id), name]));
    return { to: whoIs(to), ...taken };
  }
  if (!taken.removed) requireRoom(tx.state.story.things ?? {}, limits.things, 'things');
  return { ...(to && { to: whoIs(to) }), ...taken, added: tx.newId() };
}

function giveThing(tx: TableTransaction, rules: Projection, intent: TableIntentOf<'give-thing'>): void {
  const to = present(tx, rules, intent.to);
  // What the party has found already is not made a second time.
  const lying = to && thingCalled(thingsCarried(rules, tx.state), intent.name);
  const { name } = lying ?? intent;
  tx.emit({
    type: 'story.thing-given',
    name,
    ...place(tx, rules, name, to, lying ? take(tx, rules, lying) : {}),
  });
}

function handThing(tx: TableTransaction, rules: Projection, intent: TableIntentOf<'hand-thing'>): void {
  const [from, to] = [present(tx, rules, intent.from), present(tx, rules, intent.to)];
  requirePlays(tx, from ?? to);
  requireChange(intent.from !== intent.to, 'Pick someone else to hand it to.');
  const thing = findThing(tx, rules, intent.name, from);
  const moved = place(tx, rules, thing.name, to, take(tx, rules, thing));
  tx.emit({ type: 'story.thing-handed', name: thing.name, ...(from && { from: whoIs(from) }), ...moved });
}

function loseThing(tx: TableTransaction, rules: Projection, intent: TableIntentOf<'lose-thing'>): void {
  const from = present(tx, rules, intent.from);
  requirePlays(tx, from);
  const thing = findThing(tx, rules, intent.name, from);
  const taken = take(tx, rules, thing);
  tx.emit({ type: 'story.thing-lost', name: thing.name, ...(from && { from: whoIs(from) }), ...taken });
}

function moveMoney(tx: TableTransaction, rules: Projection, intent: TableIntentOf<'move-money'>): void {
  const { amount } = intent;
  const { one, many, most } = rules.pockets?.money ?? refuse('not-allowed', `${rules.name} has no money.`);
  // The MC can still share out the money of a hero who has gone.
  const from =
    tx.actor.role === 'mc' && intent.from
      ? findCarrier(tx, rules, intent.from)
      : present(tx, rules, intent.from);
  const to = present(tx, rules, intent.to);
  requirePlays(tx, from);
  requireChange(intent.from !== intent.to, `Say who gives or gets the ${many}.`);
  const after = (carrier: Carrier, by: number): Who & { has: number } => {
    const had = moneyOf(rules, tx.state, carrier.id);
    if (had + by < 0) refuse('no-money', `${carrier.name} has only ${counted(had, one, many)}.`);
    if (had + by > most) refuse('limit', `${carrier.name} can hold at most ${counted(most, one, many)}.`);
    return { ...whoIs(carrier), has: had + by };
  };
  const purses = { ...(from && { from: after(from, -amount) }), ...(to && { to: after(to, amount) }) };
  const inGame = rules.pockets?.purse;
  if (inGame) for (const { id, has } of Object.values(purses)) emitInGame(tx, inGame.set(id, has));
  const unit = amount === 1 ? one : many;
  tx.emit({ type: 'story.money-moved', amount, unit, ...purses, ...(inGame && { inGame: true }) });
}

export function decideForThings(tx: TableTransaction, rules: Projection, intent: ThingIntent): void {
  switch (intent.type) {
    case 'give-thing':
      return giveThing(tx, rules, intent);
    case 'hand-thing':
      return handThing(tx, rules, intent);
    case 'lose-thing':
      return loseThing(tx, rules, intent);
    case 'move-money':
      return moveMoney(tx, rules, intent);
    case 'write-hero-note':
      return writeHeroNote(tx, rules.cast(tx.state.game), intent);
  }
}

/** Ends each action that everyone sees: whoever has just left the story is said to leave their things behind. */
export function tellWhatIsLeft(tx: TableTransaction, rules: Projection, before: State): void {
  if (tx.state.game === before.game) return;
  const left = thingsCarried(rules, tx.state).filter(({ leftBy }) => leftBy);
  if (left.length === 0) return;
  const leftBefore = thingsCarried(rules, before).map(({ leftBy }) => leftBy?.id);
  const leavers = new Map(left.flatMap(({ leftBy }) => (leftBy ? [[leftBy.id, leftBy] as const] : [])));
  for (const from of leavers.values()) {
    const names = left.filter(({ leftBy }) => leftBy?.id === from.id).map(({ name }) => name);
    if (!leftBefore.includes(from.id)) tx.emit({ type: 'story.things-left', from, names });
  }
}
