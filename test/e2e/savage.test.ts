import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { test } from './suite.testkit.ts';

test('a player on a phone builds a hero and fights the encounter, and the GM watches its replay', async ({
  venue,
}) => {
  const table = await venue.table('Pylon Nine', 'savage');
  const seat = await table.seat('Ana');
  const [ana, gm] = [await table.open('phone', seat.key), await table.open('laptop')];
  await ana.sees('Who will you be?');
  await audit(ana, 'savage-heroes');

  await ana.tap('Build my own hero');
  await ana.sees('Toughness 4');
  await audit(ana, 'savage-species');
  await ana.tap('Next', 'Raise Spirit', 'Raise Agility', 'Next', 'Raise Force Use', 'Raise Shooting');
  await ana.sees('Force Use needs Arcane Background', 'Skills 2/15');
  await audit(ana, 'savage-skills');
  await ana.tap('Next', 'Arcane Background', 'Next', 'Armor', 'Speed', 'Next', 'Next');
  await ana.field('Your hero’s name').fill('Nova');
  await ana.tap('Start playing');
  await gm.sees('Novice Human · Ana');
  const figure = Object.keys((await table.look()).view.game.figures)[0]!;
  // Whatever the dice say, she has a benny to soak with.
  await table.act({ type: 'correct', figure, bennies: 20, taint: 1, xp: 5 });
  await audit(gm, 'savage-desk');

  /** Plays from what is on offer: every choice takes its way out, and every other turn is passed. */
  async function untilHerTurn(): Promise<void> {
    for (let steps = 0; steps < 50; steps++) {
      const { view, offers } = await table.look();
      const answers = offers.filter(({ group, intent }) => ['answer', 'turn'].includes(group) && intent);
      const choice = answers.findLast(({ prompt }) => prompt);
      if (!choice && view.game.order.current === figure) return;
      await table.act((choice ?? answers[0]).intent);
    }
    throw new Error('Her turn never came.');
  }

  await gm.tap('The Toll at Pylon Nine A ready', 'Done reading');
  await untilHerTurn();
  await ana.sees('your turn, Nova');
  await audit(ana, 'savage-map');
  await ana.field(/^The map/).press('ArrowRight');
  await ana.field(/^The map/).press('Enter');
  await gm.sees('Nova moves 1″');
  await ana.tap('Force');
  await ana.sees('Call on the dark side');
  await audit(ana, 'savage-force');
  await ana.tap('Close', 'Attack');
  await ana.sees('Shooting d4', 'Needs 4');
  await audit(ana, 'savage-attack');
  await ana.tap('Roll');
  await gm.sees('Nova rolls Shooting at Battle Droid');
  await untilHerTurn();
  await ana.tap('End turn');
  // She may have had the last card of this round and the first of the next.
  await gm.sees(/your turn|Round 2: Nova/);
  if ((await table.look()).view.game.order.current === figure) await ana.tap('End turn');
  await gm.sees('your turn');
  await audit(gm, 'savage-gm-turn');

  await table.act({ type: 'damage', figure, damage: '1d4+12' });
  await ana.sees('Soak?');
  await audit(ana, 'savage-soak');
  await ana.tap('Spend a benny: soak');
  await gm.sees('Nova rolls Vigor to soak');
  await table.act({ type: 'set-rules', map: false });
  await ana.sees('″ away');
  await audit(ana, 'savage-no-map');
  await ana.tap('Hero');
  await ana.sees('Edges and hindrances');
  await audit(ana, 'savage-sheet');
  await gm.tap('Foes', 'Droideka');
  await gm.unfold('Stat block');
  await audit(gm, 'savage-foes');
  await gm.tap('Close', 'Menu', 'Table settings');
  await gm.sees('Whispers between players');
  expect(await gm.button(/Ask first|Real dice/).count()).toBe(0);
  await gm.tap('Close');

  await table.act({ type: 'set-rules', map: true });
  await table.act({ type: 'chat', text: 'To be continued' });
  await gm.tap('Menu', 'Watch the replay');
  await gm.field('Speed').selectOption('8×');
  await gm.sees('The Toll at Pylon Nine');
  await gm.tap('Play');
  await gm.sees('Nova rolls Vigor to soak', 'To be continued');
  await expect.poll(() => gm.page.locator('[data-token]').count()).toBe(5);
  await audit(gm, 'savage-replay');
});
