import type { Script } from './script.testkit.ts';

/** Every event of moments, favourites and the MC's edits, in any game. */
export function catchMoments(table: Script): void {
  const newest = () => table.paper.timeline.entries.at(-1)!.id;
  table.mc({ type: 'set-scene', title: 'The duck pond', backdrop: 'forest' });
  const panel = newest();
  table.as('Ana', { type: 'remember', text: 'The ducks wore hats' });
  table.mc({ type: 'remember', text: '' });
  table.mc({ type: 'forget', entry: panel });
  table.as('Ana', { type: 'chat', text: 'I took a hat', to: 'mc' });
  table.as('Ana', { type: 'remember', entry: newest(), text: 'Nobody saw' });
  table.as('Ana', { type: 'pick-favourite', panel });
  table.mc({ type: 'edit-panel', session: 1, panel, prose: 'They came to a pond.' });
  table.mc({ type: 'reset-panel', session: 1, panel });
  table.mc({ type: 'add-panel', session: 1, after: panel, text: 'Everybody quacked.' });
  table.mc({ type: 'order-panels', session: 1, panels: [panel] });
  table.mc({ type: 'title-chapter', session: 1, title: 'Hats' });
  table.mc({ type: 'stop-session' });
  table.mc({ type: 'write-previously', lines: [{ text: 'There were ducks.', panel }] });
  table.mc({ type: 'start-session' });
}
