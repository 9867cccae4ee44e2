// boardgame.io with its defaults, in memory or, given "files", on its FlatFile store. Neither flushes to disk.
import { createRequire } from 'node:module';
import { answered, feedLength, hero, rolled } from './game.js';

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');
const { FlatFile, Origins, Server } = require('boardgame.io/server');

function tell(G, line) {
  if (G.feed.push(line) > feedLength) G.feed.shift();
}

const game = {
  name: 'table',
  // Its undo stack would grow with every move of the one endless turn.
  disableUndo: true,
  setup: () => ({ heroes: [0, 1, 2, 3].map(hero), prompt: null, feed: [] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    roll({ G, random }, who) {
      if (G.prompt) return INVALID_MOVE;
      const { band, line } = rolled(G.heroes[who], random.D6(2));
      G.prompt = { who, band };
      tell(G, line);
    },
    answer({ G }, option) {
      if (!G.prompt) return INVALID_MOVE;
      tell(G, answered(G.heroes[G.prompt.who], option));
      G.prompt = null;
    },
  },
};

const [folder, store] = process.argv.slice(2);
const db = store === 'files' ? new FlatFile({ dir: folder }) : undefined;
const { appServer } = await Server({ games: [game], db, origins: [Origins.LOCALHOST] }).run({
  port: { port: 0, host: '127.0.0.1' },
});
console.log(`http://127.0.0.1:${appServer.address().port}/`);
