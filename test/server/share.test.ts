import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { api, cleanUp, runCantina, startCantina, temporaryFolder } from './cantina.testkit.ts';
import { outcome, Party } from './party.testkit.ts';

afterAll(cleanUp);

const address = 'https://seasonal-deck-organisms-sf.trycloudflare.com';
const at = '2026-01-03T18:00:00Z';
const preamble = `${at} INF Thank you for trying Cloudflare Tunnel. Doing so is subject to the Cloudflare Online Services Terms of Use (https://www.cloudflare.com/website-terms/).
${at} INF Requesting new quick Tunnel on trycloudflare.com...
`;
const box = `${at} INF +${'-'.repeat(92)}+
${at} INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
${at} INF |  ${address.padEnd(88)}  |
${at} INF +${'-'.repeat(92)}+
`;

/** A program that prints what cloudflared prints and opens nothing. It notes how it was run and ended. */
function standIn(stderr: string, stays: boolean) {
  const folder = temporaryFolder();
  const [program, started, ended] = ['cloudflared.cjs', 'started', 'ended'].map((name) => join(folder, name));
  const script = `#!${process.execPath}
    const { writeFileSync } = require('node:fs');
    writeFileSync(${JSON.stringify(started)}, JSON.stringify({ pid: process.pid, args: process.argv.slice(2) }));
    process.on('SIGTERM', () => process.exit(writeFileSync(${JSON.stringify(ended)}, '')));
    process.stderr.write(${JSON.stringify(stderr)});
    const parent = process.ppid;
    if (${stays}) setInterval(() => process.ppid === parent || process.exit(), 100);`;
  writeFileSync(program!, script, { mode: 0o755 });
  return {
    args: ['--share', '--cloudflared', program!],
    started: () => JSON.parse(readFileSync(started!, 'utf8')),
    ended: () => existsSync(ended!),
  };
}

// Windows cannot run a script as a program.
describe.skipIf(process.platform === 'win32')('serve --share', () => {
  test('puts the tunnel in invitations, lets only the host found tables, and closes it', async () => {
    const tunnel = standIn(preamble + box, true);
    const { url, port, hostKey, output, stop } = await startCantina(tunnel);
    expect(tunnel.started().args).toEqual(['tunnel', '--no-autoupdate', '--url', `http://127.0.0.1:${port}`]);
    expect(output()).toContain(`Other homes   ${address}/`);
    const body = { ruleset: 'clone-wars', name: 'Gatecrashers' };
    expect(outcome(await api(url, 'POST', '/api/tables', { body }))).toBe('403 host-only');
    const party = await Party.open(url, {}, hostKey);
    expect(await party.get(party.mc, '/invite')).toMatchObject({ publicUrl: `${address}/` });
    await stop();
    await expect.poll(tunnel.ended).toBe(true);
  });

  test('says so and plays on if the tunnel dies', async () => {
    const tunnel = standIn(preamble + box, true);
    const { url, hostKey, output } = await startCantina(tunnel);
    process.kill(tunnel.started().pid);
    await expect.poll(output).toContain('The tunnel has closed');
    const party = await Party.open(url, {}, hostKey);
    expect(await party.get(party.mc, '/invite')).toMatchObject({ publicUrl: null });
  });

  const failure =
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host\n';
  test.each([
    [/needs the cloudflared program/, ['--share', '--cloudflared', join(temporaryFolder(), 'missing')]],
    [/stopped before it opened a tunnel.*no such host/, standIn(preamble + failure, false).args],
  ])('exits 1 and says %s', async (cause, args) => {
    const result = await runCantina(['serve', '--host', '127.0.0.1', '--port', '0', ...args]);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
    expect(result.stderr).toMatch(/^[^\n]+\.\n$/);
  });
});
