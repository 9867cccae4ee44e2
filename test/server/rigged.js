// The built command, with dice and timers that only the test which started it can set.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { run } from '../../dist/server/program.js';

let generator;
let faces;

function load(dice) {
  generator = xoroshiro128plus(dice.seed);
  generator.jump();
  faces = dice.faces;
}

function roll(sides) {
  const face = faces.shift() ?? uniformInt(generator, 1, sides);
  if (face > sides) throw new Error(`The test loaded a ${face}, but a die of ${sides} sides was rolled.`);
  return face;
}

const timers = JSON.parse(process.argv.splice(2, 1)[0]);
load({ seed: 1, faces: [] });
process.on('message', (dice) => {
  load(dice);
  process.send('loaded');
});
await run({ ...timers, dice: roll });
