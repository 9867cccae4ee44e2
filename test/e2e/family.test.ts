import { expect, onTestFinished } from 'vitest';
import { picture } from './files.testkit.ts';
import { Person } from './person.testkit.ts';
import { startRelay } from './relay.testkit.ts';
import { test } from './suite.testkit.ts';

test('two siblings share a tablet, a parent plays too, and “ask first” waits for the MC', async ({
  venue,
}) => {
  const table = await venue.table();
  const [mc, tablet] = [
    await table.open('laptop'),
    await table.open('tablet', (await table.player('Twins')).key),
  ];
  await tablet.tap('Menu', 'Add another hero', 'B0-LT');
  await mc.tap('Menu', 'Play a hero too', 'Thumper', 'Menu', 'Table settings', 'Ask first', 'Close');
  await tablet.sees('Ask the MC before you roll');
  await tablet.switchesTo('B0-LT');
  await tablet.tap('Fix Something', 'Ask the MC');
  await mc.sees('B0-LT wants to Fix Something');
  await mc.shot('mc-plays-too');
  await mc.tap('It just works');
  await tablet.field('Your own words').fill('a bubble gun');
  await tablet.shot('siblings');
  await tablet.tap('Build a small gadget');
  await mc.sees('B0-LT builds a gadget: a bubble gun');

  // The called hero comes to the front, and needs no permission.
  await mc.tap('Call roll', 'Sela Voon', 'Negotiate');
  await tablet.sees('The MC asks you to Negotiate');
  await tablet.tap('Negotiate', /^Roll/);
  await mc.sees('Sela Voon tries to Negotiate');
  await mc.tap('Fight the Clankers', /^Roll/);
  await tablet.sees('Thumper tries to Fight the Clankers');
});

test('the MC prepares, hides, counts down, shows a picture, advises and passes the spotlight', async ({
  venue,
}) => {
  const table = await venue.table();
  const seats = [await table.player('Ana'), await table.player('Ben')];
  await table.act({ type: 'settings', realDice: true });
  const [mc, ana] = [await table.open('laptop'), await table.open('laptop', seats[0]!.key)];
  await mc.tap('MC move', 'Clankers arrive', 'Droideka');
  await mc.field('What they see').fill('It was in the cake!');
  await mc.tap('Save for later', 'Threat', 'Keep it hidden', 'Sith Lord', 'Campaign', 'Notes');
  await mc.field('A new note').fill('The cook did it');
  await mc.tap('Save the note', 'Pictures');
  await mc.upload('Add a picture', picture);
  await mc.tap('map.png', /^More$/, 'Countdown', 'Start it', 'Tick');
  await ana.sees('1 of 4');
  await ana.page.getByRole('img', { name: 'What the MC is showing' }).waitFor();
  expect(await ana.everyPane()).not.toMatch(/cake|Sith Lord|cook/);

  await mc.tap(
    'Put the picture away',
    'Campaign',
    'Adventures',
    'It was in the cake',
    'Got it',
    'Sith Lord',
    'Reveal',
  );
  await ana.tap('Got it');
  await ana.sees('Sith Lord appears');
  await ana.rolls('Pull a Stunt', 2, 2);
  await ana.tap('Gain the edge');
  await mc.sees('is picking a Cost');
  await mc.unfold('Suggest or strike');
  await mc.tap('Strike: Get Angry');
  await ana.stopsSeeing('Get Angry');
  await mc.tap('Suggest: Be knocked out');
  await ana.tap(/Be knocked out.*The MC’s pick/);
  await ana.sees('is knocked out until the MC wakes them');
  await mc.tap('Wake Sela Voon', /^Captain Flint\s*Waited longest/);
  await ana.sees('It is Captain Flint’s go');
  await ana.tap('Hand up');
  await mc.tap(/^Their go$/);
  await ana.sees('Your go, Sela Voon!');
  await ana.tap('Pass it on', /^Captain Flint/);
  await mc.sees('It is Captain Flint’s go');
});

test('the MC keeps order: pause, whispers, muting, the door, removal and handing over', async ({ venue }) => {
  const table = await venue.table();
  const seats = [await table.player('Sam'), await table.player('Sam')];
  const [mc, sam, twin] = [
    await table.open('laptop'),
    await table.open('laptop', seats[0]!.key),
    await table.open('laptop', seats[1]!.key),
  ];
  await sam.field('Who hears it').selectOption('Whisper to Sam (2)');
  await sam.sees('The MC can read every whisper');
  await sam.field('Message').fill('psst <img src=x>');
  await sam.tap('Send');
  await twin.sees('psst <img src=x>');
  expect(await twin.page.getByRole('log').textContent()).not.toContain('psst');

  await mc.tap('MC move');
  await twin.tap('Pause');
  await mc.sees('Nobody is told who');
  await sam.sees('Let’s take a moment');
  await mc.tap('Carry on');
  await mc.sees('Make an MC move');
  await mc.tap('Close');
  await twin.tap('Menu', 'Back in five');
  await sam.sees('Back in five: Sam (2)');

  await mc.tap('Menu', 'Table settings', 'Whispers between players', 'Close');
  await twin.sees('Whispers go to the MC only');
  await sam.field('Message').fill('again');
  await sam.tap('Send');
  await sam.sees('Whispers between players are switched off');
  expect(await sam.field('Message').inputValue()).toBe('again');

  await mc.tap('Menu', 'People', 'Mute', 'Ask me first', 'Close');
  await sam.tap('Dice', '1d20');
  await sam.sees('The MC has muted your free dice');
  await sam.tap('Close');
  const stranger = await venue.visit('phone', `#/join/${table.invite}`);
  await stranger.field('Your name').fill('Stranger');
  await stranger.tap('Join the game');
  await stranger.sees('Knock, knock');
  await mc.tap(/^No$/);
  await stranger.sees('The MC did not let you in');
  await mc.tap('Invite', 'Replace the invitation');
  await mc.sees('The old link and code no longer work');
  await stranger.page.goto(`${venue.url}#/join/${table.invite}`);
  await stranger.sees('No table has that invitation code');

  await mc.tap('Close', 'Menu', 'People', 'Remove', 'Remove');
  await sam.sees('The MC has removed you');
  await mc.tap('Make MC', 'Make MC');
  await twin.button('MC move').waitFor();
  await mc.sees('Who will you be?');
  expect(await mc.text('psst').count()).toBe(0);
});

