import { once } from 'node:events';
import { decode } from '@colyseus/schema';
import { Client, type Room } from 'colyseus.js';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { readyHeroes } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
import { harmlessAnswer } from './campaign.ts';
import { diskFolder } from './figures.ts';
import { Countdown, Subject, type Seated } from './subject.ts';

export interface Contender {
  readonly name: string;
  start(): Promise<Subject>;
  /** `number` differs for each table on a server. */
  seat(url: string, number: number): Promise<Seated>;
}

const decodeShort = decode.string;
// The library builds a string a character at a time, which would make the load generator the limit.
// Cantina's JSON is parsed as it arrives, as the other servers' is.
decode.string = (bytes: any, it) => {
  if (bytes[it.offset] !== 0xdb) return decodeShort(bytes, it);
  const frame = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = it.offset + 5;
  it.offset = start + frame.readUInt32LE(start - 4);
  const text = frame.toString('utf8', start, it.offset);
  if (text.startsWith('[')) JSON.parse(text);
  return text;
};

const five = [0, 1, 2, 3, 4];

async function post(url: string, body: object, headers = {}): Promise<any> {
  const reply = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

/** For the peers, where the MC's client simply rolls and answers in turn. */
function alternating(
  countdown: Countdown,
  send: (kind: 'roll' | 'answer', detail: unknown) => void,
): Seated['act'] {
  let turn = 0;
  return async () => {
    const seen = countdown.wait();
    const kind = turn++ % 2 === 0 ? 'roll' : 'answer';
    send(kind, kind === 'roll' ? (turn >> 1) % 4 : 'sneak');
    await seen;
    return kind;
  };
}

function seatedIn(rooms: Room[], act: Seated['act']): Seated {
  let bytes = 0;
  const socketOf = (room: Room) => (room.connection.transport as any).ws;
  socketOf(rooms[4]!).addEventListener('message', ({ data }: MessageEvent) => (bytes += data.byteLength));
  return { act, bytes: () => bytes, leave: () => rooms.forEach((room) => socketOf(room).close()) };
}

export const floor: Contender = {
  name: 'the floor',
  start: () => Subject.start('peers/floor.js', [diskFolder()]),
  async seat(url, number) {
    const countdown = new Countdown();
    const sockets = five.map(() => new WebSocket(`${url}${number}`));
    await Promise.all(sockets.map((socket) => once(socket, 'open')));
    let bytes = 0;
    sockets[4]!.on('message', (data: Buffer) => (bytes += data.length));
    for (const socket of sockets)
      socket.on('message', (data) => (JSON.parse(String(data)), countdown.heard()));
    const send = (type: string, detail: unknown) =>
      sockets[0]!.send(JSON.stringify({ id: 'abcdefghijkl', intent: { type, detail } }));
    return {
      act: alternating(countdown, send),
      bytes: () => bytes,
      leave: () => sockets.forEach((socket) => socket.terminate()),
    };
  },
};

export const stockColyseus: Contender = {
  name: 'stock Colyseus',
  start: () => Subject.start('peers/colyseus.js', []),
  async seat(url) {
    const countdown = new Countdown();
    const joined = countdown.wait();
    const listen = (room: Room) => (room.onStateChange(countdown.heard), room);
    const first = listen(await new Client(url).create('table'));
    const others = await Promise.all(
      five.slice(1).map(() => new Client(url).joinById(first.roomId).then(listen)),
    );
    await joined;
    return seatedIn(
      [first, ...others],
      alternating(countdown, (kind, detail) => first.send(kind, detail)),
    );
  },
};

/** Its clients speak its protocol on a bare socket. The real one would rerun each move, on the load generator's CPU. */
function boardgame(name: string, store: string): Contender {
  return {
    name,
    start: () => Subject.start('peers/boardgame.js', [diskFolder(), store]),
    async seat(url) {
      const countdown = new Countdown();
      const { matchID } = await post(`${url}games/table/create`, { numPlayers: 5 });
      const sockets: ReturnType<typeof io>[] = [];
      const keys: string[] = [];
      let [stateId, bytes] = [0, 0];
      for (const player of five) {
        const join = { playerID: `${player}`, playerName: `Guest ${player}` };
        keys.push((await post(`${url}games/table/${matchID}/join`, join)).playerCredentials);
        const socket = io(`${url}table`, { transports: ['websocket'], forceNew: true, reconnection: false });
        socket.on('update', (_, state) => ((stateId = state._stateID), countdown.heard()));
        socket.emit('sync', matchID, `${player}`, keys[player], 5);
        await new Promise((resolve) => socket.once('sync', resolve));
        sockets.push(socket);
      }
      sockets[4]!.io.engine.on('data', (data) => (bytes += Buffer.byteLength(data)));
      const send = (type: string, detail: unknown) => {
        const payload = { type, args: [detail], playerID: '0', credentials: keys[0] };
        sockets[0]!.emit('update', { type: 'MAKE_MOVE', payload }, stateId, matchID, '0');
      };
      return {
        act: alternating(countdown, send),
        bytes: () => bytes,
        leave: () => sockets.forEach((socket) => socket.disconnect()),
      };
    },
  };
}

export const boardgameInMemory = boardgame('boardgame.io in memory', 'memory');
export const boardgameOnFiles = boardgame('boardgame.io on files', 'files');

/** Seats five at a table that exists. Each table has an address of its own, as each home would. */
export async function seatAt(url: string, made: Record<string, string>, number: number): Promise<Seated> {
  const home = { 'x-forwarded-for': `10.0.${number >> 8}.${number & 255}` };
  const guests = await Promise.all(
    five
      .slice(1)
      .map((guest) => post(`${url}api/invites/${made.invite}/seats`, { name: `Guest ${guest}` }, home)),
  );
  const countdown = new Countdown();
  const rooms: Room[] = [];
  for (const { key } of [made, ...guests]) {
    const reservation = await post(
      `${url}api/tables/${made.table}/socket`,
      {},
      { authorization: `Bearer ${key}` },
    );
    const room = await new Client(url).consumeSeatReservation(reservation);
    room.onMessage('ack', ({ error }) => {
      if (error) throw new Error(error.message);
    });
    room.onMessage('*', () => undefined);
    rooms.push(room);
  }
  // As a page does. The answers also show that every join has reached everyone.
  await Promise.all(
    rooms.map(
      (room) =>
        new Promise((resolve) => (room.onMessage('pong', resolve), room.send('ping', { beats: true }))),
    ),
  );
  for (const room of rooms) room.onStateChange(countdown.heard);

  const mc = rooms[0]!;
  const under = (path: string): any[] => {
    const found = [];
    for (const text of mc.state.leaves.values())
      if (text.startsWith(`["/game/${path}/`)) found.push(JSON.parse(text)[1]);
    return found;
  };
  let sent = 0;
  const send = (room: Room, intent: object) => {
    const seen = countdown.wait();
    room.send('intent', { id: `${Math.random()}`.slice(2), intent });
    return seen;
  };
  if (under('heroes').length === 0) {
    for (const [index, room] of rooms.slice(1).entries())
      await send(room, { type: 'create-hero', ...readyHeroes[index] });
  }
  const heroes = under('heroes').map(({ id }) => id);
  return seatedIn(rooms, async () => {
    const answer = harmlessAnswer(under('prompts')[0]);
    await send(mc, answer ?? { type: 'move', hero: heroes[sent++ % 4], move: 'stunt' });
    return answer ? 'answer' : 'roll';
  });
}

export function startCantinaOn(data: string, ...more: string[]): Promise<Subject> {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--trust-proxy', '--intents-per-second', '1000000'];
  return Subject.start('../../bin/cantina.js', ['serve', '--data', data, ...flags, ...more]);
}

export const cantina: Contender = {
  name: 'Cantina',
  start: () => startCantinaOn(diskFolder()),
  async seat(url, number) {
    const home = { 'x-forwarded-for': `10.1.${number >> 8}.${number & 255}` };
    return seatAt(
      url,
      await post(`${url}api/tables`, { ruleset: 'clone-wars', name: 'Bench' }, home),
      number,
    );
  },
};
