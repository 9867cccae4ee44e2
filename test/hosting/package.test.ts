import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, temporaryFolder } from '../server/cantina.testkit.ts';
import { checkout, packed, playWith } from './install.testkit.ts';

afterAll(cleanUp);

// `npm run installs` does real installs, which need the network and may compile SQLite.
test('the tarball plays a game outside the checkout, with SQLite as its one dependency', async () => {
  // Some versions of npm build before they pack, whatever they are told, and other tests are using this build.
  const copy = temporaryFolder();
  const {
    scripts: _,
    workspaces: __,
    ...manifest
  } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  for (const part of manifest.files) cpSync(join(checkout, part), join(copy, part), { recursive: true });
  const tarball = await packed(copy);
  const folder = dirname(tarball);
  execFileSync('tar', ['-xf', tarball], { cwd: folder });
  const { dependencies } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'));
  expect(Object.keys(dependencies)).toEqual(['better-sqlite3']);
  mkdirSync(join(folder, 'node_modules'));
  const sqlite = 'node_modules/better-sqlite3';
  symlinkSync(join(checkout, sqlite), join(folder, sqlite), 'junction');
  await playWith(join(folder, 'package/bin/cantina.js'));
});
