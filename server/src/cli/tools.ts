import type { Command } from 'commander';
import { omniscient } from '@cantina/shared/engine/audience.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { inWords, listed } from '@cantina/shared/engine/words.ts';
import { LogWriter } from '@cantina/shared/protocol/log-file.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { simulate } from '@cantina/shared/simulation/simulate.ts';
import type { Timeline } from '@cantina/shared/table/timeline.ts';
import { sha256 } from '../log/log-stream.ts';
import { secureRandom } from '../random.ts';
import { flag, jsonFlag, outFlag, wholeNumber } from './flags.ts';
import { readText, say, sayJson, writeOut } from './terminal.ts';

/** The dice parser is slow to load, and most commands never need it. */
const loadDice = (): Promise<typeof import('../dice.ts')> => import('../dice.ts');

async function roll(words: string[], { times, json }: { times: number; json?: boolean }): Promise<void> {
  const { rollNotation } = await loadDice();
  const rolls = Array.from({ length: times }, () => rollNotation(words.join(' '), secureRandom));
  if (rolls[0]?.faces.length === 0)
    refuse('bad-dice', 'There are no dice in that. Try something like 2d6+1.');
  if (json) return sayJson({ totals: rolls.map(({ total }) => total) });
  await writeOut(
    [rolls.map(({ dice, faces, total }) => `${dice}: ${faces.join(', ')} = ${total}\n`).join('')],
    undefined,
  );
}

/** One decimal place, or two when that is exact. */
function percent(chance: number): string {
  const fine = (100 * chance).toFixed(2);
  return Math.abs(Number(fine) - 100 * chance) < 1e-9 ? fine.replace(/0$/, '') : (100 * chance).toFixed(1);
}

interface OddsFlags {
  json?: boolean;
  target?: number;
  extra?: boolean;
}

function odds(ruleset: string, words: string[], { json, target, extra }: OddsFlags): void {
  const flags = [...(target === undefined ? [] : [`--target ${target}`]), ...(extra ? ['--extra'] : [])];
  const chances = rulesetFor(ruleset).odds([...words, ...flags].join(' '));
  if (json) return sayJson(chances);
  for (const [outcome, chance] of Object.entries(chances)) {
    say(
      `${outcome}: ${[chance]
        .flat()
        .map((each) => `${percent(each)}%`)
        .join(', ')}`,
    );
  }
}

/** "Bite (kind melee, bonus 4, damage 1d6)". */
function entryWords({ name, ...rest }: Record<string, unknown>): string {
  return `${name} (${Object.entries(rest)
    .map((pair) => pair.join(' '))
    .join(', ')})`;
}

async function statBlock(ruleset: string, file: string, { json }: { json?: boolean }): Promise<void> {
  const rules = rulesetFor(ruleset);
  const able = listed(rulesets.filter((each) => each.readStatBlock).map(({ id }) => id));
  if (!rules.readStatBlock) refuse('bad-spec', `${rules.name} has no stat blocks to paste. Try ${able}.`);
  const { block, doubts } = rules.readStatBlock(
    await readText(file, 'stat block', 'That file is too large for one stat block.'),
  );
  if (json) return sayJson({ block, doubts });
  for (const [key, value] of Object.entries(block)) {
    const told = Array.isArray(value) ? value.map(entryWords).join(', ') : value;
    if (told !== '' && told !== false) say(`${inWords(key)}: ${told === true ? 'yes' : told}`);
  }
  for (const doubt of doubts) say(`Check: ${doubt}`);
}

/** Any word is a seed. */
function seedOf(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  const checksum = sha256();
  checksum.update(text.trim());
  return parseInt(checksum.hex().slice(0, 7), 16);
}

function* linesOf({ state, entries }: Timeline): Generator<string> {
  const writer = new LogWriter(sha256());
  yield writer.header(state.table.ruleset, state.table.name, omniscient);
  for (const entry of entries) yield writer.entry(entry);
  yield writer.end();
}

async function play(ruleset: string, flags: { seed: number; entries: number; out?: string }): Promise<void> {
  const rules = rulesetFor(ruleset);
  const { timeline } = simulate(rules, { ...flags, notation: (await loadDice()).rollNotation });
  if (flags.out !== undefined) await writeOut(linesOf(timeline), flags.out);
  if (flags.out === '-') return;
  const seen = new Set(timeline.entries.flatMap(({ events }) => events.map(({ type }) => type)));
  const missed = rules.eventTypes.filter((type) => !seen.has(type));
  say(
    `Bots played ${timeline.entries.length} entries of ${rules.name} from seed ${flags.seed}, and every invariant held.`,
  );
  const reached = `${rules.eventTypes.length - missed.length} of its ${rules.eventTypes.length} event types`;
  say(`They reached ${reached}${missed.length > 0 ? `, missing ${missed.join(', ')}` : ''}.`);
}

export function addTools(program: Command): void {
  program
    .command('roll <dice...>')
    .description('roll dice, such as 2d6+1')
    .addOption(flag('--times <n>', 'how many rolls').default(1).argParser(wholeNumber(1, 100_000)))
    .addOption(jsonFlag())
    .action(roll);
  program
    .command('odds <ruleset> <spec...>')
    .description('exact chances, as in: odds clone-wars +2')
    .addOption(
      flag('--target <n>', 'the number to reach, in a game that has one').argParser(wholeNumber(1, 999)),
    )
    .addOption(flag('--extra', 'roll with no Wild Die, in a game that has one'))
    .addOption(jsonFlag())
    .action(odds);
  program
    .command('statblock <ruleset> <file>')
    .description('show what the paste box would read from a stat block')
    .addOption(jsonFlag())
    .action(statBlock);
  program
    .command('simulate <ruleset>')
    .description('let bots play, checking the invariants at each step')
    .addOption(flag('--seed <seed>', 'the same seed plays the same game').default(1).argParser(seedOf))
    .addOption(
      flag('--entries <n>', 'how long a log to make').default(1000).argParser(wholeNumber(5, 1_000_000)),
    )
    .addOption(outFlag())
    .action(play);
}
