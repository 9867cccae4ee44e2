import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { picture, saveAs } from './files.testkit.ts';
import { test } from './suite.testkit.ts';
import type { Venue } from './venue.testkit.ts';

/** A short game with a whisper, a hidden threat, a fight, a hard move and a temptation. */
async function played(venue: Venue) {
  const table = await venue.table('Die Üblichen </script> $& 宇宙');
  const [ana, ben] = [await table.player('Ana'), await table.player('Ben')];
  const { picture: hash } = await table.call('POST', '/pictures?name=map', picture.buffer);
  await table.act({ type: 'settings', realDice: true });
  await table.act({ type: 'set-scene', title: 'The hangar', backdrop: 'hangar' });
  await table.act({ type: 'show-picture', picture: hash });
  await table.act({ type: 'chat', text: 'pineapple', to: 'mc' }, ana.key);
  await table.act({ type: 'add-threat', name: 'Lurking Tank', rank: 'moderate', hidden: true });
  await table.act({ type: 'add-threat', name: 'Droideka', rank: 'moderate' });
  await table.act({ type: 'move', hero: ana.hero, move: 'fight', faces: [6, 6] }, ana.key);
  await table.pick('Destroy', ana.key);
  await table.act({ type: 'mc-move', move: 'hurt', heroes: [ben.hero], text: 'The roof <b>falls</b> in!' });
  await table.act({ type: 'tempt', hero: ana.hero, text: 'Take the easy way.' });
  await table.pick('Resist', ana.key);
  return { table, ana, ben };
}

test('an oops, an undo and a redo reach three screens, and the kill dice stay the same', async ({
  venue,
}) => {
  const table = await venue.table();
  const seats = [await table.player('Ana'), await table.player('Ben')];
  await table.act({ type: 'settings', realDice: true });
  await table.act({ type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 50 });
  const [mc, ana, ben] = [
    await table.open('laptop'),
    await table.open('phone', seats[0]!.key),
    await table.open('laptop', seats[1]!.key),
  ];
  const allSee = (words: RegExp) => Promise.all([mc, ana, ben].map((person) => person.sees(words)));

  await ana.rolls('Fight the Clankers', 3, 4);
  await ana.tap('Destroy Battle Droids');
  const kills = (await ben
    .text(/destroys \d+ Battle Droids/)
    .first()
    .textContent())!;
  const left = new RegExp(`^${/(\d+) left/.exec(kills)![1]}\\s+Battle Droids`);
  await ana.tap('Get Injured', 'Oops');
  await mc.sees('says “Oops!”');
  await table.act({ type: 'add-clock', name: 'Meanwhile' });
  await mc.tap('Take it back…');
  await mc.sees('This will be cancelled', 'Sela Voon is Injured');
  await mc.tap('Undo 2 actions');
  await ana.tap('Get Angry');
  await allSee(/^Angry$/);
  expect(await ben.text(/^Injured$/).count()).toBe(0);
  expect(await ben.page.locator('s').allTextContents()).toEqual([
    'A countdown starts: Meanwhile.',
    'Sela Voon is Injured.',
  ]);

  await mc.page.getByRole('listitem').filter({ hasText: kills }).getByRole('button').click();
  await mc.tap('Undo 2 actions');
  await allSee(/^50\s+Battle Droids/);
  await mc.tap(/^Undo$/, 'Redo the last undo');
  await allSee(left);
  await mc.page.getByRole('listitem').filter({ hasText: kills }).getByRole('button').click();
  await mc.tap('Undo 2 actions');
  await ana.sees('= 8 Yes, but…');
  await ana.tap('Destroy Battle Droids');
  await ana.sees(kills);
  await allSee(left);
});

