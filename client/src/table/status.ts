import { listed } from '@cantina/shared/engine/words.ts';
import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
import type { Place } from './place.svelte.ts';

export interface Status {
  readonly text: string;
  readonly icon: string;
  /** The table waits for this viewer. */
  readonly yours?: boolean;
}

function idle(place: Place): Status {
  const { table } = place.view;
  const away = presentSeats(table).filter(({ steppedOut }) => steppedOut);
  if (away.length > 0)
    return { text: `Back in five: ${listed(away.map(({ id }) => seatName(table, id)))}`, icon: 'cup' };
  if (place.cast.length === 0) return { text: 'Waiting for heroes', icon: 'hero' };
  if (place.isMc && !place.view.story.scene)
    return { text: 'Pick an adventure, or make it up', icon: 'scene' };
  if (place.own.length > 0 && place.own.every(({ id }) => table.sittingOut.includes(id)))
    return { text: 'You are sitting out', icon: 'moon' };
  if (place.isMc) return { text: 'Say what happens, then ask “What do you do?”', icon: 'mc' };
  if (place.live && place.own.length > 0) return { text: 'Say what you do, then tap a move', icon: 'dice' };
  return { text: 'The heroes are deciding what to do', icon: 'dice' };
}

/** The one line that says whose go it is, or what the table waits for. */
export function statusOf(place: Place): Status {
  const { table, story } = place.view;
  const { isMc, waiting, live } = place;
  if (table.paused) return { text: 'The game is paused', icon: 'pause', yours: isMc };
  if (!table.session.open) return { text: 'Stopped for tonight', icon: 'moon' };
  const knock = Object.values(table.knocks)[0];
  if (isMc && knock) return { text: `${knock.name} is at the door`, icon: 'door', yours: true };
  if (place.arena) return place.arena.status(place);

  const mine = live && waiting.find(({ on, character }) => (on === 'mc' ? isMc : place.owns(character)));
  if (mine)
    return {
      text: mine.on === 'mc' ? mine.question : `Your choice, ${place.nameOf(mine.character)}!`,
      icon: 'spotlight',
      yours: true,
    };
  if (live && place.viewer.role === 'player' && place.own.length === 0)
    return { text: 'Pick a hero to join in', icon: 'hero', yours: true };
  if (story.scene?.reading)
    return { text: isMc ? 'Read the scene aloud' : 'Listen to the MC', icon: 'scene', yours: isMc };

  const turn = place.kit.presence.whoseTurn?.(place.view.game);
  // A reaction holds up the turn that it interrupts.
  const lit = turn
    ? waiting.every(({ aside }) => aside) && turn
    : place.cast.find(({ id }) => id === table.spotlight);
  if (lit && live && place.owns(lit.id))
    return { text: `Your go, ${lit.name}! What do you do?`, icon: 'spotlight', yours: true };
  // A miss blocks nobody, so it gives way to someone's go.
  const [first, ...rest] = waiting.filter(({ on, lapsed }) => !lapsed && (!lit || on === 'player'));
  if (first)
    return { text: `${first.status}${rest.length > 0 ? `, and ${rest.length} more` : ''}`, icon: 'clock' };
  if (!lit) return idle(place);
  const yours = isMc && !place.cast.some(({ id }) => id === lit.id);
  return { text: `It is ${lit.name}’s go`, icon: 'spotlight', yours };
}
