// Installs the package as a user would, from a tarball and from the last commit, with the Node and npm on the PATH.
import { pathToFileURL } from 'node:url';
import { checkout, installed, npm, packed, playWith } from './install.testkit.ts';

const version = (await npm(checkout, '--version')).trim();
const sources = { 'a tarball': await packed(), 'a git URL': `git+${pathToFileURL(checkout)}` };
for (const [name, source] of Object.entries(sources)) {
  await playWith(await installed(source));
  console.log(`Installed from ${name}, Cantina plays a game on Node ${process.version} with npm ${version}.`);
}
