import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, test } from 'vitest';
import { api, cleanUp, runCantina, startCantina, temporaryFolder } from './cantina.testkit.ts';
import { resealed } from './log-file.testkit.ts';
import { outcome, Party, sql } from './party.testkit.ts';

afterAll(cleanUp);

const fixture = fileURLToPath(new URL('../fixtures/format-1', import.meta.url));
const log = join(fixture, 'table.cantina.jsonl');
const clean = readFileSync(log, 'utf8');
const expected = JSON.parse(readFileSync(join(fixture, 'expected.json'), 'utf8'));

function file(name: string, text: string): string {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  return path;
}

function dataFolder(change?: string): string {
  const data = temporaryFolder();
  cpSync(join(fixture, 'data'), data, { recursive: true });
  if (change) sql(data, change);
  return data;
}

async function printed(...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await runCantina(args);
  if (status !== 0 || stderr) throw new Error(`Exit status ${status}: ${stderr}`);
  return stdout;
}

const json = async (...args: string[]) => JSON.parse(await printed(...args, '--json'));
const cut = file('cut', clean.split('\n').slice(0, 11).join('\n').slice(0, -9));
const serve = ['serve', '--host', '127.0.0.1', '--port', '0'];

describe.concurrent('a command', () => {
  test.for<[string, string[], RegExp]>([
    ['--version', [], /^\d+\.\d+\.\d+\n$/],
    ['tables', [], /^There are no tables/],
    [
      'tables',
      ['--data', dataFolder()],
      /^\w+ \| clone-wars \| [\d-]+ \| \d+ entries \| Samstagshelden 土曜日\n$/,
    ],
    ['verify', [file('Zoë’s game (1) 日.TXT', clean)], /whole: “Samstagshelden 土曜日”.* and 1 picture\.\n$/],
    ['replay', [log], /I took the crystal[^]*\[taken back\]/],
    ['replay', [log, '--at', '2'], /^.*opens\.\nZoë joins\.\n$/],
    ['replay', [log, '--as', 'ZOE'], /I took the crystal/],
    ['replay', [log, '--as', 'watcher'], /^(?![^]*(I took the crystal|Lurker))[^]*Миша joins/],
    ['replay', [cut, '--recover'], /Миша joins/],
    ['recap', [log], /^# Samstagshelden/],
    ['recap', [log, '--format', 'HTML'], /^<!doctype html>/i],
    ['roll', ['2d6', '+', '1'], /^2d6\+1: [1-6], [1-6] = \d+\n$/],
    ['odds', ['clone-wars', '-1'], /^miss: 58\.3%\npartial: 33\.3%\nsuccess: 8\.3%\n$/],
    ['odds', ['savage', 'd8'], /^success: 81\.25%\nraise: 24\.7%\nsnakeEyes: 2\.1%\n$/],
    ['odds', ['savage', 'd8', '--target', '6', '--extra'], /^success: 37\.5%\n.*\nsnakeEyes: 0\.0%\n$/],
    ['simulate', ['Clone Wars', '--entries', '50', '--seed', 'yoda'], /50 entries.*every invariant held/],
  ])('%s prints what was asked (%#)', async ([command, args, output], { expect }) => {
    expect(await printed(command, ...args)).toMatch(output);
  });

  test.for<[number, RegExp, string[], object?]>([
    [2, /Unknown command/, ['fly']],
    [2, /Unknown option/, ['tables', '--colour']],
    [2, /Missing required argument/, ['export']],
    [2, /whole number from 0 to 65535/, [...serve, '--port', '70000']],
    [2, /CANTINA_TIMES/, ['roll', 'd6'], { CANTINA_TIMES: 'lots' }],
    [2, /CANTINA_JSON is a switch/, ['tables'], { CANTINA_JSON: 'maybe' }],
    [2, /leave out --public-url/, [...serve, '--share', '--cloudflared', cut, '--public-url', 'a.example']],
    [2, /md or html/, ['recap', log, '--format', 'pdf']],
    [2, /no dice in that/, ['roll', '7']],
    [2, /no game called “chess”/, ['odds', 'chess', '+1']],
    [2, /not a modifier/, ['odds', 'clone-wars', 'lots']],
    [1, /no file called/, ['verify', 'missing.jsonl']],
    [1, /is a folder/, ['replay', fixture]],
    [1, /cut off in line 11.*9 entries.*import, replay or recap with --recover/, ['verify', cut]],
    [1, /cut off/, ['import', cut]],
    [1, /only \d+ entries/, ['replay', log, '--at', '9999']],
    [1, /one of: MC, Zoë, Миша/, ['replay', log, '--as', 'Yoda']],
    [1, /no table “nope”/, ['export', 'nope', '--data', dataFolder()]],
    [1, /cannot write/, ['export', expected.table, '--data', dataFolder(), '--out', join(cut, 'x')]],
    [1, /no Cantina data/, ['backup', temporaryFolder()]],
    [1, /already holds/, ['backup', dataFolder(), '--data', dataFolder()]],
    [1, /cannot back up to/, ['backup', cut, '--data', dataFolder()]],
    [1, /cannot keep its data/, [...serve, '--data', cut]],
    [1, /not a database/, ['tables', '--data', join(file('cantina.db', clean), '..')]],
    [1, /format 99.*update Cantina/, ['tables', '--data', dataFolder('PRAGMA user_version = 99')]],
  ])('exits %i with one sentence that says %s', async ([status, cause, args, env], { expect }) => {
    const result = await runCantina(args, { env });
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(cause) });
    expect(result.stderr).toMatch(/^[^\n]+\.\n$/);
  });

  test('prints JSON for programs', async ({ expect }) => {
    const { totals } = await json('roll', '1d6+10', '--times', '1,000');
    expect([totals.length, new Set(totals)]).toEqual([1000, new Set([11, 12, 13, 14, 15, 16])]);
    expect(await json('odds', 'clone-wars', '+2')).toEqual({
      miss: 6 / 36,
      partial: 15 / 36,
      success: 15 / 36,
    });
    expect(await json('replay', log, '--as', 'Миша')).toMatchObject(expected.people[2].view);
    const { stdout } = await runCantina(['tables'], {
      env: { CANTINA_DATA: dataFolder(), CANTINA_JSON: '1' },
    });
    expect(JSON.parse(stdout)).toMatchObject([{ id: expected.table, ruleset: 'clone-wars' }]);
  });

  test('simulates the same file from the same seed, which imports and exports unchanged', async ({
    expect,
  }) => {
    const [data, out] = [temporaryFolder(), file('old', 'replace me')];
    const simulate = ['simulate', 'clone-wars', '--entries', '100', '--seed', '7', '--out'];
    await printed(...simulate, out);
    const input = await printed(...simulate, '-');
    expect(input).toBe(readFileSync(out, 'utf8'));
    await runCantina(['import', '-', '--data', data], { input });
    expect(await printed('export', 'a SIMULATED table', '--data', data)).toBe(input);
    await printed('import', out, '--data', data);
    expect((await runCantina(['export', 'A simulated table', '--data', data])).stderr).toMatch(
      /More than one/,
    );
  });

  test('cannot be made to steer the terminal by a name in a file', async ({ expect }) => {
    const nasty = JSON.stringify('\x1b]0;owned\x07\x9b2J\u202e\nFake').slice(1, -1);
    const path = file('nasty', resealed(clean.replace(/Zoë|土曜日/g, nasty)));
    const data = ['--data', temporaryFolder()];
    await printed('import', path, ...data);
    for (const args of [
      ['tables', ...data],
      ['tables', ...data, '--json'],
      ['verify', path],
      ['replay', path],
      ['replay', path, '--json'],
      ['replay', path, '--as', 'nobody'],
      ['recap', path],
    ]) {
      const { stdout, stderr } = await runCantina(args);
      expect(stdout + stderr).toContain('owned');
      expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|\u202e|^Fake/mu);
    }
  });
});

