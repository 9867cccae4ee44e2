import { addAbortListener } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline, Readable, type Duplex } from 'node:stream';
import { Elsewhere, type Peer } from './cluster.ts';

/** Holds the receiver's token, then the visitor's address. */
export const peerHeader = 'cantina-peer';

const agent = new Agent({ keepAlive: true, timeout: 3000 });
const hopByHop = ['connection', 'keep-alive', 'transfer-encoding'];

function responseFrom(reply: IncomingMessage): Response {
  const headers = Object.entries(reply.headers).flatMap(([name, value]): [string, string][] =>
    hopByHop.includes(name) ? [] : [[name, String(value)]],
  );
  return new Response(ReadableStream.from(Readable.from(reply)), {
    status: reply.statusCode ?? 502,
    headers,
  });
}

/** The peer's reply. Nothing if it could not be reached, and then the request is unread and can go elsewhere. */
export function relayRequest(
  incoming: IncomingMessage,
  peer: Peer,
  visitor: string,
): Promise<Response | undefined> {
  return new Promise((resolve, reject) => {
    const { expect: _, connection: __, ...headers } = incoming.headers;
    const outgoing = request(peer.address, {
      agent,
      method: incoming.method,
      path: incoming.url,
      headers: { ...headers, [peerHeader]: `${peer.token} ${encodeURIComponent(visitor)}` },
      signal: peer.gone.signal,
    });
    let sent = false;
    const send = (): void => {
      sent = true;
      incoming.once('error', () => outgoing.destroy()).pipe(outgoing);
    };
    outgoing.on('socket', (socket) => (socket.connecting ? socket.once('connect', send) : send()));
    outgoing.on('timeout', () => sent || outgoing.destroy());
    outgoing.on('response', (reply) => resolve(responseFrom(reply)));
    outgoing.on('error', () => (sent ? reject(new Elsewhere()) : resolve(undefined)));
  });
}

/** Joins a socket that is asking to become a WebSocket to a peer, byte for byte, until either goes. */
export function relaySocket(incoming: IncomingMessage, socket: Duplex, head: Buffer, peer: Peer): void {
  const { hostname, port } = new URL(peer.address);
  const host = hostname.replace(/[[\]]/g, '');
  const upstream = connect({ host, port: Number(port || 80), noDelay: true });
  // Given the signal itself, Node would keep every closed socket for as long as the peer lives.
  const abort = addAbortListener(peer.gone.signal, () => upstream.destroy());
  const headers = Object.entries({ ...incoming.headers, [peerHeader]: peer.token });
  const lines = [`GET ${incoming.url} HTTP/1.1`, ...headers.map(([name, value]) => `${name}: ${value}`)];
  upstream.write(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), head]));
  upstream.once('close', () => {
    abort[Symbol.dispose]();
    socket.destroy();
  });
  pipeline(socket, upstream, socket, () => upstream.destroy());
}
