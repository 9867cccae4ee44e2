// Runs dependency-cruiser. It compiles a Svelte component before reading it, which drops every import of
// a type, so it is given a copy of the client in which each component is only its scripts.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const copy = 'client/.scratch/src';
const script = /<script\b(?:"[^"]*"|[^>"])*>([^]*?)<\/script>/g;

rmSync(copy, { recursive: true, force: true });
cpSync('client/src', copy, { recursive: true });
for (const name of readdirSync(copy, { recursive: true }).filter((name) => name.endsWith('.svelte'))) {
  const file = join(copy, name);
  const scripts = [...readFileSync(file, 'utf8').matchAll(script)].map(([, code]) => code);
  writeFileSync(`${file}.mts`, scripts.join('\n'));
  rmSync(file);
}
const { status } = spawnSync(`depcruise shared/src server/src ${copy}`, { shell: true, stdio: 'inherit' });
rmSync(copy, { recursive: true });
process.exitCode = status ?? 1;