test('the replay plays, steps, scrubs, links to a moment, follows the game and borrows eyes', async ({
  venue,
}) => {
  const { table, ben } = await played(venue);
  const mc = await table.open('laptop');
  await mc.tap('Menu', 'Watch the replay');
  await mc.page.getByRole('heading', { name: 'The hangar' }).waitFor();
  await mc.field('Speed').selectOption('8×');
  await mc.tap('Play');
  await mc.sees('Sela Voon resists the Dark Side!', 'pineapple');
  await table.act({ type: 'chat', text: 'Still going' });
  await mc.sees('Still going');
  await mc.tap('Pause');

  await mc.field('Moment').fill('12');
  await mc.sees(/^\s*Droideka/);
  await mc.page.keyboard.press('ArrowRight');
  await mc.sees('= 13 Yes!', 'Sela Voon is picking a result');
  await mc.page.keyboard.press('PageDown');
  await mc.page.getByRole('heading', { name: 'The roof <b>falls</b> in!' }).waitFor();
  await mc.shot('replay-hard-move');
  await mc.page.keyboard.press('ArrowRight');
  await mc.page.locator('body.red-room').waitFor();

  await mc.field('Look through').selectOption('Ben’s eyes');
  await mc.stopsSeeing('pineapple');
  await mc.sees('Take the easy way.');
  expect(await mc.text('Lurking Tank').count()).toBe(0);

  await mc.tap('Share');
  await mc.unfold('Only for people at this table');
  const phone = await table.open('phone', ben.key);
  await phone.page.goto(await mc.field('Link to this moment').inputValue());
  await phone.sees('The Dark Side calls to Sela Voon');
});

test('a shared link shows what it should until it is revoked', async ({ venue }) => {
  const { table } = await played(venue);
  const mc = await table.open('laptop');
  await mc.tap('Menu', 'Watch the replay', 'Share');
  const guests = [];
  const toggles = ['Send people’s names', 'Send the game’s secrets'];
  for (const taps of [['Make a public link'], [...toggles, 'Make a link with secrets']]) {
    await mc.tap(...taps);
    const guest = await venue.visit('laptop', await mc.field('Replay link').inputValue());
    await mc.tap('Close');
    await guest.field('Moment').press('End');
    await guest.sees('resists the Dark Side');
    expect(await guest.text('pineapple').count()).toBe(0);
    guests.push(guest);
  }
  const [plain, trusted] = guests;
  expect(await plain!.text('Lurking Tank').count()).toBe(0);
  await trusted!.sees('Lurking Tank');

  await mc.tap('Revoke');
  await plain!.sees('The link may have been revoked');
  await plain!.page.reload();
  await plain!.sees('The link may have been revoked');
  await table.act({ type: 'chat', text: 'Still going' });
  await expect
    .poll(async () => (await trusted!.field('Moment').press('End'), trusted!.text('Still going').count()))
    .toBeGreaterThan(0);
});

test('a saved web page replays with no server, and holds no secret', async ({ venue }) => {
  const { table } = await played(venue);
  const mc = await table.open('laptop');
  await mc.tap('Menu', 'Watch the replay', 'Share');
  const file = saveAs(await mc.download('Save as a web page'));
  expect(readFileSync(file, 'utf8')).not.toMatch(/pineapple|Lurking Tank/);

  const reader = await venue.visit('laptop', pathToFileURL(file).href, { offline: true });
  await reader.sees('Die Üblichen </script> $& 宇宙');
  await reader.tap('Play the film', 'Skip');
  await reader.sees('Starring');
  await reader.tap('Pause', 'Leave', 'Replay');
  await reader.page.keyboard.press('End');
  await reader.sees('Sela Voon resists the Dark Side!');
  await expect
    .poll(() =>
      reader.page
        .locator('img:has(+ [aria-label="What the MC is showing"])')
        .evaluate((image: any) => image.naturalWidth),
    )
    .toBe(1);
  await reader.shot('offline-page');
  await reader.tap('Storybook');
  await reader.page.locator('figcaption').getByText('Droideka').first().waitFor();
});

test('“What if…” starts a new table from a moment, and leaves the first alone', async ({ venue }) => {
  const { table } = await played(venue);
  const before = await table.look();
  const mc = await table.open('laptop');
  await mc.tap('Menu', 'Watch the replay');
  await mc.field('Moment').fill('12');
  await mc.tap('What if', 'Start it');
  await mc.isConnected();
  await mc.tap('Droideka', 'Flees');
  await mc.sees('What if… Die Üblichen', 'Droideka flees!');
  expect(await table.look()).toEqual(before);
});

