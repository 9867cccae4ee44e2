import { pictureHandedIn } from '@cantina/shared/table/pictures/album.ts';
import type { Script } from './script.testkit.ts';

/** Every picture event, in any game, with secrets that only one player is in on. */
export function drawTogether(table: Script): void {
  const { paper, seats } = table;
  const [egg = '', spare = '', rude = ''] = ['a', 'b', 'c'].map((digit) => digit.repeat(64));
  for (const picture of [egg, spare, rude])
    paper.record(seats.Ana!, pictureHandedIn(paper.state.table, seats.Ana!, picture, 'Egg'));
  table.mc({ type: 'keep-picture', picture: spare });
  table.mc({ type: 'delete-picture', picture: rude });
  table.mc({ type: 'set-scene', title: 'The nest' });
  table.mc({ type: 'set-backdrop', picture: egg });
  table.mc({ type: 'set-look', name: 'Golden egg', look: { picture: egg } });
  table.mc({ type: 'give-thing', name: 'Golden egg' });
  table.mc({ type: 'set-look', name: 'Dragon', look: { picture: egg } });
  const line = { type: 'sketch', colour: 'red', nib: 'thin', points: [1, 2, 30, 40] };
  table.mc({ type: 'show-sheet' });
  table.as('Ben', { ...line, sheet: 'blank' });
  table.mc({ type: 'wipe-sheet', sheet: 'blank' });
  table.mc({ type: 'show-picture', picture: egg });
  table.as('Ben', { ...line, sheet: egg });
  table.as('Ben', { type: 'erase-strokes', strokes: Object.keys(paper.state.table.strokes) });
  table.as('Ana', { ...line, sheet: egg });
  table.mc({ type: 'delete-picture', picture: egg });
}
