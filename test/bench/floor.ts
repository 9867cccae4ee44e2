import { once } from 'node:events';
import { WebSocket } from 'ws';
import { floor } from './contenders.ts';
import { timed } from './figures.ts';

export interface Floor {
  /** Milliseconds from sending an intent until the last of five clients has it. */
  act(intent: object): Promise<number>;
  stop(): void;
}

/** One table on the floor, for the parts that send it a game's own intents. */
export async function startFloor(): Promise<Floor> {
  const server = await floor.start();
  const sockets = Array.from({ length: 5 }, () => new WebSocket(server.url));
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
      void server.stop();
    },
  };
}
