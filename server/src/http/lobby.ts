import { Hono } from 'hono';
import { z } from 'zod';
import * as field from '@cantina/shared/engine/fields.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { Doorstep, NewSeat, ServerInfo } from '@cantina/shared/protocol/messages.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import type { TableEvent } from '@cantina/shared/table/events.ts';
import { answeringTo } from '@cantina/shared/table/names.ts';
import { arrival, claim } from '@cantina/shared/table/seating.ts';
import { presentSeats, seatName, type Table } from '@cantina/shared/table/state.ts';
import { logSource } from '../log/log-stream.ts';
import { seatCompanions } from '../table/companions.ts';
import { createTable, importTable } from '../table/creation.ts';
import { issueKey, newId } from '../table/keys.ts';
import type { LiveTable } from '../table/live-table.ts';
import { version } from '../version.ts';
import {
  addressOf,
  body,
  bodyStream,
  invited,
  isHost,
  requireFounder,
  type Call,
  type Env,
  type Site,
} from './site.ts';

const newTable = z.object({
  ruleset: z.string(),
  name: field.title,
  bots: z.int().min(0).max(limits.companions).default(0),
  storyteller: z.boolean().default(false),
  player: field.name.optional(),
});
const role = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(['player', 'watcher']));
const newSeat = z.object({ name: field.name, role: role.default('player') });
const oldSeat = z.object({ seat: field.id.optional(), name: field.name.optional() });

function players({ rules, state: { table, game } }: LiveTable): Doorstep['seats'] {
  const cast = rules.cast(game).filter((member) => !member.retired);
  return presentSeats(table)
    .filter(({ role, bot }) => role === 'player' && !bot)
    .map((seat) => ({
      id: seat.id,
      name: seatName(table, seat.id),
      characters: cast
        .filter((member) => member.seat === seat.id)
        .map(({ name, kind }) => `${name} the ${kind}`),
    }));
}

/** A locked table shows no names, so those who return type theirs. */
function doorstep(live: LiveTable): Doorstep {
  const { name, settings } = live.state.table;
  const seats = settings.door === 'locked' ? [] : players(live);
  return { table: live.id, name, game: live.rules.name, ruleset: live.rules.id, door: settings.door, seats };
}

function seatCalled(live: LiveTable, name: string | undefined): Id {
  if (name === undefined) refuse('malformed', 'The seat is missing. Send its id, or the player’s name.');
  const [first] = answeringTo(name, players(live));
  if (!first)
    refuse(
      'not-found',
      'Nobody of that name plays here. Check the spelling, or ask the MC to let new people join.',
    );
  // The MC is told whose heroes are being claimed, and can say no to a mix-up.
  return first.id;
}

/** Routes for people who hold no seat yet: founders and the invited. */
export function lobbyRoutes(site: Site): Hono<Env> {
  const { tables, rates } = site;
  const { store } = tables;

  async function seat(
    call: Call,
    id: Id,
    seat: Id,
    arrive: (table: Table, knock: Id) => TableEvent,
  ): Promise<Response> {
    const knock = newId();
    const { key, row } = issueKey(id, { seat });
    const { actor } = await tables.use(id, (table) =>
      table.record((state) => {
        const event = arrive(state.table, knock);
        const knocks = event.type === 'table.knocked';
        return { actor: knocks ? null : seat, events: [event], key: knocks ? { ...row, knock } : row };
      }),
    );
    const seated: NewSeat = { table: id, seat, key };
    return actor ? call.json(seated, 201) : call.json({ ...seated, waiting: true }, 202);
  }

  return new Hono<Env>()
    .get('/health', (call) => call.json({ ok: true, version }))
    .get('/ready', async (call) => {
      if (tables.draining) refuse('busy', 'The server is stopping.');
      if (!site.rooms.isReady) refuse('busy', 'Redis is not answering.');
      if (site.cluster?.isSteady === false) refuse('busy', 'PostgreSQL is not answering.');
      await store.check();
      return call.json({ ok: true });
    })
    .get('/server', async (call) => {
      const host = await isHost(site, call);
      const info: ServerInfo = { isHost: host, mayCreate: !site.hosting.hostOnly || host };
      return call.json(info);
    })
    .post('/tables', async (call) => {
      await requireFounder(site, call);
      const { ruleset, name, bots, storyteller, player = 'Player 1' } = await body(call, newTable);
      const made = await createTable(store, rulesetFor(ruleset), name, storyteller ? player : undefined);
      if (bots > 0) await tables.use(made.table, (table) => seatCompanions(table, bots));
      return call.json(made, 201);
    })
    .post('/imports', async (call) => {
      await requireFounder(site, call);
      return call.json(
        await importTable(store, logSource(bodyStream(call), call.req.query('recover') === 'true')),
        201,
      );
    })
    .get('/invites/:invite', async (call) => call.json(await tables.use(await invited(site, call), doorstep)))
    .post('/invites/:invite/seats', async (call) => {
      const id = await invited(site, call);
      const newcomer = { ...(await body(call, newSeat)), seat: newId() };
      rates.joins.take(addressOf(site, call));
      return seat(call, id, newcomer.seat, (table, knock) => arrival(table, { ...newcomer, id: knock }));
    })
    .post('/invites/:invite/claims', async (call) => {
      const id = await invited(site, call);
      const asked = await body(call, oldSeat);
      // Taken first, so that guessing names at a locked door is slow too.
      rates.joins.take(addressOf(site, call));
      const claimed = asked.seat ?? (await tables.use(id, (live) => seatCalled(live, asked.name)));
      return seat(call, id, claimed, (table, knock) => claim(table, knock, claimed));
    });
}
