// Runs seeded storms, each game in turn, until it has played a million entries or one fails.
import { parseArgs } from 'node:util';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { storm } from './storm.testkit.ts';

const { values } = parseArgs({
  options: {
    game: { type: 'string' },
    seed: { type: 'string', default: '1' },
    entries: { type: 'string', default: '1000000' },
  },
});
const games = values.game ? [rulesetFor(values.game)] : rulesets;
const wanted = Number(values.entries);
const perStorm = Math.min(wanted, 1000);

let played = 0;
try {
  for (let seed = Number(values.seed); played < wanted; seed++) {
    played += (await storm(games[seed % games.length]!, seed, perStorm)).entries.length;
    if (seed % 50 === 0) console.log(`${played} entries, through seed ${seed}`);
  }
  console.log(`Every promise held for ${played} entries.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
