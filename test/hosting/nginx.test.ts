import { expect, onTestFinished } from 'vitest';
import { test } from '../e2e/suite.testkit.ts';
import { startCantina } from '../server/cantina.testkit.ts';
import { startNginx } from './nginx.testkit.ts';
import { lacks } from './programs.testkit.ts';
import { freePort } from './services.testkit.ts';

test.skipIf(lacks('nginx'))(
  'a game is played behind nginx, over HTTPS and under a path',
  async ({ venue }) => {
    const port = await freePort();
    const address = `https://games.lan:${port}/cantina/`;
    const server = await startCantina({ args: ['--trust-proxy', '--host-only', '--public-url', address] });
    const nginx = await startNginx(port, [server.port]);
    onTestFinished(() => nginx.stop());
    const ownCertificate = { ignoreHTTPSErrors: true };

    // With no final slash, as people type it.
    const mc = await venue.visit('laptop', `${address.slice(0, -1)}#/host/${server.hostKey}`, ownCertificate);
    await mc.tap('Start a table', 'Copy link');
    await mc.field('Message').press('ControlOrMeta+v');
    const link = await mc.field('Message').inputValue();
    expect(link.slice(0, -8)).toBe(`${address}#/join/`);

    const child = await venue.visit('phone', link, ownCertificate);
    const socket = child.page.waitForEvent('websocket');
    await child.field('Your name').fill('Ana');
    await child.tap('Join the game', 'Sela Voon', 'Pull a Stunt', /^Roll \+3/);
    expect((await socket).url()).toContain(`wss://games.lan:${port}/cantina/`);
    await mc.sees('Sela Voon tries to Pull a Stunt');
  },
);
