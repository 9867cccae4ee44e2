import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { openSockets } from './room/transport.ts';
import type { Tables } from './table/tables.ts';

/**
 * Prometheus metrics, on a port of their own. They must not follow the game through a tunnel:
 * on a server with one table, a count of actions would tell a player that a secret went by.
 */
export async function serveMetrics(tables: Tables, port: number, host: string | undefined): Promise<Server> {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('cantina_tables', 'Tables in memory.', () => tables.size);
  gauge('cantina_sockets', 'Open sockets to those tables.', openSockets);
  const intents = new Counter({
    name: 'cantina_intents_total',
    help: 'Intents answered, by outcome: ok, or the code of the refusal.',
    labelNames: ['outcome'],
    registers,
  });
  const seconds = new Histogram({
    name: 'cantina_intent_seconds',
    help: 'From the arrival of an intent until it is on disk and sent to every seat.',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5],
    registers,
  });
  tables.onAnswer = (outcome, ms) => {
    intents.inc({ outcome });
    if (outcome === 'ok') seconds.observe(ms / 1000);
  };

  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    register.metrics().then(
      (text) => response.writeHead(200, { 'content-type': register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
