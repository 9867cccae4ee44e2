import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { z } from 'zod';
import { onlooker, type Viewer } from '@cantina/shared/engine/audience.ts';
import * as field from '@cantina/shared/engine/fields.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { clipped, oneLine } from '@cantina/shared/engine/words.ts';
import { fileNameFor } from '@cantina/shared/protocol/log-file.ts';
import type { Invitation, Access } from '@cantina/shared/protocol/messages.ts';
import { bookOf } from '@cantina/shared/story/book/book.ts';
import type { Wanted } from '@cantina/shared/storybook/storybook.ts';
import { tableNameFor, toldTo } from '@cantina/shared/table/anonymous/outgoing.ts';
import { screenView } from '@cantina/shared/table/fold.ts';
import { partyOf } from '@cantina/shared/table/party.ts';
import { pictureAdded, pictureHandedIn, picturesFor } from '@cantina/shared/table/pictures/album.ts';
import type { TableEvent } from '@cantina/shared/table/events.ts';
import { viewerOf, type Table } from '@cantina/shared/table/state.ts';
import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
import { find } from '@cantina/shared/table/guards.ts';
import { exportLog } from '../log/log-stream.ts';
import { readStorybook } from '../log/storybook.ts';
import { Rate } from '../rate.ts';
import { branchTable } from '../table/creation.ts';
import { noteDevice } from '../table/devices.ts';
import { issueKey, newId, newInvite } from '../table/keys.ts';
import type { Sender } from '../table/live-table.ts';
import { caughtBy } from '../table/moments.ts';
import { offersInTurns } from '../table/offering.ts';
import { readPicture, refuseBigPicture } from '../table/picture.ts';
import { addAdventureRoutes } from './adventure-routes.ts';
import { addDeviceRoutes } from './device-routes.ts';
import { addPackRoutes } from './pack-routes.ts';
import { body, bodyBytes, bodyJson, requireFounder, type Call, type Env, type Site } from './site.ts';
import type { Route, Visit } from './visit.ts';

const mostShares = 50;
const newShare = z.object({ revealed: z.boolean().default(false), anonymous: z.boolean().default(false) });
const newBranch = z.object({ entry: field.id, name: field.title.optional() });

function senderOf({ viewer, key }: Visit): Sender {
  return viewer.seat
    ? { seat: viewer.seat, key }
    : refuse('not-allowed', 'This link is only for watching the replay.');
}

/** The MC may look through other eyes: `as` is a seat, or `watcher`, or `revealed` for a replay with secrets. */
function eyesOf({ call, table, viewer }: Visit): Viewer {
  const as = call.req.query('as');
  if (as === undefined) return viewer;
  if (viewer.role !== 'mc') refuse('not-allowed', 'Only the MC can look through someone else’s eyes.');
  if (as === 'watcher' || as === 'revealed') return { ...onlooker, revealed: as === 'revealed' };
  return viewerOf(find(table.state.table.seats, field.read(field.id, as, 'seat'), 'seat'));
}

function sessionIn(call: Call): Wanted['session'] {
  const typed = call.req.query('session')?.trim().toLowerCase();
  if (typed === undefined || typed === 'latest') return typed;
  return /^0*[1-9]\d{0,8}$/.test(typed)
    ? Number(typed)
    : refuse('malformed', '“session” must be a session’s number, counting from 1, or “latest”.');
}

/** Up to 1,000 things, as JSON, and fewer if they pass 2 MB. */
async function pageOf(
  all: AsyncIterable<object> | Iterable<object>,
): Promise<{ items: string[]; more: boolean }> {
  const items: string[] = [];
  let bytes = 0;
  for await (const each of all) {
    if (items.length === 1000 || bytes >= 2 * 1024 * 1024) return { items, more: true };
    const text = JSON.stringify(each);
    bytes += text.length;
    items.push(text);
  }
  return { items, more: false };
}

function jsonText(call: Call, text: string): Response {
  return call.body(text, 200, { 'content-type': 'application/json' });
}

function told<T>({ table, viewer }: Visit, value: T): T {
  return toldTo(viewer, table.rules, table.state, value);
}

