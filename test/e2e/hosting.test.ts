import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { addressOf, says, standIn } from '../hosting/cloudflared.testkit.ts';
import { lacks } from '../hosting/programs.testkit.ts';
import { freePort } from '../hosting/services.testkit.ts';
import { api, runCantina, startCantina, temporaryFolder } from '../server/cantina.testkit.ts';
import { audit } from './audit.testkit.ts';
import { launchChromium } from './chromium.testkit.ts';
import { test } from './suite.testkit.ts';
import { Venue } from './venue.testkit.ts';

test.skipIf(process.platform === 'win32' || lacks('a tunnel in the browser'))(
  'a cousin joins through a tunnel, which dies and returns',
  async () => {
    const port = await freePort();
    const tunnel = standIn(says.address, { port });
    const browser = await launchChromium(`MAP *.trycloudflare.com 127.0.0.1:${port}, `);
    const venue = new Venue(browser, await startCantina({ args: tunnel.args }));
    onTestFinished(() => venue.close().then(() => browser.close()));
    const parent = await venue.visit('laptop', `#/host/${venue.server.hostKey}`);
    const link = () => parent.field('Invitation link').inputValue();
    await parent.tap('Start a table');
    await parent.button('Invite other homes').waitFor();
    await parent.shot('tunnel-closed');
    await parent.tap('Invite other homes');
    await parent.sees('Connecting…');
    expect(await link()).toContain('cantina.lan');
    await tunnel.say(says.connected());
    await parent.sees('Other homes can join');
    await audit(parent, 'tunnel-open');
    expect(await link()).toContain(`${addressOf(1)}/#/join/`);

    const far = await venue.visit('phone', await link(), { ignoreHTTPSErrors: true });
    await far.field('Your name').fill('Łucja');
    await far.tap('Join the game', 'Sela Voon');
    await parent.sees('Jedi · Łucja');
    const { manifest } = await (await far.page.context().newCDPSession(far.page)).send('Page.getAppManifest');
    expect(manifest).toMatchObject({
      display: 'kStandalone',
      startUrl: `${addressOf(1)}/`,
      icons: { length: 3 },
    });

    await tunnel.say(says.dialError());
    await parent.sees('The way in for other homes is down');
    await tunnel.say(says.connected());
    await parent.stopsSeeing('The way in for other homes is down');
    await far.isConnected();

    process.kill(tunnel.started().pid);
    await far.sees('Reconnecting');
    await parent.tap('See more');
    await parent.sees('Other homes are cut off');
    await parent.shot('tunnel-down');
    await parent.tap('Close');
    await expect.poll(() => tunnel.started().run).toBe(2);
    await tunnel.say(says.connected());
    await parent.tap('Get the link');
    const again = await link();
    expect(again).toContain(addressOf(2));
    await parent.tap(/^Close$/);
    await far.page.goto(again);
    await far.tap(/Sela Voon/);
    await parent.button('Let them in').waitFor();
    await parent.shot('claim');
    await parent.tap('Sign out their old');
    await far.button('Fight the Clankers').waitFor();
    expect(venue.people.flatMap(({ errors }) => errors)).toEqual([]);
  },
);

test('the host is asked before cloudflared is fetched, and sees the backups', async ({ venue }) => {
  await venue.server.stop();
  const adapters = ['Wi-Fi', 'vmnet8'].map((name, at) => ({
    name,
    address: `192.168.${at}.9`,
    virtual: at > 0,
  }));
  const release = { version: '1.2', url: `${venue.server.url}gone`, sha256: '' };
  venue.server = await startCantina({
    args: ['--cloudflared', join(temporaryFolder(), 'none')],
    rig: { adapters, release },
  });
  const parent = await venue.visit('phone', `#/host/${venue.server.hostKey}`);
  await parent.sees('There is none yet');
  await parent.tap('Back up now');
  await parent.sees('The last one was made on');
  await parent.shot('backups');
  await parent.tap('Start a table', 'Invite other homes');
  await parent.sees('Cantina can fetch version 1.2');
  await audit(parent, 'tunnel-missing');
  await parent.tap('Fetch cloudflared');
  await parent.sees('could not be fetched');
  await parent.tap('Not now');
  await parent.field('Try another address').selectOption({ index: 1 });
  const { url, hostKey } = venue.server;
  await expect
    .poll(async () => (await api(url, 'GET', '/api/host', { hostKey })).body.networkUrl)
    .toContain('192.168.1.9');
});

test('a device is signed out, the call is a tap away, and an open page drops what a restored table has not got', async ({
  venue,
}) => {
  const table = await venue.table();
  const { key } = await table.player('Ana');
  const [mc, ana] = [await table.open('laptop'), await table.open('phone', key)];
  await mc.tap('Menu', 'Table settings');
  await mc.field('family’s call').fill('meet.example.com/ours');
  await mc.tap('Save');
  await mc.button('Remove the call’s link').waitFor();
  await mc.tap('Close');
  await ana.tap('Menu');
  expect(await ana.button('Join the family’s call').getAttribute('href')).toBe(
    'https://meet.example.com/ours',
  );
  await ana.tap('Move to another device');
  const tablet = await venue.visit('tablet', await ana.field('Link to your seat').inputValue());
  await tablet.isConnected();
  await ana.shot('own-devices');
  await ana.tap('Close');
  await mc.tap('Menu', 'People', 'Devices');
  await mc.button('Sign out').nth(1).waitFor();
  await audit(mc, 'devices');
  await mc.button('Sign out').nth(1).click();
  await tablet.sees('It may have been signed out');

  await table.act({ type: 'chat', text: 'Kept words' });
  const backup = join(temporaryFolder(), 'backup');
  await runCantina(['backup', backup, '--data', venue.server.data]);
  await table.act({ type: 'chat', text: 'Later words' });
  await table.act({ type: 'add-threat', name: 'Later Tank', rank: 'moderate' });
  await ana.tap('Story');
  await ana.sees('Later words');
  await venue.server.kill();
  await runCantina(['restore', backup, '--data', venue.server.data]);
  await venue.restart();
  await ana.stopsSeeing('Later words');
  await ana.sees('Kept words');
  await ana.tap('Play');
  expect(await ana.text(/Later (Tank|words)/).count()).toBe(0);
});
