import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { api, startCantina, temporaryFolder } from '../server/cantina.testkit.ts';
import { Party } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

export async function npm(cwd: string, ...args: string[]): Promise<string> {
  // Left in, the settings of the npm that is running this would point back at the checkout.
  const own = /^npm_(package|lifecycle|config_(local_prefix|allow_scripts))/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  return (await promisify(execFile)('npm', args, { cwd, env, shell: process.platform === 'win32' })).stdout;
}

export async function packed(source = checkout): Promise<string> {
  const folder = temporaryFolder();
  const printed = await npm(source, 'pack', '--silent', '--pack-destination', folder);
  return join(folder, printed.trim().split('\n').at(-1)!);
}

/** Installs far from the checkout, as the docs say to, and gives the program. */
export async function installed(source: string): Promise<string> {
  const folder = temporaryFolder();
  const fromGit = source.startsWith('git+');
  if (fromGit) writeFileSync(join(folder, 'package.json'), '{}');
  const how = fromGit ? ['--allow-git=all'] : ['--global', '--prefix', folder];
  await npm(folder, 'install', '--no-audit', '--no-fund', ...how, source);
  return join(
    folder,
    fromGit || process.platform === 'win32' ? '' : 'lib',
    'node_modules/cantina/bin/cantina.js',
  );
}

/** Serves with that copy of the program: the page loads, every game opens, and a roll reaches another seat. */
export async function playWith(program: string): Promise<void> {
  const server = await startCantina({ program });
  const script = /assets\/index-[\w-]+\.js/.exec((await api(server.url, 'GET', '/')).body)?.[0];
  assert.equal((await api(server.url, 'GET', `/${script}`)).status, 200);
  for (const { id } of rulesets) await Party.open(server.url, { ruleset: id });
  const party = await Party.open(server.url);
  const ana = await party.join('Ana');
  const hero = await party.hero(ana);
  const [mc, player] = [await Tab.open(party, party.mc), await Tab.open(party, ana)];
  await player.act({ type: 'move', hero, move: 'stunt' });
  await mc.settle();
  assert.equal(mc.feed.at(-1).lines[0].dice.faces.length, 2);
  await server.stop();
}
