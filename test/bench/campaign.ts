import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollNotation } from '@cantina/server/dice.ts';
import { sha256 } from '@cantina/server/log/log-stream.ts';
import { omniscient } from '@cantina/shared/engine/audience.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import { LogWriter } from '@cantina/shared/protocol/log-file.ts';
import type { Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
import { readyHeroes } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
import { cloneWars } from '@cantina/shared/rulesets/clone-wars/ruleset.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { runCantina } from '../server/cantina.testkit.ts';
import { diskFolder } from './figures.ts';

/** The answer to the open prompt that leaves the table as it was, so that play can go on for ever. */
export function harmlessAnswer(prompt: { id: string; kind: string } | undefined): object | undefined {
  const options: Record<string, string> = {
    miss: 'aloud',
    result: 'sneak',
    cost: 'other',
    proposal: 'agree',
  };
  return prompt && { type: 'answer', prompt: prompt.id, option: options[prompt.kind] };
}

export function stunt(game: Game, turn: number): object {
  return { type: 'move', hero: Object.keys(game.heroes)[turn % 4], move: 'stunt' };
}

/** Four heroes rolling and answering, with a whisper every 20 entries and an undo every 500. */
export function campaign(length: number, sessionLength = Infinity): readonly Entry[] {
  const table = new PaperTable<Game>(cloneWars, { seed: 1, notation: rollNotation });
  const seats = readyHeroes.slice(0, 4).map((build) => {
    const seat = table.join(build.name);
    table.act(seat, { type: 'create-hero', ...build });
    return seat;
  });
  table.act(table.mc, { type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 12 });
  for (let count = table.timeline.entries.length; count < length; count++) {
    const { game } = table.state;
    if (count % sessionLength === sessionLength - 1) table.act(table.mc, { type: 'stop-session' });
    else if (!table.state.table.session.open) table.act(table.mc, { type: 'start-session' });
    else if (count % 500 === 250) table.act(table.mc, { type: 'undo' });
    else if (count % 20 === 0) table.act(seats[0]!, { type: 'chat', text: 'I have a plan.', to: 'mc' });
    else table.act(table.mc, harmlessAnswer(Object.values(game.prompts)[0]) ?? stunt(game, count));
  }
  return table.timeline.entries;
}

export async function imported(entries: readonly Entry[], data: string): Promise<Record<string, string>> {
  const writer = new LogWriter(sha256());
  const file = join(diskFolder(), 'campaign.jsonl');
  const header = writer.header(cloneWars.id, 'A campaign', omniscient);
  writeFileSync(file, header + entries.map((entry) => writer.entry(entry)).join('') + writer.end());
  const { stdout, stderr } = await runCantina(['import', file, '--data', data, '--json']);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}
