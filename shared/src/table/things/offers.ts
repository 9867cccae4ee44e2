import type { Intent } from '../../engine/entry.ts';
import { limits } from '../../engine/limits.ts';
import type { Offer } from '../../engine/offer.ts';
import { counted } from '../../engine/words.ts';
import type { Overview } from '../ruleset.ts';
import { standstill, type Seat, type State } from '../state.ts';
import { carriersIn, moneyOf, thingsCarried, whyHandsFull } from './carried.ts';
import { heroNotesOf, noteKey } from './state.ts';

const offer = (label: string, intent: Intent): Offer => ({ group: 'things', label, intent });

/** Each carrier is offered their newest thing only, and one friend, so that the list cannot grow as a product. */
function thingOffers(rules: Overview, view: State, { id: seat, role }: Seat): Offer[] {
  const things = thingsCarried(rules, view);
  const carriers = carriersIn(rules, view.game).filter(({ gone }) => !gone);
  const roomy = carriers.filter((carrier) => !whyHandsFull(things, carrier));
  const roomToSpare = Object.keys(view.story.things ?? {}).length < limits.things;
  const lying = things.findLast(({ holder }) => !holder);
  const money = rules.pockets?.money;
  const isMc = role === 'mc';
  const offers: Offer[] = [];
  if (isMc && roomToSpare)
    offers.push(offer('The party finds a treasure', { type: 'give-thing', name: 'A star map' }));
  if (isMc && lying) offers.push(offer(`Lose ${lying.name}`, { type: 'lose-thing', name: lying.name }));
  for (const carrier of carriers.filter(({ seats }) => isMc || seats.includes(seat))) {
    const { id, name: called } = carrier;
    const name = things.findLast(({ holder }) => holder === id)?.name;
    const friend = roomy.find((other) => other !== carrier);
    if (roomToSpare && roomy.includes(carrier)) {
      if (isMc)
        offers.push(offer(`Give ${called} a treasure`, { type: 'give-thing', name: 'A lucky key', to: id }));
      if (lying)
        offers.push(
          offer(`${called} picks up ${lying.name}`, { type: 'hand-thing', name: lying.name, to: id }),
        );
    }
    if (name) offers.push(offer(`${called} parts with ${name}`, { type: 'lose-thing', name, from: id }));
    if (name && roomToSpare)
      offers.push(offer(`${called} puts down ${name}`, { type: 'hand-thing', name, from: id }));
    if (name && friend)
      offers.push(
        offer(`Hand ${name} to ${friend.name}`, { type: 'hand-thing', name, from: id, to: friend.id }),
      );
    if (!money) continue;
    const [amount = 1] = money.usual;
    const [has, sum] = [moneyOf(rules, view, id), counted(amount, money.one, money.many)];
    if (isMc && has + amount <= money.most)
      offers.push(offer(`Give ${called} ${sum}`, { type: 'move-money', amount, to: id }));
    if (has >= amount)
      offers.push(offer(`${called} spends ${sum}`, { type: 'move-money', amount, from: id }));
  }
  return offers;
}

/** Only while the seat has few notes, so that there is sure to be room. */
function noteOffers(rules: Overview, { table, game }: State, { id: seat }: Seat): Offer[] {
  const notes = heroNotesOf(table.heroNotes, seat);
  const hasRoom = (Object.keys(notes).length + 1) * limits.passage <= limits.seatNotes;
  return rules
    .cast(game)
    .filter((member) => member.seat === seat && !member.retired)
    .flatMap(({ id: character, name }): Offer[] => {
      const written = noteKey(character, seat) in notes;
      const intent = { type: 'write-hero-note', character, text: written ? '' : 'We owe the cook a favour.' };
      return written || hasRoom
        ? [{ group: 'notes', label: `${written ? 'Erase' : 'Write'} ${name}’s notes`, intent }]
        : [];
    });
}

export function belongingOffers(rules: Overview, view: State, seat: Seat): Offer[] {
  if (seat.role === 'watcher') return [];
  const halted = seat.role !== 'mc' && standstill(view.table);
  return [...(halted ? [] : thingOffers(rules, view, seat)), ...noteOffers(rules, view, seat)];
}
