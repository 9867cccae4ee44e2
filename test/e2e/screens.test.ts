import { pathToFileURL } from 'node:url';
import { audit, auditEverywhere } from './audit.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';
import type { Venue } from './venue.testkit.ts';
import { saveAs } from './files.testkit.ts';

const long = (start: string) => start.padEnd(40, 'W');
const calm = { reducedMotion: 'reduce' } as const;

/** Six players, 40-character names, 200 droids, and a bit of everything else. */
async function crowded(venue: Venue) {
  const table = await venue.table(long('Table'));
  const players = [];
  for (const name of ['Ana', 'Ben', 'Cy', 'Di', 'Eli', 'Flo'])
    players.push(await table.player(long(name), { name: long(`Hero${name}`) }));
  const [ana, ben, cy] = players as [(typeof players)[0], (typeof players)[0], (typeof players)[0]];
  for (const intent of [
    { type: 'settings', realDice: true },
    { type: 'set-scene', title: long('Scene'), backdrop: 'factory' },
    { type: 'add-threat', name: long('Droids'), rank: 'minion', count: 200 },
    { type: 'add-threat', name: long('Sith'), rank: 'major', nature: 'sith' },
    { type: 'add-threat', name: long('Tank'), rank: 'moderate', hidden: true },
    { type: 'add-ship', name: long('Ship'), crew: [ben.hero] },
    { type: 'add-clock', name: long('Clock'), size: 6 },
    { type: 'correct-hero', hero: ana.hero, conditions: ['angry', 'injured'], addForward: 1 },
    { type: 'correct-hero', hero: cy.hero, unconscious: true, separated: true },
    { type: 'write-note', text: long('Note') },
    { type: 'prepare', label: long('Later'), intent: { type: 'add-clock', name: 'Later' } },
    { type: 'chat', text: long('Whisper'), to: ana.seat },
  ]) {
    await table.act(intent);
  }
  return { table, ana, ben };
}

/** Opens a dialog by these taps, checks it, and closes it. */
async function peek(person: Person, name: string, ...taps: (string | RegExp)[]) {
  await person.tap(...taps);
  await person.button('Close').waitFor();
  await auditEverywhere(person, name);
  await person.page.keyboard.press('Escape');
}

test('a player’s screens', async ({ venue }) => {
  const { table, ana } = await crowded(venue);
  const newcomer = await venue.visit('phone', `#/join/${table.invite}`, calm);
  await newcomer.field('Your name').fill(long('Gus'));
  await auditEverywhere(newcomer, 'join');
  await newcomer.tap('Join the game');
  await newcomer.sees('Who will you be?');
  await auditEverywhere(newcomer, 'heroes');
  for (const [step, tap] of ['Make my own hero', 'Clone Trooper', 'Next', 'Next'].entries()) {
    await newcomer.tap(tap);
    await newcomer.sees(`Step ${step + 1} of 4`);
    await auditEverywhere(newcomer, `builder-${step + 1}`);
  }
  await newcomer.page.goto(venue.url);
  await newcomer.sees('Your tables', 'Clone Wars for Kids ·');
  await newcomer.page.locator('.faces svg').first().waitFor();
  await auditEverywhere(newcomer, 'home');

  const player = await table.open('phone', ana.key, calm);
  await player.sees('The story so far');
  await auditEverywhere(player, 'catch-up');
  await player.tap('I am up to date');
  await auditEverywhere(player, 'play');
  await player.tap('Pull a Stunt');
  await player.unfold('What are my chances?');
  await auditEverywhere(player, 'roll');
  await player.tap('Close');
  await player.rolls('Fight the Clankers', 4, 4);
  await player.sees('It works!');
  await auditEverywhere(player, 'result');
  await player.tap('Destroy');
  await player.sees('there is a Cost');
  await auditEverywhere(player, 'cost');
  await player.tap('Raise the alarm');
  await player.tap(/^Hero$/);
  await auditEverywhere(player, 'sheet');
  await peek(player, 'bond', 'Write bond 1');
  await player.tap('Story');
  await auditEverywhere(player, 'story');
  await peek(player, 'dice', 'Dice');
  await peek(player, 'rules', 'Rules');
  await peek(player, 'menu', 'Menu');

  await table.act({ type: 'mc-move', move: 'hurt' });
  await player.sees('Ouch!');
  await auditEverywhere(player, 'hard-move');
  await player.tap('Got it');
  await table.act({ type: 'tempt', hero: ana.hero, text: long('Come'), reward: { kind: 'forward' } });
  await player.button('Give in').waitFor();
  await auditEverywhere(player, 'temptation');
  await player.tap('Pause the game');
  await player.sees('Let’s take a moment');
  await auditEverywhere(player, 'pause');
});

