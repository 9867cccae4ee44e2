// Plays every adventure under the storyteller many times. `npm run stories -- 200` plays fewer, and
// `npm run stories -- "The Great Hush" 14` prints one seed's transcript.
import { adventures } from '@cantina/shared/rulesets/clone-wars/adventures/all.ts';
import { playStory, titles } from './stories.testkit.ts';
import { styles } from './told.testkit.ts';

const [first = '1000', seed] = process.argv.slice(2);

function report(title: string, count: number): void {
  const games = Array.from({ length: count }, (_, at) => ({
    seed: at,
    ...playStory(title, at),
    transcript: null,
  }));
  const rolls = games.flatMap((game) => (game.players === 3 ? game.rolls : [])).sort((a, b) => a - b);
  const spread = [0, 0.05, 0.5, 0.95, 1].map((part) => rolls[Math.round(part * (rolls.length - 1))]);
  const lost = styles.map((style) => {
    const own = games.filter((game) => game.style === style);
    return `${style} ${Math.round((100 * own.filter(({ ending }) => ending.lost).length) / own.length)}%`;
  });
  const unreached = (adventures.find((each) => each.title === title)?.scenes ?? []).filter(
    ({ id }) => !games.some(({ visited }) => visited.includes(id)),
  );
  const faults = [
    ...unreached.map(({ id }) => `never reached: ${id}`),
    ...games.flatMap((game) => game.faults.map((fault) => `seed ${game.seed}: ${fault}`)),
  ];
  console.log(`${title}: ${count} games, ${faults.length} faults`);
  console.log(`  Rolls with three players (least, 5th, median, 95th, most): ${spread.join(', ')}`);
  console.log(`  Lost: ${lost.join(', ')}`);
  for (const fault of faults.slice(0, 10)) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

if (seed) console.log(playStory(first, Number(seed)).transcript().join('\n'));
else for (const title of titles) report(title, Number(first));
