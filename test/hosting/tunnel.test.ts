import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { adaptersIn, homeAddress } from '@cantina/server/host/addresses.ts';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  api,
  cleanUp,
  runCantina,
  startCantina,
  temporaryFolder,
  type Cantina,
} from '../server/cantina.testkit.ts';
import { outcome, Party } from '../server/party.testkit.ts';
import { addressOf, says, standIn } from './cloudflared.testkit.ts';

afterAll(cleanUp);

const working = says.address + says.connected();
const missing = ['--cloudflared', join(temporaryFolder(), 'missing')];
const status = async ({ url, hostKey }: Cantina) => (await api(url, 'GET', '/api/host', { hostKey })).body;
const wish = ({ url, hostKey }: Cantina, body: object) =>
  api(url, 'POST', '/api/host/tunnel', { hostKey, body });
const found = async ({ url }: Cantina) =>
  outcome(await api(url, 'POST', '/api/tables', { body: { ruleset: 'clone-wars', name: 'Gatecrashers' } }));
const becomes = (server: Cantina, state: string, publicUrl: string | null = null) =>
  expect.poll(() => status(server)).toMatchObject({ tunnel: { state }, publicUrl });

// Windows cannot run a script as a program.
describe.skipIf(process.platform === 'win32')('a tunnel', () => {
  test('from --share is in invitations, lets only the host found tables, and closes with the server', async () => {
    const tunnel = standIn(working);
    const server = await startCantina({ args: ['--share', ...tunnel.args] });
    expect(tunnel.started().args).toEqual([
      'tunnel',
      '--no-autoupdate',
      '--config',
      '',
      '--protocol',
      'http2',
      '--url',
      `http://127.0.0.1:${server.port}`,
    ]);
    expect(server.output()).toContain(`Other homes   ${addressOf(1)}/`);
    expect(await found(server)).toBe('403 host-only');
    const party = await Party.open(server.url, {}, server.hostKey);
    expect(await party.get(party.mc, '/invite')).toMatchObject({ publicUrl: `${addressOf(1)}/` });
    await server.stop();
    await expect.poll(tunnel.ended).toBe(true);
  });

  test('that prints an address and never connects gives no link, and a warning', async () => {
    const tunnel = standIn(says.address + says.dialError());
    const server = await startCantina({ args: ['--share', ...tunnel.args] });
    expect(server.output()).toMatch(/Other homes +not connected yet/);
    expect(server.output()).not.toContain('trycloudflare');
    await becomes(server, 'down');
    await tunnel.say(says.connected());
    await expect.poll(server.output).toContain(`Other homes can join at ${addressOf(1)}/`);
  });

  test('opens and closes at the host’s word, and comes back when it drops, dies or hangs', async () => {
    const tunnel = standIn(working);
    const server = await startCantina({ args: tunnel.args, rig: { tunnelPatienceMs: 4000 } });
    expect(outcome(await api(server.url, 'POST', '/api/host/tunnel', { body: { open: true } }))).toBe(
      '403 host-only',
    );
    expect(outcome(await api(server.url, 'GET', '/api/host'))).toBe('403 host-only');
    expect(await found(server)).toBe('201');
    await Promise.all([wish(server, { open: true }), wish(server, { open: true })]);
    expect(await found(server)).toBe('403 host-only');
    await becomes(server, 'open', `${addressOf(1)}/`);

    await tunnel.say(says.connected(1) + says.dialError(0));
    await becomes(server, 'open', `${addressOf(1)}/`);
    expect(server.output()).not.toContain('is down');
    process.kill(tunnel.started().pid);
    await becomes(server, 'open', `${addressOf(2)}/`);
    expect(server.output()).toContain('The tunnel has closed');
    await tunnel.say(says.dialError());
    await becomes(server, 'down');
    await becomes(server, 'open', `${addressOf(3)}/`);

    const { pid } = tunnel.started();
    await wish(server, { open: false });
    await becomes(server, 'closed');
    await expect
      .poll(() => {
        try {
          return process.kill(pid, 0);
        } catch {
          return false;
        }
      })
      .toBe(false);
    expect(await found(server)).toBe('201');
  });

  test('with a name keeps its address, and its token out of sight', async () => {
    const tunnel = standIn(says.connected());
    const named = [
      '--tunnel-token',
      ' cloudflared service install eyJhush ',
      '--public-url',
      'games.example.com',
    ];
    const server = await startCantina({ args: [...named, ...tunnel.args] });
    await becomes(server, 'closed');
    await wish(server, { open: true });
    await becomes(server, 'open', 'https://games.example.com/');
    expect(tunnel.started()).toMatchObject({ token: 'eyJhush', args: expect.arrayContaining(['run']) });
    await tunnel.say('ERR Serve tunnel error token=eyJhush\n');
    await becomes(server, 'down');
    expect(
      [tunnel.started().args, server.output(), JSON.stringify(await status(server))].join(),
    ).not.toContain('eyJhush');
  });

  test.each(['cloudflared', 'cloudflared.tgz'])(
    'is fetched as %s only with consent, and only if its checksum is right',
    async (name) => {
      const [tunnel, folder] = [standIn(working), temporaryFolder()];
      copyFileSync(tunnel.program, join(folder, 'cloudflared'));
      execFileSync('tar', ['-czf', 'cloudflared.tgz', 'cloudflared'], { cwd: folder });
      const file = readFileSync(join(folder, name));
      const replies = [Buffer.concat([file, Buffer.from(' ')]), file];
      const maker = createServer((_, reply) => reply.end(replies.shift())).listen(0, '127.0.0.1');
      onTestFinished(() => void maker.close());
      await once(maker, 'listening');
      const url = `http://127.0.0.1:${(maker.address() as AddressInfo).port}/${name}`;
      const release = { version: '1', url, sha256: createHash('sha256').update(file).digest('hex') };
      const server = await startCantina({ args: missing, rig: { release } });

      await wish(server, { open: true });
      await becomes(server, 'missing');
      expect([(await status(server)).tunnel.download, replies.length]).toEqual([{ version: '1', url }, 2]);
      expect((await wish(server, { open: true, fetch: true })).body.error.message).toContain('checksum');
      expect(readdirSync(server.data).join()).not.toMatch(/cloudflared|fetching/);
      await wish(server, { open: true, fetch: true });
      await becomes(server, 'open', `${addressOf(1)}/`);
    },
  );

  test.each([
    [/needs the cloudflared program/, missing],
    [/stopped before it opened a tunnel.*no such host/, standIn(says.noAddress, { stays: false }).args],
  ])('--share exits 1 and says %s', async (cause, args) => {
    const result = await runCantina(['serve', '--host', '127.0.0.1', '--port', '0', '--share', ...args]);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
    expect(result.stderr).toMatch(/^[^\n]+\.\n$/);
  });
});

