import { fileURLToPath } from 'node:url';
import { Command, CommanderError } from 'commander';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { causeOf } from '../report.ts';
import type { Injected } from '../server.ts';
import { version } from '../version.ts';
import { built } from './built.ts';
import { addFiles } from './files.ts';
import { addPacks } from './packs.ts';
import { addServe } from './serve.ts';
import { addStored } from './stored.ts';
import { addTools } from './tools.ts';

/** Refusals that mean the command was called wrongly. */
const wrongCalls = ['unknown-ruleset', 'bad-spec', 'bad-dice', 'bad-flag'];

const examples = `
Examples:
  cantina serve --share
  cantina serve --database-url postgres://db/cantina --redis-url redis://cache
  cantina export "Saturday heroes" --out saturday.jsonl
  cantina replay saturday.jsonl --as watcher

Every flag has a twin in the environment: --public-url is CANTINA_PUBLIC_URL.`;

function fail(message: string, status: number): never {
  console.error(`${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.$/, '')}.`);
  return process.exit(status);
}

function finish(error: unknown): never {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0 || error.code === 'commander.help') process.exit(error.exitCode && 2);
    return fail(
      causeOf(error)
        .replace(/^error: /, '')
        .replace('is invalid. ', 'is invalid: '),
      2,
    );
  }
  // A reader such as `head` has seen enough.
  if (error instanceof Error && 'code' in error && error.code === 'EPIPE') process.exit(0);
  const hint =
    error instanceof Refusal && error.code === 'cut-off'
      ? causeOf(error).replace(/\.$/, ' by import, replay or recap with --recover')
      : undefined;
  return fail(hint ?? causeOf(error), error instanceof Refusal && wrongCalls.includes(error.code) ? 2 : 1);
}

const program = new Command('cantina')
  .description('A table for families who play Star Wars fan games from different homes.')
  .version(version)
  .addHelpText('after', examples)
  .configureOutput({ outputError: () => undefined })
  .exitOverride();

/** Runs the command in `process.argv`. */
export async function run(injected: Injected = {}): Promise<void> {
  process.stdout.on('error', finish);
  // The log may be on the very disk that is full.
  process.stderr.on('error', () => undefined);
  try {
    addServe(program, fileURLToPath(built), injected);
    addStored(program);
    addFiles(program);
    addTools(program);
    addPacks(program);
    await program.parseAsync();
  } catch (error) {
    finish(error);
  }
}
