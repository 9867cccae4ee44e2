import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { limits } from '@cantina/shared/engine/limits.ts';
import { aimAt } from '@cantina/shared/table/adventure.ts';
import { adventuresAt } from '@cantina/shared/table/packs.ts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root, textOf } from './shipped.ts';

const program = ['--import', 'tsx', 'server/src/cli/main.ts'];
const folder = mkdtempSync(join(tmpdir(), 'cantina-packs-'));
const sample = 'test/fixtures/packs/wookiee.yaml';
const wookiee = textOf(sample);
const misspelt = wookiee.replace('blurb', 'blrub').replace('Heavy]', 'Hevy]');
const servers: ChildProcess[] = [];
let home: string;

/** Not `spawnSync`: while that blocks, `fetch` cannot notice the server closing an idle connection. */
async function cantina(words: string[], input?: string) {
  const child = spawn(process.execPath, [...program, ...words], { cwd: root });
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

async function serve(data: string): Promise<string> {
  const flags = ['--port', '0', '--host', '127.0.0.1', '--no-open', '--data', join(folder, data)];
  const server = spawn(process.execPath, [...program, 'serve', ...flags], { cwd: root });
  servers.push(server);
  let said = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    const url = /http:\S+\/(?=\s)/.exec((said += chunk))?.[0];
    if (url) return `${url}api`;
  }
  throw new Error('The server did not start.');
}

async function call(url: string, key = '', body?: string | object) {
  const reply = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { authorization: `Bearer ${key}` },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  const text = await reply.text();
  return { status: reply.status, text, json: (): any => JSON.parse(text) };
}

function seatAt(api: string, { table, key }: { table: string; key: string }) {
  const ask = (path: string, body?: string | object) => call(`${api}/tables/${table}${path}`, key, body);
  const view = async () => (await ask('/view')).json();
  const act = async (intent: object) =>
    expect((await ask('/intents', { id: crypto.randomUUID(), intent })).json()).toEqual({ ok: true });
  return { ask, view, act };
}

async function newTable() {
  const made = (await call(`${home}/tables`, '', { ruleset: 'clone-wars', name: 'Saturday' })).json();
  const seated = (await call(`${home}/invites/${made.invite}/seats`, '', { name: 'Ana' })).json();
  return { mc: seatAt(home, made), ellie: seatAt(home, seated) };
}

beforeAll(async () => {
  home = await serve('home');
});

afterAll(async () => {
  const running = servers.filter(({ exitCode }) => exitCode === null);
  await Promise.all(running.map((server) => server.kill() && once(server, 'exit')));
  rmSync(folder, { recursive: true });
});

describe('the route', () => {
  test('changes nothing for a bad pack, a huge one, a check or a player', async () => {
    const { mc, ellie } = await newTable();
    const before = (await mc.ask('/log')).text;
    const bad = await mc.ask('/packs', misspelt);
    expect(bad.status).toBe(422);
    expect(bad.json().error).toMatchObject({
      code: 'bad-pack',
      problems: [
        { line: 6, near: 'blurb' },
        { line: 9, near: 'Heavy' },
      ],
    });
    expect((await mc.ask('/packs', '#'.repeat(limits.packBytes + 1))).status).toBe(413);
    expect((await mc.ask('/packs/check', wookiee)).json()).toMatchObject({
      change: 'new',
      pack: { name: 'Wookiee Bounty Hunter' },
    });
    expect((await ellie.ask('/packs', wookiee)).status).toBe(403);
    expect((await mc.ask('/log')).text).toBe(before);
  });

  test('adds a pack once, and replaces it by name', async () => {
    const { mc } = await newTable();
    const replies = [];
    for (const file of [wookiee, wookiee, wookiee.replace('never late', 'always late')]) {
      const { status, json } = await mc.ask('/packs', file);
      replies.push([status, json().change]);
    }
    expect(replies).toEqual([
      [201, 'new'],
      [200, 'none'],
      [201, 'changed'],
    ]);
    expect(Object.keys((await mc.view()).view.table.packs)).toEqual(['the-senator', 'wookiee-bounty-hunter']);
  });

  test('updates a hero only when asked, and tells only the MC of earlier versions', async () => {
    const { mc, ellie } = await newTable();
    await mc.ask('/packs', wookiee);
    await ellie.act((await ellie.view()).offers.find(({ label }: any) => label === 'Grralla').intent);
    const better = wookiee.replace('value: +1', 'value: +2');
    const holder = [{ name: 'Grralla', things: ['Tracker'], busy: false }];
    expect((await mc.ask('/packs/check?holders=update', better)).json()).toMatchObject({ updated: holder });
    expect((await mc.ask('/packs?holders=yes', better)).json().error.message).toContain('update, keep');
    expect((await mc.ask('/packs', better)).json()).toMatchObject({ change: 'changed', outdated: holder });
    const later = await mc.ask('/packs?holders=update', better);
    expect([later.status, later.json()]).toMatchObject([
      201,
      { change: 'none', updated: holder, outdated: [] },
    ]);
    expect((await ellie.ask('/feed')).text).toContain('Grralla now has the new Tracker.');
    expect((await mc.ask('/packs/earlier')).json().earlier).toMatchObject([
      { how: 'replaced', pack: { name: 'Wookiee Bounty Hunter' } },
    ]);
    expect((await ellie.ask('/packs/earlier')).status).toBe(403);
  });
});

describe('the command line', () => {
  test('passes a good pack', async () => {
    expect(await cantina(['pack', 'check', sample])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 playbook, 2 moves'),
    });
  });

  test('lists every problem of a bad one', async () => {
    const { status, stderr } = await cantina(['pack', 'check', '-'], misspelt);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^-:6: .*“blurb”\?\n-:9: .*“Heavy”\?\nThe pack has 2 problems.\n$/);
  });

  test('prints the published schema', async () => {
    expect((await cantina(['pack', 'schema'])).stdout).toBe(textOf('shared/packs/pack.schema.json'));
  });
});

test('a Wookiee bounty hunter is added, played, exported, and played on where the pack never was', async () => {
  const { mc, ellie } = await newTable();
  await mc.ask('/packs', wookiee);
  await mc.act({ type: 'settings', realDice: true });
  await ellie.act((await ellie.view()).offers.find(({ label }: any) => label === 'Grralla').intent);
  const { game, table } = (await mc.view()).view;
  const [hero = ''] = Object.keys(game.heroes);
  await ellie.act({ type: 'move', hero, move: 'negotiate', faces: [1, 2] });
  for (const { intent } of adventuresAt(table)[0]!.scenes[0]!.cues.slice(0, 3))
    await mc.act(aimAt(intent, hero));
  for (const path of ['/log', '/view', '/feed'])
    expect((await ellie.ask(path)).text).not.toMatch(/see the sea|Runaway/);

  const file = join(folder, 'saturday.jsonl');
  const log = (await mc.ask('/log')).text;
  writeFileSync(file, log);
  const { stdout } = await cantina(['replay', file, '--as', 'Ana']);
  expect(stdout).toContain('Grralla the Bounty Hunter joins the story.');
  expect(stdout).toContain('Grralla tries to Negotiate (real dice): 1 + 2, +2 Fighting = 5.');
  expect(stdout).toContain('Grralla is Unarmed.');

  const away = await serve('away');
  const copy = seatAt(away, (await call(`${away}/imports`, '', log)).json());
  expect(await copy.view()).toEqual(await mc.view());
  await copy.act({ type: 'move', hero, move: 'read', faces: [3, 4] });
  expect((await copy.ask('/feed')).text).toContain('3 + 4, −1 Charisma, +1 Tracker = 7');
});
