import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outdated } from '@cantina/server/host/backups.ts';
import { backupsIn } from '@cantina/server/log/sqlite/folder.ts';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  api,
  cleanUp,
  runCantina,
  startCantina,
  temporaryFolder,
  type Cantina,
} from '../server/cantina.testkit.ts';
import { outcome, Party, png, sql } from '../server/party.testkit.ts';

afterAll(cleanUp);

const args = ['--intents-per-second', '100000'];
const chat = (text: string) => ({ type: 'chat', text });
const said = async (party: Party) =>
  (await party.entries()).flatMap(({ events }: any) => events[0].text ?? []);
const host = async ({ url, hostKey }: Cantina, method = 'GET', path = '') =>
  (await api(url, method, `/api/host${path}`, { hostKey })).body;
const photo = (bytes: number) => Buffer.concat([png, randomBytes(bytes)]);
const databaseOf = ({ data }: Cantina) => join(data, 'cantina.db');

async function played(options: Parameters<typeof startCantina>[0] = {}) {
  const server = await startCantina({ args, ...options });
  const party = await Party.open(server.url);
  await party.act(party.mc, chat('Before'));
  return { server, party };
}

async function chatter(party: Party, lines: number): Promise<void> {
  for (let line = 0; line < lines; line++) await party.act(party.mc, chat(`${line}`.padEnd(480, '.')));
}

describe('backups', () => {
  test('are made at the start if anything was played, are shown to the host, and can be restored', async () => {
    const { server, party } = await played();
    expect((await host(server)).backups).toEqual({ folder: server.data, madeAt: null, problem: null });
    await server.stop();
    const second = await startCantina(server);
    await expect.poll(async () => (await host(second)).backups.madeAt).toBeGreaterThan(0);
    await party.act(party.mc, chat('After'));
    const restore = (...more: string[]) => runCantina(['restore', ...more, '--data', server.data]);
    expect(await restore('latest')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('stop it first'),
    });
    await second.kill();

    expect((await restore()).stdout).toContain(backupsIn(server.data)[0]!.file);
    const junk = join(temporaryFolder(), 'backup.db');
    writeFileSync(junk, readFileSync(backupsIn(server.data)[0]!.file).subarray(0, 9000));
    expect((await restore(junk)).stderr).toContain('not a whole Cantina backup');
    const kept = /Restored 1 table .* kept as (.*)\.$/m.exec((await restore('Latest')).stdout)![1]!;
    const third = await startCantina(server);
    expect(await said(party)).toEqual(['Before']);
    await third.stop();
    await restore(kept);
    await startCantina(server);
    expect(await said(party)).toEqual(['Before', 'After']);
  });

  test('rotate, keeping recent ones, a few days, a few months, and any with a reason', () => {
    const times = [
      '05-09T20',
      '05-09T19',
      '05-09T18',
      '05-08T19',
      '05-08T18',
      '05-02T19',
      '05-01T19',
      '04-20T19',
      '04-03T19',
      '02-01T19',
      '01-09T19',
    ];
    const backups = times.map((file) => ({
      file,
      madeAt: Date.parse(`2027-${file}:00Z`),
      reason: undefined,
    }));
    const old = outdated([...backups, { file: 'kept', madeAt: 1, reason: 'format-1' }]);
    expect(old.map(({ file }) => file)).toEqual(['05-09T18', '05-08T18', '05-01T19', '04-03T19', '01-09T19']);
  });

  test('go where --backups says, and one that fails is shown', async () => {
    const folder = join(temporaryFolder(), 'stick');
    const { server } = await played({ args: ['--backups', folder] });
    for (let count = 0; count < 4; count++) await host(server, 'POST', '/backups');
    expect(readdirSync(folder).length).toBeLessThan(4);
    expect((await host(server)).backups).toEqual({
      folder,
      madeAt: backupsIn(folder)[0]!.madeAt,
      problem: null,
    });
    rmSync(folder, { recursive: true });
    writeFileSync(folder, '');
    expect((await host(server, 'POST', '/backups')).backups.problem).toContain('EEXIST');
  });

  test('include one of the old format, made before it is migrated', async () => {
    const [data, copy] = [temporaryFolder(), temporaryFolder()];
    cpSync(new URL('../fixtures/format-1/data', import.meta.url), data, { recursive: true });
    const everything = (folder: string) =>
      ['entries', 'keys', 'pictures'].map((part) => sql(folder, `SELECT * FROM ${part}`));
    const before = everything(data);
    await runCantina(['tables', '--data', data]);
    expect(backupsIn(data)).toMatchObject([{ reason: 'format-1' }]);
    copyFileSync(backupsIn(data)[0]!.file, join(copy, 'cantina.db'));
    expect([sql(copy, 'PRAGMA user_version'), everything(copy)]).toEqual([[{ user_version: 1 }], before]);
  });
});