describe.concurrent('beside a running server', () => {
  test('a second one on its port is refused', async ({ expect }) => {
    const { port } = await startCantina();
    const stderr = expect.stringMatching(`^Port ${port} is in use[^\\n]*\\n$`);
    expect(await runCantina([...serve, '--port', `${port}`])).toEqual({ status: 1, stdout: '', stderr });
  });

  test('import and tables --mc-link give keys that work at once', async ({ expect }) => {
    const { url, data } = await startCantina();
    const made = await json('import', cut, '--recover', '--data', data, '--public-url', 'games.example');
    expect(made.link).toBe(`https://games.example/#/seat/${made.table}/${made.key}`);
    const party = await Party.of(url, made);
    expect(await party.entries()).toHaveLength(9);
    const link = await printed('tables', '--mc-link', made.table, '--data', data);
    const [, key] = /^http:\/\/localhost:2567\/#\/seat\/\w+\/(\w+)\n$/.exec(link)!;
    expect(await party.get({ key: key! }, '')).toMatchObject({ role: 'mc' });
  });

  test('a backup holds one moment of a game that never stops', async ({ expect }) => {
    const live = await startCantina({ args: ['--intents-per-second', '100000'] });
    const party = await Party.open(live.url);
    let sent = 0;
    const chat = () => party.act(party.mc, { type: 'chat', text: `Line ${sent++}` });
    while (sent < 70) await chat();
    const data = join(temporaryFolder(), 'new folder');
    let running = true;
    const backup = printed('backup', data, '--data', live.data).finally(() => (running = false));
    while (running) await chat();
    await backup;

    const restored = await startCantina({ data });
    const copy = new Party(restored.url, party.table, party.invite, party.mc);
    const entries = await copy.entries();
    expect(entries.length).toBeGreaterThan(70);
    expect(entries).toEqual((await party.entries()).slice(0, entries.length));
    expect(outcome(await copy.send(party.mc, { type: 'pause' }))).toBe('200');
  });

  test('twins stand in for the flags of serve', async ({ expect }) => {
    const env = { CANTINA_PUBLIC_URL: 'games.example', CANTINA_HOST_ONLY: 'true', CANTINA_NO_OPEN: '1' };
    const { url, hostKey, output } = await startCantina({ env });
    expect(output()).toMatch(/Other homes +https:\/\/games\.example\//);
    expect((await api(url, 'GET', '/api/server')).body.mayCreate).toBe(false);
    const party = await Party.open(url, {}, hostKey);
    expect(await party.get(party.mc, '/invite')).toMatchObject({ publicUrl: 'https://games.example/' });
  });
});
