import { expect } from 'vitest';
import { api, startCantina } from '../server/cantina.testkit.ts';
import { audit } from './audit.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';
import type { Venue } from './venue.testkit.ts';

const pace = { afterDice: 0, bot: 0, usual: 0 };

async function hurried(venue: Venue, more: object = {}): Promise<void> {
  await venue.server.stop();
  venue.server = await startCantina({ rig: { pace: { ...pace, ...more } } });
}

async function playNow(venue: Venue, name: string): Promise<Person> {
  const child = await venue.visit('phone');
  await child.field('What is your name?').fill(name);
  await child.tap('Play now');
  return child;
}

async function invited(venue: Venue, owner: Person, name: string, hero: string): Promise<Person> {
  await owner.tap('Invite friends');
  const friend = await venue.visit('phone', await owner.field('Invitation link').inputValue());
  await owner.tap('Close');
  await friend.field(/our name/).fill(name);
  await friend.tap('Join the game', hero);
  await friend.button('Begin').waitFor();
  return friend;
}

const thingsToTry = (child: Person) => child.page.locator('.dock .go > button');

/** Taps the first thing that the screen offers, as a child who reads nothing would. */
async function tapsOn(child: Person): Promise<void> {
  const top = child.page.locator('dialog[open]').last();
  const wanted = top
    .getByRole('button', { name: /^(Got it|Resist|Down the gravy pipes)/, pressed: false })
    .or(
      child.page
        .locator('body:not(:has(dialog[open])) .dock')
        .locator('.go > button, .listen > .primary, li .choice'),
    );
  // The other phone may have moved the story on meanwhile.
  if (await wanted.count())
    await wanted
      .first()
      .click({ timeout: 2000 })
      .catch(() => undefined);
}

test('two cousins play a whole adventure on their phones, with no MC', async ({ venue }) => {
  await hurried(venue);
  const ana = await playNow(venue, 'Ana');
  const heard: string[] = [];
  ana.page.on(
    'response',
    (reply) =>
      void reply.text().then(
        (text) => heard.push(text),
        () => undefined,
      ),
  );
  await ana.tap('Sela Voon');
  await ana.sees('Granny Ombo, the best cook');
  await audit(ana, 'told-crawl');
  const ben = await invited(venue, ana, 'Ben', 'Captain Flint');
  ben.page.on(
    'response',
    (reply) =>
      void reply.text().then(
        (text) => heard.push(text),
        () => undefined,
      ),
  );

  await ana.tap('Begin');
  await ana.sees('Waiting for Ben');
  await ben.tap('Begin');
  for (const child of [ana, ben]) await child.sees('A trail of flour');
  await ana.shot('told-scene');
  for (const child of [ana, ben]) await child.tap('Go on');
  await ana.sees('Your go, Sela Voon!', 'How will you get rid of them?');
  await ben.sees('It is Sela Voon’s go');
  expect(await thingsToTry(ben).count()).toBe(0);
  await audit(ana, 'told-go');

  await venue.server.loadDice([6, 6]);
  await ana.tap('Ride the pudding trolley');
  await ben.sees('Sela Voon zooms down the ramp', 'Your go, Captain Flint!');
  await ana.tap('Oops');
  await ben.sees('Can they take back their last tap?');
  await ben.shot('told-oops');
  await ben.tap('Yes, take it back');
  await ana.tap('My own idea');
  await ana.shot('told-own-idea');
  await ana.tap('Negotiate', 'Roll', 'Enemies agree');
  await ben.sees('Your go, Captain Flint!');

  await ben.tap('Pause');
  await ana.sees('fetch a grown-up');
  await venue.server.kill();
  venue.server = await startCantina({ data: venue.server.data, port: venue.server.port, rig: { pace } });
  await ana.isConnected();
  await ana.tap('Carry on');

  const over = async () => (await Promise.all([ana, ben].map(tapsOn)), ana.button('Take a bow').count());
  await expect.poll(over, { timeout: 200_000, interval: 40 }).toBe(1);
  await ana.sees('The story was told by');
  for (const child of [ana, ben]) await child.tap('Take a bow', 'Better');
  await ben.sees('Which story shall we play?');
  await audit(ben, 'told-pick');
  await ben.tap('Surprise me');
  await ana.sees(/is missing!/);
  expect(heard.join()).not.toMatch(/Play him with a squeak|mossy bridge/);
});

