// The least that a durable table could do: one insert, flushed as Cantina flushes, then a broadcast.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { WebSocketServer } from 'ws';

const db = new Database(join(process.argv[2], 'floor.db'));
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.pragma('fullfsync = ON');
db.exec('CREATE TABLE log (seq INTEGER PRIMARY KEY, room TEXT, entry TEXT)');
const insert = db.prepare('INSERT INTO log (room, entry) VALUES (?, ?)');

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('message', (message) => {
    const entry = String(message);
    insert.run(url, entry);
    for (const client of room) client.send(entry);
  });
});
