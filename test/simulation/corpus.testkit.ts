import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { rollNotation } from '@cantina/server/dice.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { simulate } from '@cantina/shared/simulation/simulate.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { inject } from 'vitest';
import { podDash } from '../tutorial/pod-dash.ts';
import { scriptedGames } from './cases/all.testkit.ts';

/** What the laws hold for: the games that ship, and the tutorial's. */
export const games: readonly Ruleset[] = [...rulesets, podDash];

/** Test files run in several processes. The first to ask for a game plays it, and the rest read its file. */
async function logOf(rules: Ruleset, seed: number, entries: number): Promise<Entry[]> {
  const file = join(inject('corpus'), `${rules.id}-${seed}.json`);
  if (claim(`${file}.claimed`)) {
    let outcome;
    try {
      outcome = { log: simulate(rules, { seed, entries, notation: rollNotation }).timeline.entries };
    } catch (error) {
      outcome = { failure: inspect(error) };
    }
    writeFileSync(`${file}.part`, JSON.stringify(outcome));
    renameSync(`${file}.part`, file);
  }
  while (!existsSync(file)) await sleep(50);
  const { log, failure } = JSON.parse(readFileSync(file, 'utf8'));
  if (failure) throw new Error(failure);
  return log;
}

function claim(file: string): boolean {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch (error: any) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

/** A table of the caller's own at the end of a log, to read or to play on from. If the bots left play halted, it goes on. */
function tableAt(rules: Ruleset, log: readonly Entry[]): PaperTable {
  // No game here has this seed, so new ids do not repeat the log's.
  const table = new PaperTable(rules, { seed: 1000, notation: rollNotation });
  Object.assign(table, { timeline: new Timeline(rules, log), mc: log[0]!.actor, now: log.at(-1)!.at });
  if (table.state.table.paused) table.act(table.mc, { type: 'resume' });
  if (!table.state.table.session.open) table.act(table.mc, { type: 'start-session' });
  return table;
}

/** A game of 300 entries, or its start. */
export async function shortGame(rules: Ruleset, entries = 300): Promise<PaperTable> {
  return tableAt(rules, (await logOf(rules, 2, 300)).slice(0, entries));
}

/** A game of 1,500 entries (5,000 in Clone Wars, for a campaign's length), or its start. */
export async function longGame(rules: Ruleset, entries?: number): Promise<PaperTable> {
  return tableAt(rules, (await logOf(rules, 1, rules.id === 'clone-wars' ? 5000 : 1500)).slice(0, entries));
}

/** What a law is tried on: three simulated games of 300 entries, and the scripted cases. */
export async function gamesOf(rules: Ruleset): Promise<PaperTable[]> {
  return [
    await shortGame(rules),
    tableAt(rules, await logOf(rules, 3, 300)),
    await longGame(rules, 300),
    ...scriptedGames(rules),
  ];
}