test('a lone child rolls in five taps, takes a bot along, and a grown-up takes the seat and hands it back', async ({
  venue,
}) => {
  await hurried(venue);
  const ana = await playNow(venue, ' Zoë ');
  await ana.tap('Sela Voon', 'Begin');
  await ana.sees('A trail of flour');
  await venue.server.loadDice([6, 6]);
  await ana.tap('Go on', 'Ride the pudding trolley');
  await ana.sees('Sela Voon zooms down the ramp');
  expect(ana.taps).toBe(5);

  await ana.tap('Menu', 'People', 'Add a bot', 'Close');
  await ana.sees('Captain Flint');
  const parent = await venue.visit('laptop', `#/host/${venue.server.hostKey}`);
  await parent.tap(/Open as its MC/);
  await parent.sees('The storyteller is running this table');
  await parent.shot('told-desk');
  await parent.tap('Take the MC’s seat');
  await parent.sees('Play him with a squeak', 'Problems to put to them');
  await parent.shot('told-notes');
  await ana.button('Fight the Clankers').waitFor();

  await parent.tap('Campaign', 'New adventure');
  await parent.field('Title').fill('Bubbles');
  await parent.unfold('For the storyteller');
  await parent.tap('Add a problem');
  await parent.field('What is the problem?').fill('The bath is galloping away!');
  await parent.field('The button says').fill('Pull the plug');
  await parent.field('What is rolled?').selectOption('No roll: it just works');
  await parent.field('If it works').fill('Glug, goes <b>{Hero}</b>.');
  await audit(parent, 'told-editor');
  await parent.tap('Play this scene', 'Move on');
  await parent.tap('Menu', 'Hand over to the storyteller', 'Hand over');
  await ana.sees('The bath is galloping away!');
  await ana.tap('Let Captain Flint have a go');
  await ana.sees('Your go, Sela Voon!');
});

test('a solo commander picks a battle, and does not see the bot’s ambush', async ({ venue }) => {
  await hurried(venue);
  const solo = await venue.visit('tablet');
  const frames: string[] = [];
  solo.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await solo.tap('5150', 'Play against the bot');
  await solo.sees('Pick a battle');
  await solo.shot('told-battles');
  await solo.tap('Last Orders', 'Command the');
  await solo.sees('Set up, then say that you are ready');
  await solo.shot('told-muster');
  const [, , table] = new URL(solo.page.url()).hash.split('/');
  const { hostKey, url } = venue.server;
  const { key } = (await api(url, 'POST', `/api/host/tables/${table}/keys`, { hostKey })).body;
  const { hidden } = (await api(url, 'GET', `/api/tables/${table}/view`, { key })).body.view.game;
  expect(Object.keys(hidden).length).toBeGreaterThan(0);
  expect(frames.join()).toContain('Dry Well');
  for (const id of Object.keys(hidden)) expect(frames.join()).not.toContain(id);
});

test('a referee who hands over is told of battles, which is what the players are then offered', async ({
  venue,
}) => {
  const table = await venue.table('Ours', 'skirmish');
  const [referee, ana] = [
    await table.open('laptop'),
    await table.open('phone', (await table.seat('Ana')).key),
  ];
  await referee.tap('Menu', 'Hand over to the storyteller');
  await referee.sees('Between battles it offers');
  expect(await referee.text('every adventure').count()).toBe(0);
  await referee.tap(/^Hand over$/);
  await ana.sees('Pick a battle');
});