describe('a database that is copied over', () => {
  async function backedUp() {
    const { server, party } = await played();
    const folder = join(temporaryFolder(), 'backup');
    await runCantina(['backup', folder, '--data', server.data]);
    await chatter(party, 80);
    return { server, party, backup: join(folder, 'cantina.db') };
  }

  async function isRestored(server: Cantina, party: Party): Promise<void> {
    const again = await startCantina(server);
    expect(again.output()).toContain('A backup was copied over');
    await party.act(party.mc, chat('Again'));
    expect(await said(party)).toEqual(['Before', 'Again']);
    await again.stop();
    expect(sql(server.data, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  }

  test('after a crash is not given the old log', async () => {
    const { server, party, backup } = await backedUp();
    await server.kill();
    copyFileSync(backup, databaseOf(server));
    await isRestored(server, party);
  });

  test('while it is being served takes no more rolls, and is left whole', async () => {
    const { server, party, backup } = await backedUp();
    copyFileSync(backup, databaseOf(server));
    expect((await party.send(party.mc, chat('Lost?'))).body.error).toEqual({
      code: 'not-saved',
      message: expect.stringContaining('overwritten'),
    });
    await server.stop();
    await isRestored(server, party);
  });

  test('by a copy that was made by hand is refused, with nothing changed, and restore mends it', async () => {
    const { server, party } = await played();
    await server.stop();
    const early = readFileSync(databaseOf(server));
    const second = await startCantina({ ...server, args });
    await chatter(party, 300);
    await host(second, 'POST', '/backups');
    await second.stop();
    const { file } = backupsIn(server.data)[0]!;
    const third = await startCantina(server);
    await chatter(party, 5);
    await third.kill();
    writeFileSync(databaseOf(server), early);

    const refused = await runCantina(['serve', '--host', '127.0.0.1', '--port', '0', '--data', server.data]);
    expect(refused).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/is damaged.*cantina restore/),
    });
    expect(readFileSync(databaseOf(server)).equals(early)).toBe(true);
    expect((await runCantina(['restore', file, '--data', server.data])).stdout).toContain('.damaged');
    await startCantina(server);
    expect(await said(party)).toHaveLength(301);
  });
});

test('with its folder deleted, a server saves nothing, is not ready, and rescues what it had', async () => {
  const { server, party } = await played();
  rmSync(server.data, { recursive: true });
  const { status, body } = await party.send(party.mc, { type: 'roll', dice: '2d6' });
  expect([status, body.error]).toEqual([
    503,
    { code: 'not-saved', message: expect.stringContaining('data folder was deleted') },
  ]);
  expect(body.error.message).not.toContain(server.data);
  expect((await api(server.url, 'GET', '/api/ready')).status).toBe(503);
  expect(outcome(await party.call(party.mc, 'POST', '/shares'))).toBe('503 not-saved');
  expect(server.output()).toContain('cantina restore');
  await server.stop();
  await runCantina(['restore', 'latest', '--data', server.data]);
  await startCantina(server);
  expect(await said(party)).toEqual(['Before']);
});

test('--disk-limit refuses pictures and tables first and play last, and deleting gives the room back', async () => {
  const { server, party } = await played({ args: [...args, '--disk-limit', '2 MB'] });
  const album = await Party.open(server.url);
  const add = () => album.call(album.mc, 'POST', '/pictures', photo(300_000));
  let reply = await add();
  while (reply.status === 201) reply = await add();
  expect(reply.body.error).toEqual({ code: 'disk-limit', message: expect.stringContaining('--disk-limit') });
  const file = await album.get(album.mc, '/log');
  expect(outcome(await api(server.url, 'POST', '/api/imports', { body: file }))).toBe('422 disk-limit');
  let lines = 0;
  while (
    (reply = await party.send(party.mc, { type: 'write-note', text: `${lines++}`.padEnd(4000, '.') }))
      .status === 200
  );
  expect([lines > 20, reply.body.error]).toEqual([
    true,
    { code: 'not-saved', message: expect.stringContaining('--disk-limit') },
  ]);
  expect(
    outcome(await api(server.url, 'POST', '/api/tables', { body: { ruleset: 'saga', name: 'More' } })),
  ).toBe('422 disk-limit');
  expect(outcome(await album.call(album.mc, 'DELETE', ''))).toBe('200');
  expect(statSync(databaseOf(server)).size).toBeLessThan(1_000_000);
  await party.act(party.mc, chat('Room again'));
});

