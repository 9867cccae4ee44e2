import { afterAll, expect, test } from 'vitest';
import { api, cleanUp, runCantina, startCantina } from '../server/cantina.testkit.ts';
import { outcome, Party } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';
import { freePort } from './services.testkit.ts';

afterAll(cleanUp);

test('a service has metrics, readiness, a lasting host key, and logs that give nothing away', async () => {
  const [hostKey, port] = ['pineapple'.repeat(3), await freePort()];
  const env = { CANTINA_HOST_KEY: hostKey, CANTINA_METRICS_PORT: `${port}`, CANTINA_LOG_LEVEL: ' INFO ' };
  const server = await startCantina({ args: ['--host-only'], env });
  expect(outcome(await api(server.url, 'GET', '/api/ready'))).toBe('200');
  const party = await Party.open(server.url, {}, hostKey);
  const ana = await party.join('Anastasia');
  await (await Tab.open(party, ana)).act({ type: 'chat', text: 'a whisper', to: 'mc' });
  await party.send(ana, { type: 'undo' });

  const metrics = (await api(`http://127.0.0.1:${port}`, 'GET', '/metrics')).body.split('\n');
  const counts = [
    'tables 1',
    'sockets 1',
    'intents_total{outcome="ok"} 1',
    'intents_total{outcome="not-allowed"} 1',
    'intent_seconds_count 1',
  ];
  expect(metrics).toEqual(expect.arrayContaining(counts.map((line) => `cantina_${line}`)));
  expect(outcome(await api(server.url, 'GET', '/metrics'))).toBe('404 no-route');
  const second = await runCantina(['serve', '--host', '127.0.0.1', '--port', '0'], { env });
  expect(second.stderr).toContain(`use --metrics-port ${port + 1}`);

  await server.stop();
  const lines = server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({
      level: 'info',
      method: 'POST',
      route: '/api/invites/:invite/seats',
      status: 201,
    }),
  );
  for (const secret of [hostKey, ana.key, party.mc.key, party.invite, 'Anastasia', 'whisper'])
    expect(server.output()).not.toContain(secret);
});

test('a host key that could be guessed is refused', async () => {
  const { status, stderr } = await runCantina(['serve', '--host-key', 'yoda']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('24 to 200 letters')]);
});
