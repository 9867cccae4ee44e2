import { expect, test } from 'vitest';
import { adventures } from './adventures/all.ts';
import { hardEffect } from './gm-moves.ts';
import { shiftOffer } from './offers/turn.ts';
import { Fight, fight, foe, hero } from './play.testkit.ts';
import { planShift } from './position.ts';

test('the desk’s own start is named unlike any cue, and says that it brings no foes', () => {
  const table = new Fight([hero('Ana'), foe('Thug')]);
  const start = table.paper.offers(table.seat('MC')).find(({ intent }) => intent?.type === 'start-fight');
  const cues = adventures.flatMap(({ scenes }) =>
    scenes.flatMap((scene) => scene.cues.map(({ label }) => label)),
  );
  expect(cues).toContain('Start the fight');
  expect(cues).not.toContain(start?.label);
  expect(start?.detail).toBe('Starts a fight with Thug, at Point Blank. Nobody new arrives');
});

test('Make them pay warns of the last step, and Put someone in a spot of having no cover to take', () => {
  const table = fight('short', hero('Ana'), hero('Ben'), foe('Thug')).set('Ana', { step: 4, cover: true });
  expect(hardEffect(table.state, 'make-them-pay', [])?.detail).toBe(
    'Ana moves a step down the condition track, and is helpless. Ben moves a step down the condition track',
  );
  expect(hardEffect(table.state, 'put-in-a-spot', [])?.detail).toBe(
    'Ana loses their cover. Ben has no cover to lose',
  );
});

test('starting another shift says that what was paid toward the first is lost', () => {
  const table = fight('long', hero('Ana'), foe('Thug'));
  table.does('Ana', 'position', { target: 'Thug', band: 'short', pay: 1 });
  const words = (to: 'short' | 'medium'): string | undefined =>
    shiftOffer(
      table.state,
      table.the('Ana'),
      planShift(table.state, table.the('Ana'), table.the('Thug'), { to }),
    ).detail;
  expect(words('medium')).toContain('You lose what you paid toward Short with Thug.');
  expect(words('short')).not.toContain('You lose');
});
