// Colyseus as its guide has it: schema classes, the 50 ms patch tick, and nothing stored.
import { randomInt } from 'node:crypto';
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { answered, feedLength, hero, rolled } from './game.js';

const Stats = schema({ force: 'int8', fight: 'int8', smarts: 'int8' });
const Hero = schema({ name: 'string', playbook: 'string', stats: Stats, hurt: 'int8', forward: 'int8' });
const Line = schema({ text: 'string', faces: ['uint8'], total: 'int8' });
const State = schema({ heroes: [Hero], prompt: 'string', asked: 'uint8', feed: [Line] });

class Table extends Room {
  state = new State();

  onCreate() {
    const { state } = this;
    const tell = (line) => state.feed.push(new Line(line)) > feedLength && state.feed.shift();
    for (const each of [0, 1, 2, 3].map(hero))
      state.heroes.push(new Hero({ ...each, stats: new Stats(each.stats) }));
    this.onMessage('roll', (_, who) => {
      const { band, line } = rolled(state.heroes[who], [randomInt(1, 7), randomInt(1, 7)]);
      state.assign({ prompt: band, asked: who });
      tell(line);
    });
    this.onMessage('answer', (_, option) => {
      state.prompt = '';
      tell(answered(state.heroes[state.asked], option));
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('table', Table);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
