import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { parse } from 'yaml';
import { cleanUp, runCantina, startCantina, temporaryFolder } from '../server/cantina.testkit.ts';
import { Party, png } from '../server/party.testkit.ts';
import { lacks, program } from './programs.testkit.ts';
import { freePort, Service, startPgBouncer, startPostgres } from './services.testkit.ts';

afterAll(cleanUp);

async function postgres() {
  const started = await startPostgres();
  onTestFinished(() => started.service.stop());
  return started;
}

test.skipIf(lacks('PgBouncer'))('tables play behind PgBouncer in transaction mode', async () => {
  const pooler = await startPgBouncer(await (await postgres()).newDatabase());
  onTestFinished(() => pooler.service.stop());
  const server = await startCantina({ args: ['--database-url', pooler.url] });
  async function play(): Promise<number> {
    const party = await Party.open(server.url);
    const seat = await party.join('Łucja');
    for (let count = 0; count < 15; count++) await party.act(seat, { type: 'roll', dice: '2d6' });
    await party.post(party.mc, '/pictures', png);
    const { length } = await party.entries();
    expect((await party.call(party.mc, 'DELETE', '')).status).toBe(200);
    return length;
  }
  expect(await Promise.all(Array.from({ length: 8 }, play))).toEqual(Array(8).fill(18));
  expect(server.output()).not.toContain('"error"');
});

test.skipIf(lacks('PostgreSQL'))('a database that is not UTF-8 is refused at the start', async () => {
  const url = await (await postgres()).newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
  expect(
    await runCantina(['serve', '--host', '127.0.0.1', '--port', '0', '--database-url', url]),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/LATIN1.*UTF-8/),
  });
});

test.skipIf(lacks('nginx'))('the balancer in compose.yaml carries 600 sockets on one worker', async () => {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const behind = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(behind, 'listening');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const settings = parse(readFileSync(new URL('../../deploy/compose.yaml', import.meta.url), 'utf8'))
    .configs.balancer.content.replaceAll('$$', '$')
    .replace('worker_processes auto', 'worker_processes 1')
    .replace('http {', `http { access_log off; ${temporary.join(' ')}`)
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replace('replicas cantina', 'replicas 127.0.0.1')
    .replace(':2567', `:${(behind.address() as any).port}`);
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; pid pid; error_log stderr notice;\n${settings}`);
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  execFileSync(program('nginx')!, [...args, '-t'], { stdio: 'ignore' });
  const nginx = await new Service('nginx', args, /start worker process/, 'SIGTERM').start();
  onTestFinished(() => nginx.stop().then(() => behind.close()));
  for (let count = 0; count < 600; count++)
    await once(
      new WebSocket(`ws://127.0.0.1:${port}/`).on('error', () => undefined),
      'open',
    );
  expect(behind.clients.size).toBe(600);
});