test('the MC’s screens', async ({ venue }) => {
  const { table, ana, ben } = await crowded(venue);
  await table.act({ type: 'move', hero: ana.hero, move: 'fight', faces: [1, 1] }, ana.key);
  await table.act({ type: 'move', hero: ben.hero, move: 'stunt', faces: [6, 6] }, ben.key);
  await table.act({ type: 'signal', signal: 'oops' }, ben.key);
  await table.act({ type: 'settings', door: 'ask' });
  await table.seat(long('Knock'));
  const mc = await table.open('phone', table.key, calm);
  await mc.tap('I am up to date');
  await mc.unfold('Suggest or strike');
  await auditEverywhere(mc, 'desk');
  await peek(mc, 'mc-moves', 'MC move');
  await peek(mc, 'mc-move', 'MC move', 'Impose a Cost');
  await peek(mc, 'tempt', /^Tempt$/);
  await peek(mc, 'add-threat', 'Threat');
  await peek(mc, 'call-roll', 'Call roll');
  await peek(mc, 'undo', /^Undo$/);
  await peek(mc, 'invite', 'Invite');
  await peek(mc, 'more', /^More$/);
  for (const tool of ['Set a scene', 'Countdown', 'Surprise me', 'Coach']) {
    await peek(mc, tool.toLowerCase().replace(/ /g, '-'), /^More$/, tool);
  }
  for (const tab of ['Adventures', 'Pictures', 'Notes', 'Packs'])
    await peek(mc, tab.toLowerCase(), 'Campaign', tab);
  await peek(mc, 'people', 'Menu', 'People');
  await peek(mc, 'settings', 'Menu', 'Table settings');
  await mc.tap('Table');
  await auditEverywhere(mc, 'mc-table');
  await peek(mc, 'edit-threat', 'Sith');
  await peek(mc, 'edit-ship', 'Ship');
  await peek(mc, 'correct', /^HeroAna.*Jedi/, 'Correct');
  await mc.tap('Desk');
  await mc.tap('The Lantern Whales');
  await auditEverywhere(mc, 'move-on');
  await mc.tap('Move on', 'On to the first scene', 'Done reading');
  await mc.text('Problems to put to them').scrollIntoViewIfNeeded();
  await auditEverywhere(mc, 'scene-notes');
  await mc.tap('Menu', 'Stop for tonight', 'Stop for tonight');
  await mc.sees('Previously…');
  await auditEverywhere(mc, 'next-session');
});

test('a watcher’s screens, the replay and the storybook', async ({ venue }) => {
  const { table, ana } = await crowded(venue);
  await table.act({ type: 'tempt', hero: ana.hero, text: long('Come') });
  const watcher = await table.open('phone', (await table.seat('TV', 'watcher')).key, calm);
  await watcher.sees('The story so far');
  await auditEverywhere(watcher, 'watch');
  // A window that fills the screen cannot be resized.
  await watcher.page.evaluate(() => void (Element.prototype.requestFullscreen = async () => undefined));
  await watcher.tap('TV mode');
  await auditEverywhere(watcher, 'tv');

  const mc = await table.open('laptop', table.key, calm);
  await mc.tap('Menu', 'Watch the replay');
  await mc.field('Moment').press('End');
  await auditEverywhere(mc, 'replay');
  await peek(mc, 'share', 'Share');
  await peek(mc, 'branch', 'What if');
  await mc.tap('Storybook');
  await mc.sees('Starring');
  await auditEverywhere(mc, 'storybook');
  await mc.page.goto(pathToFileURL(saveAs(await mc.download('Save'))).href);
  await auditEverywhere(mc, 'storybook-page');
});

test('at 200% zoom on a small laptop, a player can still play', async ({ venue }) => {
  const { table, ana } = await crowded(venue);
  const player = await table.open('laptop', ana.key, { ...calm, viewport: { width: 640, height: 360 } });
  await player.tap('I am up to date');
  await audit(player, 'zoomed');
  await player.rolls('Pull a Stunt', 6, 6);
  await player.tap('Sneak somewhere', 'Story');
  await player.sees('sneaks past');
  await audit(player, 'zoomed-story');
});