test('logs download, open as replays, import, recover, and a table can be deleted', async ({ venue }) => {
  const { table, ben } = await played(venue);
  const [mc, player] = [await table.open('laptop'), await table.open('phone', ben.key)];
  const whole = await mc.download('Menu', 'Download the log');
  const partial = await player.download('Menu', 'Download the log');
  expect(whole.name).toBe('Die-Üblichen-script-宇宙.cantina.jsonl');
  await mc.tap('Table settings', 'Delete this table', 'Delete for good');
  await player.sees('It may have been deleted');
  await mc.sees('Run a game');
  expect(await mc.text('Your tables').count()).toBe(0);

  await mc.upload('Open a saved game', partial.path);
  await mc.tap('Import it');
  await mc.sees('cannot become a table');
  await mc.tap('Watch the replay');
  await mc.field('Moment').press('End');
  await mc.sees('resists the Dark Side');
  await mc.tap('Back');

  const text = readFileSync(whole.path, 'utf8');
  const notepad = Buffer.from(`\ufeff${text.replace(/\n/g, '\r\n')}`, 'utf16le');
  await mc.upload('Open a saved game', { name: 'saved.txt', mimeType: 'text/plain', buffer: notepad });
  await mc.tap('Import it');
  await mc.sees('pineapple', 'resists the Dark Side');
  await mc.page.getByRole('img', { name: 'What the MC is showing' }).waitFor();

  await mc.tap('Menu', 'Home');
  const cut = Buffer.from(text.slice(0, text.indexOf('Take the easy way')));
  await mc.upload('Open a saved game', { name: 'cut.jsonl', mimeType: 'text/plain', buffer: cut });
  await mc.tap('Import it');
  await mc.sees(/cut off in line \d+/);
  await mc.shot('cut-off');
  await mc.tap('Recover what is whole');
  await mc.sees('The roof <b>falls</b> in!');
  expect(await mc.text('resists the Dark Side').count()).toBe(0);
});

test('next week, from a new address and empty browsers, everyone gets their seat back', async ({ venue }) => {
  await venue.replaceServer();
  const { table, ana, ben } = await played(venue);
  await table.act({ type: 'move', hero: ana.hero, move: 'stunt', faces: [6, 6] }, ana.key);
  const lastWeek = await table.open('laptop');
  await lastWeek.tap('Menu', 'Stop for tonight');
  await lastWeek.field('A note for next time').fill('Sela is on the roof');
  await lastWeek.tap('Stop for tonight');
  await lastWeek.sees('That is all for tonight');
  await lastWeek.page.close();
  await venue.server.stop();
  await venue.restart();
  venue.host = 'elsewhere.lan';

  const mc = await venue.visit('laptop', `#/host/${venue.server.hostKey}`);
  await mc.tap('Die Üblichen');
  await mc.sees('Previously…', 'The roof <b>falls</b> in!', 'Sela Voon is picking a result');
  await mc.tap('Invite');
  const link = await mc.field('Invitation link').inputValue();
  expect(link).toContain('elsewhere.lan');
  await mc.tap('Close');

  const child = await venue.visit('phone', link);
  await child.sees('Who are you?', 'Sela Voon the Jedi');
  await child.shot('who-are-you');
  await child.tap('I am Ana');
  await child.sees('Knock, knock');
  await mc.tap('Let them in');
  await child.sees('That is all for tonight');
  await mc.page.getByRole('button', { name: 'Sela Voon', pressed: true }).waitFor();
  await mc.shot('previously');
  await mc.tap('Start session 2');
  await mc.tap('Skip');
  await child.tap('Skip');
  await child.sees('Previously…', 'Sela is on the roof', 'Sitting out');
  await child.tap('Sneak somewhere', 'Story');
  await child.sees('pineapple', 'Sela Voon sneaks past');

  const latecomer = await table.open('phone', ben.key);
  await mc.button('Bring Captain Flint in').waitFor();
  await latecomer.tap('I am here!');
  await mc.sees('Captain Flint is back in the story');
});
