import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A link to a test's server that can go deaf, as a phone's does when it leaves the Wi-Fi. */
export async function startRelay(port: number) {
  const links = new Set<[Socket, Socket]>();
  const webSockets = new WeakSet<Socket>();
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on('error', () => [near, far].forEach((each) => each.destroy()));
    near.on('data', (data) => data.includes('Sec-WebSocket-Key') && webSockets.add(near));
    links.add([near, far]);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  return {
    port: (relay.address() as AddressInfo).port,
    /** Open WebSockets still carry what is sent, but nothing comes back and nothing closes. */
    deafen() {
      for (const [near, far] of links) if (webSockets.has(near)) far.unpipe(near).resume();
    },
    close() {
      relay.close();
      for (const socket of [...links].flat()) socket.destroy();
    },
  };
}