/** Routes under `/tables/:table`. Each takes `Authorization: Bearer KEY`. */
export function tableRoutes(site: Site): Hono<Env> {
  const { tables } = site;
  const { store } = tables;
  const routes = new Hono<Env>();
  const { drawingsPerMinute } = limits;
  const drawings = new Rate(
    drawingsPerMinute / 60,
    drawingsPerMinute,
    'That is a lot of pictures. Wait a minute and try again.',
  );

  const route: Route = (method, path, who, handle) => {
    routes.on(method, `/:table${path}`, (call: Call) => {
      const key = /^bearer\s+(\S+)\s*$/i.exec(call.req.header('authorization') ?? '')?.[1];
      if (!key) refuse('bad-key', 'This needs a key, sent as “Authorization: Bearer KEY”.');
      return tables.use(call.req.param('table') ?? '', async (table) => {
        const visit = { call, table, key, viewer: await tables.viewerFor(table, key) };
        if (who === 'seat') senderOf(visit);
        const owns = who === 'owner' && isOwner(table.state.table, visit.viewer.seat);
        if ((who === 'mc' || who === 'owner') && visit.viewer.role !== 'mc' && !owns)
          refuse('not-allowed', 'Only the MC can do that.');
        return handle(visit);
      });
    });
  };

  async function invitation({ call, table }: Visit): Promise<Response> {
    const reply: Invitation = {
      invite: (await store.table(table.id))?.invite ?? '',
      ...site.hosting.addresses,
    };
    return call.json(reply);
  }

  route('GET', '', 'anyone', ({ call, table, viewer }) => {
    const access: Access = {
      name: tableNameFor(viewer, table.rules, table.state),
      ruleset: table.rules.id,
      seat: viewer.seat,
      role: viewer.role,
      ...(isOwner(table.state.table, viewer.seat) && { owner: true }),
      ...(viewer.revealed && { revealed: true }),
      ...(viewer.anonymous && { anonymous: true }),
    };
    return call.json(access);
  });
  route('GET', '/party', 'seat', ({ call, table }) => call.json(partyOf(table.rules, table.state)));
  route('DELETE', '', 'owner', async ({ call, table }) => {
    await tables.delete(table);
    return call.json({ ok: true });
  });
  route('GET', '/view', 'seat', async ({ call, table: { rules, state }, viewer }) => {
    const seen = screenView(rules, state, viewer);
    const offered = (await offersInTurns(rules, seen, viewer)).map(({ forecast: _, ...offer }) => offer);
    return jsonText(call, JSON.stringify({ view: seen, offers: offered }));
  });
  route('GET', '/book', 'anyone', async (visit) =>
    visit.call.json(told(visit, { cards: bookOf(await visit.table.remember(), eyesOf(visit)) })),
  );
  route('GET', '/moments', 'seat', async ({ call, table: { history, state }, viewer }) => {
    const asked = sessionIn(call);
    const session = typeof asked === 'number' ? asked : state.table.session.number;
    return call.json(await caughtBy(history, state, viewer, session));
  });
  route('GET', '/storybook', 'anyone', async (visit) => {
    const { call, viewer } = visit;
    const { history, head, state } = visit.table;
    const editing = call.req.query('editing') !== undefined;
    if (editing && viewer.role !== 'mc') refuse('not-allowed', 'Only the MC can edit the storybook.');
    const anonymous = viewer.anonymous === true || call.req.query('anonymous') !== undefined;
    const book = await readStorybook(history, head, state, { session: sessionIn(call), editing });
    return jsonText(call, JSON.stringify(told({ ...visit, viewer: { ...viewer, anonymous } }, book)));
  });
  route('POST', '/intents', 'seat', async (visit) => {
    await tables.submit(visit.table, senderOf(visit), await bodyJson(visit.call));
    return visit.call.json({ ok: true });
  });
  route('POST', '/socket', 'seat', async (visit) => {
    await noteDevice(store, visit.key, visit.call.req.header('user-agent'));
    return visit.call.json({ ...(await site.rooms.reserve(visit.table.id, senderOf(visit))), app: site.app });
  });

  route('GET', '/feed', 'seat', async ({ call, table: { history, head }, viewer }) => {
    const before = call.req.query('before');
    const page = await history.feed(viewer, before ? (await history.seqOf(before, viewer)) - 1 : head);
    const { items, more } = await pageOf(page.items.toReversed());
    return jsonText(call, `{"items":[${items.reverse().join()}],"more":${more || page.more}}`);
  });
  route('GET', '/entries', 'anyone', async (visit) => {
    const { history, head } = visit.table;
    const viewer = eyesOf(visit);
    const after = visit.call.req.query('after');
    const from = after ? (await history.seqOf(after, viewer)) + 1 : 1;
    const { items, more } = await pageOf(history.redacted(viewer, from, head));
    return jsonText(visit.call, `{"entries":[${items.join()}],"more":${more}}`);
  });
  route('GET', '/log', 'anyone', (visit) => {
    const { history, state } = visit.table;
    const chunks = Readable.from(exportLog(store, history, eyesOf(visit)), { objectMode: false });
    const name = encodeURIComponent(fileNameFor(tableNameFor(visit.viewer, history.rules, state), 'jsonl'));
    return new Response(ReadableStream.from(chunks), {
      headers: {
        'content-type': 'application/x-ndjson; charset=utf-8',
        'content-disposition': `attachment; filename="table.cantina.jsonl"; filename*=UTF-8''${name}`,
      },
    });
  });

  route('GET', '/invite', 'owner', invitation);
  route('POST', '/invite', 'owner', async (visit) => {
    await store.replaceInvite(visit.table.id, newInvite());
    return invitation(visit);
  });
  route('GET', '/addresses', 'seat', ({ call }) => call.json(site.hosting.addresses));
  route('GET', '/call', 'seat', ({ call, table }) => call.json({ link: table.state.table.call || null }));

  route('GET', '/shares', 'owner', async ({ call, table }) => call.json(await store.shares(table.id)));
  route('POST', '/shares', 'owner', async ({ call, table, viewer }) => {
    const { revealed, anonymous } = await body(call, newShare);
    if (revealed && viewer.role !== 'mc') refuse('not-allowed', 'Only the MC can share the game’s secrets.');
    const share = { id: newId(), revealed, ...(anonymous && { anonymous }), createdAt: Date.now() };
    if ((await store.shares(table.id)).length >= mostShares)
      refuse('limit', `A table has at most ${mostShares} replay links. Revoke one first.`);
    const { key, row } = issueKey(table.id, { share });
    await store.addKey(row);
    return call.json({ ...share, key }, 201);
  });
  route('DELETE', '/shares/:share', 'owner', async ({ call, table }) => {
    if (!(await store.revokeShare(table.id, call.req.param('share') ?? '')))
      refuse('not-found', 'That link is gone already.');
    return call.json({ ok: true });
  });
  route('POST', '/branches', 'mc', async ({ call, table: { history }, viewer }) => {
    await requireFounder(site, call);
    const { entry, name } = await body(call, newBranch);
    return call.json(await branchTable(store, history, await history.seqOf(entry, viewer), name), 201);
  });

  async function addPicture(
    { call, table, viewer }: Visit,
    most: number,
    eventsFor: (table: Table, hash: string, name: string) => TableEvent[],
  ): Promise<Response> {
    const picture = readPicture(await bodyBytes(call, most, () => refuseBigPicture(most)));
    const name = clipped(oneLine(call.req.query('name') ?? ''), 80) || 'A picture';
    await table.record(async (state) => {
      const events = eventsFor(state.table, picture.hash, name);
      await store.putPicture(table.id, picture.hash, picture);
      return { actor: viewer.seat, events };
    });
    return call.json({ picture: picture.hash }, 201);
  }

  route('POST', '/pictures', 'mc', (visit) =>
    addPicture(visit, limits.pictureBytes, (table, hash, name) => [pictureAdded(table, hash, name)]),
  );
  route('POST', '/drawings', 'seat', (visit) => {
    const { seat } = senderOf(visit);
    drawings.take(`${visit.table.id} ${seat}`);
    return addPicture(visit, limits.drawingBytes, (table, hash, name) =>
      pictureHandedIn(table, seat, hash, name),
    );
  });
  route('GET', '/pictures/:hash', 'anyone', async ({ call, table, viewer }) => {
    const hash = call.req.param('hash') ?? '';
    const picture = picturesFor(table.state.table, viewer).includes(hash)
      ? await store.picture(table.id, hash)
      : undefined;
    if (!picture) refuse('not-found', 'There is no such picture.');
    return call.body(Uint8Array.from(picture.bytes), 200, { 'content-type': picture.mime });
  });

  addDeviceRoutes(route, store);
  addPackRoutes(route);
  addAdventureRoutes(route, store);
  return routes;
}
