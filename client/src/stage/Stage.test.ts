import { fileURLToPath } from 'node:url';
import { lookOf } from '@cantina/shared/story/looks/look.ts';
import type { Actor, Still } from '@cantina/shared/story/stage/still.ts';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

const actor = (name: string, side: Actor['side'], count: number): Actor => {
  return { id: name, name, side, count, look: lookOf(name), marks: [] };
};
const stillWith = (droids: number): Still => {
  return {
    scene: null,
    go: null,
    treasures: [],
    marks: [],
    actors: [actor('<Ana>', 'hero', 1), actor('Droids', 'foe', droids)],
  };
};

test('a beat can be drawn as a still where there is no page', async () => {
  const vite = await createServer({
    root: fileURLToPath(new URL('../..', import.meta.url)),
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    logLevel: 'error',
  });
  onTestFinished(() => vite.close());
  const { render } = await vite.ssrLoadModule('svelte/server');
  const { default: Stage } = await vite.ssrLoadModule('/src/stage/Stage.svelte');

  const [from, to] = [stillWith(12), stillWith(7)];
  const beat = { kind: 'strike', who: '<Ana>', whom: 'Droids', weapon: 'blade', count: 5 };
  const shot = { line: { text: '', beat }, from, to, ms: 0 };
  const { body } = render(Stage, { props: { still: to, shot, width: 600, height: 300 } });
  expect(body).toContain('7 Droids');
  expect(body).not.toContain('<Ana>');
  expect(body.match(/<use[^>]* class="figure/g)).toHaveLength(7);
  expect(body.match(/class="pose topple/g)).toHaveLength(5);
  expect(body).toContain('class="slash');
});