describe('the address for the home', () => {
  const card = (address: string, mac = 'a4:83:e7:01:02:03'): any => [
    { address, mac, family: 'IPv4', internal: false },
  ];

  test.each([
    ['VMware Network Adapter VMnet8', card('192.168.80.1')],
    ['Ethernet 2', card('192.168.99.1', '0A:00:27:00:00:0c')],
    ['bridge100', card('192.168.64.1')],
    ['virbr0', card('192.168.122.1')],
    ['vEthernet (WSL)', card('192.168.16.1')],
    ['utun4', card('192.168.200.2')],
    ['NordLynx', card('10.5.0.2')],
    ['Work', card('192.168.7.2', '00:00:00:00:00:00')],
    ['Local Area Connection', card('100.101.1.2')],
  ])('is never %s, unless that is picked', (name, virtual) => {
    const both = adaptersIn({ [name]: virtual, 'Wi-Fi': card('10.0.0.7') });
    expect(homeAddress(both, undefined)).toBe('10.0.0.7');
    expect(homeAddress(both.slice(1), undefined)).toBeUndefined();
    expect(homeAddress(both, name.toUpperCase())).toBe(virtual[0].address);
  });

  test('can be picked by the host, and is remembered', async () => {
    const rig = { adapters: adaptersIn({ en0: card('192.168.1.4'), en5: card('10.0.0.7') }) };
    const first = await startCantina({ rig });
    const pick = (address: string) =>
      api(first.url, 'POST', '/api/host/address', { hostKey: first.hostKey, body: { address } });
    expect(outcome(await pick('10.9.9.9'))).toBe('404 not-found');
    expect((await pick('10.0.0.7')).body.networkUrl).toBe(`http://10.0.0.7:${first.port}/`);
    await first.stop();
    expect((await status(await startCantina({ data: first.data, rig }))).networkUrl).toContain('10.0.0.7');
  });
});
