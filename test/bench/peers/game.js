// The workload's game, for the peers: four heroes roll and answer, and everyone sees the last 40 lines.
// It is far less than Cantina does: no checks on input, modifiers, secrets, undo or repeated intents.

export const feedLength = 40;

export function hero(number) {
  return {
    name: `Hero ${number}`,
    playbook: 'jedi',
    stats: { force: 2, fight: 1, smarts: 0 },
    hurt: 0,
    forward: 0,
  };
}

export function rolled({ name, stats }, faces) {
  const total = faces[0] + faces[1] + stats.fight;
  const band = total >= 10 ? 'success' : total >= 7 ? 'partial' : 'miss';
  return { band, line: { text: `${name} tries a stunt and rolls ${total}: ${band}.`, faces, total } };
}

export function answered({ name }, option) {
  return { text: `${name} picks ${option}, and the story goes on.`, faces: [], total: 0 };
}
