import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { program } from '../hosting/programs.testkit.ts';
import { eventually, freePort } from '../hosting/services.testkit.ts';
import { temporaryFolder } from '../server/cantina.testkit.ts';

// Playwright drives only its own builds of Firefox and WebKit. These are the ones that Debian ships.

type Pixel = { x: number; y: number };

/** The little that the tests ask of one window of a browser. */
export interface Engine {
  goto(url: string): Promise<unknown>;
  /** Runs in the page. */
  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args): Promise<Result>;
  /** Presses the mouse at the first pixel and lifts it at the last. */
  press(...path: Pixel[]): Promise<unknown>;
  type(text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const size = { width: 1280, height: 800 };

export async function launchFirefox(): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program('firefox-esr'),
    defaultViewport: size,
    timeout: 120_000,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'dom.ipc.processPrelaunch.enabled': false },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script as any, ...args) as any,
    async press(first, ...rest) {
      await page.mouse.move(first!.x, first!.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

export async function launchWebKit(): Promise<Engine> {
  const [port, home] = [await freePort(), temporaryFolder()];
  const screen = `-screen 0 ${size.width}x${size.height}x24`;
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', screen, 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`],
    {
      // With no graphics card, drawing without one is far cheaper than emulating one.
      env: {
        ...process.env,
        HOME: home,
        TMPDIR: home,
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        NO_AT_BRIDGE: '1',
      },
      stdio: 'ignore',
      // A group of its own, so that the display and the bus can be ended with it.
      detached: true,
    },
  );
  const exited = once(driver, 'exit');
  function close(): Promise<unknown> {
    process.kill(-driver.pid!);
    return exited;
  }
  async function post(path: string, body: object): Promise<any> {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
    const session = `/session/${(await post('/session', { capabilities: {} })).sessionId}`;
    await post(`${session}/window/rect`, size);
    const act = (type: string, actions: object[]) =>
      post(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    const moveTo = ({ x, y }: Pixel) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
    const button = (type: string) => ({ type, button: 0 });
    return {
      goto: (url) => post(`${session}/url`, { url }),
      run: (script, ...args) =>
        post(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      press: (first, ...rest) =>
        act('pointer', [moveTo(first!), button('pointerDown'), ...rest.map(moveTo), button('pointerUp')]),
      type: (text) =>
        act(
          'key',
          [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
        ),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
