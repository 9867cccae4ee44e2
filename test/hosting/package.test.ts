import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp } from '../server/cantina.testkit.ts';
import { checkout, packed, playWith } from './install.testkit.ts';

afterAll(cleanUp);

// `npm run installs` does real installs, which need the network and may compile SQLite.
test('the tarball plays a game outside the checkout, with SQLite as its one dependency', async () => {
  const tarball = await packed('--ignore-scripts');
  const folder = dirname(tarball);
  execFileSync('tar', ['-xf', tarball], { cwd: folder });
  const { dependencies } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'));
  expect(Object.keys(dependencies)).toEqual(['better-sqlite3']);
  mkdirSync(join(folder, 'node_modules'));
  const sqlite = 'node_modules/better-sqlite3';
  symlinkSync(join(checkout, sqlite), join(folder, sqlite), 'junction');
  await playWith(join(folder, 'package/bin/cantina.js'));
});
