import { listed } from '@cantina/shared/engine/words.ts';
import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
import type { TableContext } from './context.svelte.ts';
import type { Status } from './screens.ts';

function idle(context: TableContext): Status {
  const { table } = context.view;
  const away = presentSeats(table).filter(({ steppedOut }) => steppedOut);
  if (away.length > 0)
    return { text: `Back in five: ${listed(away.map(({ id }) => seatName(table, id)))}`, icon: 'cup' };
  if (context.cast.length === 0) return { text: 'Waiting for heroes', icon: 'hero' };
  if (context.isMc && !context.view.story.scene)
    return { text: 'Pick an adventure, or make it up', icon: 'scene' };
  if (context.own.length > 0 && context.own.every(({ id }) => table.sittingOut.includes(id)))
    return { text: 'You are sitting out', icon: 'moon' };
  if (context.isMc) return { text: 'Say what happens, then ask “What do you do?”', icon: 'mc' };
  if (context.live && context.own.length > 0)
    return { text: 'Say what you do, then tap a move', icon: 'dice' };
  return { text: 'The heroes are deciding what to do', icon: 'dice' };
}

/** With the storyteller in the MC's seat, and no question of the rules' for this viewer. */
function toldStatus(context: TableContext): Status | undefined {
  const { table, story } = context.view;
  const { ask, vote } = story;
  const plays = context.live !== undefined && context.viewer.role === 'player';
  const asker = presentSeats(table).find(({ signal }) => signal === 'oops');
  if (asker) return { text: `${seatName(table, asker.id)} says “Oops!”`, icon: 'undo' };
  if (vote && vote.chosen === undefined) return { text: 'The table is voting', icon: 'branch' };
  if (ask?.kind === 'pick') return { text: 'Pick the next story', icon: 'scene', yours: plays };
  if (ask?.kind === 'listen') {
    if (plays && !(String(context.viewer.seat) in ask.answers))
      return { text: 'Read this, and tap when you are ready', icon: 'storyteller', yours: true };
    const readers = context.cast
      .filter(
        ({ id, seat }) => !(seat in ask.answers) && !table.seats[seat]?.bot && !table.sittingOut.includes(id),
      )
      .map(({ seat }) => seatName(table, seat));
    if (readers.length > 0) return { text: `Waiting for ${listed([...new Set(readers)])}`, icon: 'clock' };
  }
  const quiet =
    (!ask?.who || ask.deed) && context.cast.length > 0 && context.waiting.every(({ on }) => on === 'mc');
  return quiet ? { text: 'The story goes on…', icon: 'storyteller' } : undefined;
}

/** The one line that says whose go it is, or what the table waits for. */
export function statusOf(context: TableContext): Status {
  const { table, story } = context.view;
  const { isMc, waiting, live } = context;
  if (table.paused) return { text: 'The game is paused', icon: 'pause', yours: isMc };
  if (!table.session.open) return { text: 'Stopped for tonight', icon: 'moon' };
  const knock = Object.values(table.knocks)[0];
  if (isMc && knock) return { text: `${knock.name} is at the door`, icon: 'door', yours: true };
  if (context.arena) return context.arena.status(context);

  const mine = live && waiting.find(({ on, character }) => (on === 'mc' ? isMc : context.owns(character)));
  if (mine)
    return {
      text: mine.on === 'mc' ? mine.question : `Your choice, ${context.nameOf(mine.character)}!`,
      icon: 'spotlight',
      yours: true,
    };
  if (live && context.viewer.role === 'player' && context.own.length === 0)
    return { text: 'Pick a hero to join in', icon: 'hero', yours: true };
  const told = context.told ? toldStatus(context) : undefined;
  if (told) return told;
  if (story.scene?.reading)
    return { text: isMc ? 'Read the scene aloud' : 'Listen to the MC', icon: 'scene', yours: isMc };

  const turn = context.screens.overview.whoseTurn?.(context.view.game);
  // A reaction holds up the turn that it interrupts.
  const lit = turn
    ? waiting.every(({ aside }) => aside) && turn
    : context.cast.find(({ id }) => id === table.spotlight);
  if (lit && live && context.owns(lit.id))
    return { text: `Your go, ${lit.name}! What do you do?`, icon: 'spotlight', yours: true };
  // A miss blocks nobody, so it gives way to someone's go.
  const [first, ...rest] = waiting.filter(({ on, lapsed }) => !lapsed && (!lit || on === 'player'));
  const whisper = first?.temptation?.whispered ? ', in a whisper' : '';
  if (first)
    return {
      text: `${first.status}${whisper}${rest.length > 0 ? `, and ${rest.length} more` : ''}`,
      icon: 'clock',
    };
  if (!lit) return idle(context);
  const yours = isMc && !context.cast.some(({ id }) => id === lit.id);
  return { text: `It is ${lit.name}’s go`, icon: 'spotlight', yours };
}
