import { statSync } from 'node:fs';
import { join } from 'node:path';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { runCantina } from '../server/cantina.testkit.ts';
import { diskFolder, type Figure } from './figures.ts';

/** A simulated game of each kind, short and long, in a database of its own. */
export async function disk(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { id, name } of rulesets) {
    for (const entries of [1000, 10_000]) {
      const data = diskFolder();
      const log = join(data, 'game.jsonl');
      await runCantina(['simulate', id, '--seed', '1', '--entries', `${entries}`, '--out', log]);
      await runCantina(['import', log, '--data', data]);
      const [value, peerValue] = [join(data, 'cantina.db'), log].map(
        (file) => statSync(file).size / 1024,
      ) as [number, number];
      figures.push({
        measure: `The database of ${entries} entries of ${name}`,
        unit: 'kB',
        value,
        peer: 'its log',
        peerValue,
        target: 3,
      });
    }
  }
  return figures;
}
