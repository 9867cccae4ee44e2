import { setTimeout as sleep } from 'node:timers/promises';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { causeOf, report } from '../report.ts';
import { patientRedisClients } from './internals.ts';

export interface Redis {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  isReady(): boolean;
}

/** Colyseus's presence and driver, made to wait out a restart of Redis. Nothing kept there needs to survive one. */
export async function connectRedis(url: string): Promise<Redis> {
  if (!/^rediss?:\/\//i.test(url) || !URL.canParse(url))
    refuse('bad-flag', '--redis-url looks like redis://host:6379.');
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];
  const clients = patientRedisClients(presence, driver);
  const [pub] = clients;
  const failure = await Promise.race([
    Promise.all(clients.map((client) => client.ping())).then(() => undefined, causeOf),
    new Promise<string>((resolve) => pub.once('error', (error: unknown) => resolve(causeOf(error)))),
    sleep(10_000, 'it gave no answer', { ref: false }),
  ]);
  if (failure !== undefined) refuse('bad-redis', `Cantina cannot use Redis (${failure}); check --redis-url.`);
  pub.on('error', (error: unknown) => report('Redis could not be reached', error));
  return { presence, driver, isReady: () => clients.every(({ status }) => status === 'ready') };
}