test('a dropped link, a dead socket and a second tab lose nothing, and a missed hard move shows once', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key } = await table.player('Ana');
  const relay = await startRelay(venue.server.port);
  onTestFinished(relay.close);
  const ana = await venue.visit('laptop', `http://phone.lan:${relay.port}/#/seat/${table.id}/${key}`);
  await ana.isConnected();

  // The tap reaches the server, but nothing comes back and nothing closes.
  await ana.tap('Dice');
  await ana.button('1d20').waitFor();
  relay.deafen();
  await ana.tap('1d20');
  await table.act({ type: 'mc-move', move: 'trouble-coming', text: 'The floor gives way!' });

  await ana.tap('Got it');
  await ana.page.locator('dialog').waitFor({ state: 'detached' });
  await ana.page.reload();
  await ana.sees('The floor gives way!');
  expect(await ana.button('Got it').count()).toBe(0);
  const { entries } = await table.call('GET', '/entries');
  expect(entries.filter(({ events }: any) => events[0].type === 'table.rolled')).toHaveLength(1);

  const second = await ana.page.context().newPage();
  await second.goto(ana.page.url());
  await table.act({ type: 'chat', text: 'Both of you' });
  await second.getByRole('listitem').getByText('Both of you').waitFor();
  await ana.sees('Both of you');
});

test('sound is on one device, words are spoken only when tapped, and the sheet prints alone', async ({
  venue,
}) => {
  venue.sound = true;
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  const [mc, ana] = [await table.open('laptop'), await table.open('phone', key)];
  const calls = (person: typeof mc) => person.page.evaluate(() => [...new Set((window as any).calls)].sort());
  for (const { page } of [mc, ana]) {
    await page.evaluate(() => {
      const calls: string[] = ((window as any).calls = []);
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        calls.push('tone');
        start.call(this, when);
      };
      navigator.vibrate = () => calls.push('buzz') > 0;
      speechSynthesis.speak = ({ text }) => void calls.push(text);
      window.print = () => undefined;
    });
  }
  await Promise.all([mc.tap('Rules', 'Close'), ana.tap('Rules', 'Close')]);
  await table.act({ type: 'tempt', hero, text: 'Just once.' });
  await ana.button('Give in').waitFor();
  await expect.poll(() => calls(mc)).toContain('tone');
  expect(await calls(ana)).toEqual(['buzz']);
  await ana.tap('Hear this');
  expect((await calls(ana))[0]).toContain('Just once.');

  await ana.tap('Resist', 'Hero', 'Print');
  await ana.page.emulateMedia({ media: 'print' });
  await ana.page.setViewportSize({ width: 720, height: 900 });
  await ana.shot('print');
  expect(await ana.page.locator('body').innerText()).toMatch(
    /^Sela Voon[^]*Force Push[^]*Gave in: 0\.[^]*Pull a Stunt[^]*from the Dark Side\s*$/,
  );
});

test('a page left open across an upgrade reloads itself, once, and keeps its unsent tap', async ({
  venue,
}) => {
  const table = await venue.table();
  const ana = await table.open('laptop', (await table.player('Ana')).key);
  await venue.server.stop();
  await ana.field('Message').fill('Sent before the upgrade');
  await ana.tap('Send');
  // Makes this page look like one from an older build.
  await ana.page.evaluate(() =>
    document.querySelector('script[src]')!.setAttribute('src', 'assets/index-old.js'),
  );
  let loads = 0;
  ana.page.on('load', () => loads++);
  await venue.restart();
  await ana.sees('Sent before the upgrade');
  expect(loads).toBe(1);
});

test('a double tap acts once, one undo brings a scene back whole, and each tab keeps to its own seat', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key } = await table.player('Ana');
  const mc = await table.open('laptop');
  await mc.tap('The Secret Recipe', 'On to the first scene', 'Done reading');
  await mc.button('Pib the waiter').first().dblclick();
  await mc.sees('Pib the waiter appears');
  await mc.tap('Through the jungle', /^Pib the waiter\s*Comes along/, 'Move on');
  await mc.sees('Pib the waiter stays behind');
  await mc.tap(/^Undo$/, 'Undo 1 action');
  await mc.sees('The MC takes that back');
  await mc.page.reload();
  await mc.button(/^Pib the waiter\s*Done/).waitFor();
  expect(Object.values((await table.look()).view.game.threats)).toHaveLength(1);

  await table.act({ type: 'add-threat', name: 'Lurking Tank', rank: 'moderate', hidden: true });
  const child = new Person(await mc.page.context().newPage());
  await child.page.goto(`${venue.url}#/seat/${table.id}/${key}`);
  await child.isConnected();
  await mc.page.reload();
  await mc.isConnected();
  await child.tap('Menu', 'Watch the replay');
  await child.field('Moment').press('End');
  await child.sees('Pib the waiter');
  expect(await child.text('Lurking Tank').count()).toBe(0);
});
