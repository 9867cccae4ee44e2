import { fork } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { diskFolder, timed } from './figures.ts';

export interface Floor {
  /** Milliseconds from sending an intent until the last of five clients has it. */
  act(intent: object): Promise<number>;
  stop(): void;
}

/** Bare `ws` with one durable SQLite insert, in a process of its own. */
export async function startFloor(): Promise<Floor> {
  const child = fork(new URL('floor-server.js', import.meta.url), [diskFolder()], { execArgv: [] });
  const [port] = await once(child, 'message');
  const sockets = Array.from({ length: 5 }, () => new WebSocket(`ws://127.0.0.1:${port}`));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  return {
    act(intent) {
      const heard = sockets.map(
        (socket) =>
          new Promise((resolve) => socket.once('message', (data) => resolve(JSON.parse(String(data))))),
      );
      return timed(() => (sockets[0]!.send(JSON.stringify({ id: 'floor', intent })), Promise.all(heard)));
    },
    stop() {
      sockets.forEach((socket) => socket.terminate());
      child.disconnect();
    },
  };
}
