import type { Viewer } from '../engine/audience.ts';
import type { Intent } from '../engine/entry.ts';
import { limits } from '../engine/limits.ts';
import type { OfferGroup } from '../engine/offer-groups.ts';
import { closed, type Offer } from '../engine/offer.ts';
import type { TableIntent } from './intents.ts';
import type { CastMember, Ruleset } from './ruleset.ts';
import { isTold, presentSeats, standstill, type Seat, type State } from './state.ts';
import { storytellerOffers } from './storyteller/offers.ts';
import { standsInFor } from './storyteller/owner.ts';
import { belongingOffers } from './things/offers.ts';
import { voteOffers } from './votes/offers.ts';

function offer(group: OfferGroup, label: string, intent: Intent, when = true): Offer[] {
  return when ? [{ group, label, intent }] : [];
}

function anyoneOffers({ table }: State, seat: Seat, cast: readonly CastMember[]): Offer[] {
  const isMc = seat.role === 'mc';
  const holdsSpotlight =
    !isTold(table) && cast.some((member) => member.id === table.spotlight && member.seat === seat.id);
  return [
    ...offer('talk', 'Say something', { type: 'chat', text: 'Hello there!' }, !seat.muted),
    ...offer('talk', 'Whisper to the MC', { type: 'chat', text: 'I have an idea.', to: 'mc' }, !isMc),
    ...offer('talk', 'Roll free dice', { type: 'roll', dice: '2d6' }, !seat.muted),
    ...offer('signal', 'Raise a hand', { type: 'signal', signal: 'hand' }, !isMc && !seat.signal),
    ...offer('signal', 'Oops!', { type: 'signal', signal: 'oops' }, !isMc && !seat.signal),
    ...offer('signal', 'Lower your hand', { type: 'signal', signal: null }, seat.signal !== null),
    ...offer('signal', seat.steppedOut ? 'I am back' : 'Back in five', {
      type: 'step-out',
      out: !seat.steppedOut,
    }),
    ...offer('halt', 'Pause the game', { type: 'pause' }, !table.paused),
    ...cast.flatMap(({ id: character, name, seat: owner }) => {
      const out = table.sittingOut.includes(character);
      const canShine = !out && table.seats[owner]?.removed === false && (isMc || holdsSpotlight);
      const sitOut = { type: 'sit-out', character, out: !out };
      return [
        ...offer(
          out ? 'carry-on' : 'halt',
          `${name} ${out ? 'joins in' : 'sits out'}`,
          sitOut,
          isMc || owner === seat.id,
        ),
        ...offer('signal', `Spotlight on ${name}`, { type: 'spotlight', character }, canShine),
      ];
    }),
  ];
}

function mcOffers({ table, story }: State): Offer[] {
  const { askFirst, realDice } = table.settings;
  const clocks = Object.values(story.clocks);
  const scene = { type: 'set-scene', title: 'A new scene', text: 'Somewhere far away, trouble is brewing.' };
  return [
    ...offer('carry-on', 'Carry on', { type: 'resume' }, table.paused),
    ...offer('carry-on', 'Start the next session', { type: 'start-session' }, !table.session.open),
    ...offer('carry-on', 'What do you do?', { type: 'finish-reading' }, story.scene?.reading === true),
    ...offer('halt', 'Stop for tonight', { type: 'stop-session' }, table.session.open),
    ...offer('settings', askFirst ? 'Open rolling' : 'Ask first', { type: 'settings', askFirst: !askFirst }),
    ...offer('settings', realDice ? 'No real dice' : 'Real dice', { type: 'settings', realDice: !realDice }),
    ...offer('staging', 'Set a scene', scene),
    ...offer(
      'staging',
      'Start a countdown',
      { type: 'add-clock', name: 'Trouble arrives' },
      clocks.length < limits.clocks,
    ),
    ...clocks.flatMap(({ id: clock, name, size, filled }) => [
      ...offer('staging', `Tick ${name}`, { type: 'set-clock', clock, filled: filled + 1 }, filled < size),
      ...offer('staging', `Remove ${name}`, { type: 'remove-clock', clock }),
    ]),
    ...offer(
      'notes',
      'Write a note',
      { type: 'write-note', text: 'Remember the captain’s promise.' },
      Object.keys(table.notes).length < limits.notes,
    ),
    ...Object.keys(table.notes).flatMap((note) =>
      offer('notes', 'Delete a note', { type: 'delete-note', note }),
    ),
    ...offer(
      'notes',
      'Prepare a scene',
      { type: 'prepare', label: scene.title, intent: scene },
      Object.keys(table.prepared).length < limits.prepared,
    ),
    ...Object.values(table.prepared).flatMap(({ id, label }) =>
      offer('notes', `Discard ${label}`, { type: 'discard', prepared: id }),
    ),
    ...Object.values(table.knocks).flatMap(({ id: knock, name }) =>
      offer('door', `Turn ${name} away`, { type: 'answer-knock', knock, admit: false }),
    ),
    ...presentSeats(table).flatMap(({ id: seat, name, role, muted }) =>
      offer(
        'settings',
        `${muted ? 'Unmute' : 'Mute'} ${name}`,
        { type: 'mute', seat, muted: !muted },
        role !== 'mc',
      ),
    ),
    ...presentSeats(table).flatMap(({ id: seat, name, role, bot, little }) =>
      offer(
        'settings',
        `${little ? 'All the choices' : 'Big pictures'} for ${name}`,
        { type: 'little-one', seat, on: !little },
        role === 'player' && !bot,
      ),
    ),
  ];
}

/** What a player may do for want of an MC. */
function standInOffers({ table }: State, seat: Seat): Offer[] {
  const may = (type: TableIntent['type']): boolean => !seat.bot && standsInFor(table, seat, type);
  return [
    ...offer('carry-on', 'Carry on', { type: 'resume' }, table.paused && may('resume')),
    ...offer(
      'carry-on',
      'Start the next session',
      { type: 'start-session' },
      !table.session.open && may('start-session'),
    ),
    ...offer('halt', 'Stop for tonight', { type: 'stop-session' }, table.session.open && may('stop-session')),
    ...Object.values(table.knocks).flatMap(({ id: knock, name }) =>
      offer('door', `Turn ${name} away`, { type: 'answer-knock', knock, admit: false }, may('answer-knock')),
    ),
  ];
}

/** What a viewer can do now. Each open offer carries an intent that the table will accept as it stands. */
export function offers(rules: Ruleset, view: State, viewer: Viewer): Offer[] {
  const seat = viewer.seat === null ? undefined : view.table.seats[viewer.seat];
  if (!seat) return [];
  const reason = standstill(view.table);
  const all = seat.role === 'watcher' ? [] : rules.offers(view, viewer);
  const play = seat.muted ? all.map((each) => ({ ...each, asks: undefined })) : all;
  const cast = rules.cast(view.game).filter((member) => !member.retired);
  return [
    ...(reason ? play.map((each) => closed(each, reason)) : play),
    ...storytellerOffers(rules, view, seat),
    ...voteOffers(view, seat),
    ...anyoneOffers(view, seat, cast),
    ...belongingOffers(rules, view, seat),
    ...(seat.role === 'mc' ? mcOffers(view) : standInOffers(view, seat)),
  ];
}
