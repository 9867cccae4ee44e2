import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { cleanUp, temporaryFolder } from '../server/cantina.testkit.ts';
import { checkout } from './install.testkit.ts';
import { program } from './programs.testkit.ts';

afterAll(cleanUp);

/** A download in a folder with a space in its name. npm and the server are stand-ins that say how they were run. */
function download(launcher: string, { node = true, npm = 'mkdir -p node_modules' } = {}) {
  const [folder, tools] = [join(temporaryFolder(), 'My games'), temporaryFolder()];
  for (const file of ['start-linux.sh', 'start-mac.command', 'scripts/launch.cjs', 'package-lock.json'])
    cpSync(join(checkout, file), join(folder, file));
  mkdirSync(join(folder, 'bin'));
  writeFileSync(
    join(folder, 'bin/cantina.js'),
    'console.log("cantina", ...process.argv.slice(2)); process.exitCode = Number(process.env.FAIL ?? 0);',
  );
  writeFileSync(join(tools, 'npm'), `#!/bin/sh\necho "npm $1"\n${npm}`, { mode: 0o755 });
  for (const name of ['sh', 'dirname', 'mkdir']) symlinkSync(program(name)!, join(tools, name));
  if (node) symlinkSync(process.execPath, join(tools, 'node'));
  const open = (env = {}) => {
    const { status, stdout, stderr } = spawnSync(join(folder, launcher), ['--port', '9'], {
      env: { PATH: tools, ...env },
      encoding: 'utf8',
    });
    return `${stderr}${stdout}${status}`;
  };
  return { folder, open };
}

describe.skipIf(process.platform === 'win32').each(['start-linux.sh', 'start-mac.command'])(
  '%s',
  (launcher) => {
    test('installs once, and again for a new release', () => {
      const { folder, open } = download(launcher);
      expect(open()).toMatch(/npm ci\nnpm run\ncantina serve --port 9\n0$/);
      expect(open()).toBe('npm run\ncantina serve --port 9\n0');
      writeFileSync(join(folder, 'package-lock.json'), '{}');
      expect(open()).toContain('npm ci');
    });

    test('says where to get Node, and waits to be read after any error', () => {
      expect(download(launcher, { node: false }).open()).toMatch(
        /needs Node.*nodejs\.org[^]*Press Enter to close. 1$/,
      );
      expect(download(launcher, { npm: 'exit 1' }).open()).toMatch(
        /could not be set up[^]*Press Enter to close. 1$/,
      );
      expect(download(launcher).open({ FAIL: '1' })).toMatch(/cantina serve[^]*Press Enter to close. 1$/);
    });
  },
);

test.skipIf(process.platform === 'win32').each([
  ['18.20.0', false],
  ['20.19.0', true],
  ['21.7.0', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
])('the launcher takes Node %s: %s', (version, taken) => {
  const pretend = join(temporaryFolder(), 'version.cjs');
  writeFileSync(pretend, `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
  expect(download('start-linux.sh').open({ NODE_OPTIONS: `--require ${pretend}` })).toContain(
    taken ? 'cantina serve' : 'is too old',
  );
  expect(JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8')).engines.node).toBe(
    '^20.19 || >=22.12',
  );
});
