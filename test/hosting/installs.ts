// Installs the package as a user would, from a tarball and from the last commit, with the Node on the PATH.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkout, installed, packed, playWith } from './install.testkit.ts';

const sources = { 'a tarball': await packed(), 'a git URL': `git+${pathToFileURL(checkout)}` };
for (const [name, source] of Object.entries(sources)) {
  await playWith(join(await installed(source), 'node_modules/.bin/cantina'));
  console.log(`Installed from ${name}, Cantina plays a game on Node ${process.version}.`);
}