// A disk of the test's own needs Linux, and leave to make a namespace.
describe.skipIf(
  spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'small', temporaryFolder()]).status !== 0,
)('on a full disk', () => {
  async function smallDisk() {
    const disk = temporaryFolder();
    const holder = spawn('unshare', [
      '-rm',
      'sh',
      '-c',
      'mount -t tmpfs -o size=8m small "$0" && echo && exec cat',
      disk,
    ]);
    onTestFinished(() => void holder.kill());
    await once(holder.stdout, 'data');
    const through = ['nsenter', '-t', `${holder.pid}`, '-U', '-m', '--preserve-credentials'];
    const shell = (script: string) =>
      execFileSync(through[0]!, [...through.slice(1), 'sh', '-c', script, disk], { encoding: 'utf8' });
    const data = join(disk, 'data');
    return {
      options: { data, through, args },
      shell,
      fill: () => shell('cat /dev/zero >> "$0/filler" 2>/dev/null; true'),
      free: () => Number(shell('df --output=avail "$0" | tail -1')),
      run: (...words: string[]) => runCantina([...words, '--data', data], { through }),
    };
  }

  test('export, backup and serve work, play says why it cannot, and deleting a table makes room', async () => {
    const disk = await smallDisk();
    const { server, party } = await played(disk.options);
    const old = await Party.open(server.url, { name: 'Old' });
    await old.post(old.mc, '/pictures', photo(1_000_000));
    await chatter(old, 400);
    await chatter(party, 100);
    await server.stop();

    for (const spare of ['kept', 'lost']) {
      if (spare === 'lost') disk.shell('rm "$0/data/cantina.spare"');
      const aside = spare === 'lost' ? '"$0/more"' : '"$0/filler"';
      const full = (...words: string[]) => (
        disk.shell(`cat /dev/zero >> ${aside} 2>/dev/null; true`),
        disk.run(...words)
      );
      expect(await full('export', party.table)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Before'),
      });
      expect(await full('backup', join(temporaryFolder(), 'safe'))).toMatchObject({ status: 0 });
    }
    disk.shell('rm "$0/more"; head -c 262144 /dev/zero > "$0/data/cantina.spare" 2>/dev/null; true');
    disk.fill();

    const again = await startCantina({ ...disk.options, port: server.port });
    expect((await party.send(party.mc, chat('Full?'))).body.error).toEqual({
      code: 'not-saved',
      message: expect.stringContaining('disk is full'),
    });
    expect((await host(again)).backups.problem).toContain('disk is nearly full');
    const { key } = await host(again, 'POST', `/tables/${old.table}/keys`);
    expect(outcome(await old.call({ key }, 'DELETE', ''))).toBe('200');
    expect(disk.free()).toBeGreaterThan(1000);
    await party.act(party.mc, chat('Room again'));
    expect(await said(party)).toHaveLength(102);
  });

  test('that play itself has filled, a table can still be deleted by command', async () => {
    const disk = await smallDisk();
    disk.shell('head -c 6500000 /dev/zero > "$0/filler"');
    const { server, party } = await played(disk.options);
    const old = await Party.open(server.url, { name: 'Old' });
    let reply = await old.send(old.mc, { type: 'write-note', text: 'A note' });
    const [note] = Object.keys((await old.get(old.mc, '/view')).view.table.notes);
    for (let count = 0; reply.status === 200; count++)
      reply = await old.send(old.mc, { type: 'write-note', note, text: `${count}`.padEnd(4000, '.') });
    expect(reply.body.error.message).toContain('disk is full');
    await server.kill();
    expect(await disk.run('delete', 'old')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--yes'),
    });
    expect(await disk.run('delete', 'old', '--yes')).toMatchObject({ status: 0, stderr: '' });
    await startCantina({ ...disk.options, port: server.port });
    await party.act(party.mc, chat('Room again'));
    expect(await said(party)).toEqual(['Before', 'Room again']);
  });
});
