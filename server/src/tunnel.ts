import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { clipped, oneLine } from '@cantina/shared/engine/words.ts';

export interface Tunnel {
  readonly url: string;
  close(): void;
}

const installs: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'run "winget install --id Cloudflare.cloudflared"',
  darwin: 'run "brew install cloudflared"',
};
const downloads = 'download it from https://github.com/cloudflare/cloudflared/releases';

/** cloudflared announces the address in a box on standard error. Its errors name the API's own host. */
const announcement = /\|\s+(https:\/\/(?!api\.)[a-z0-9-]+\.trycloudflare\.com)\s/;
const patienceMs = 45_000;

/** Opens a Cloudflare quick tunnel to `localUrl`. `ended` is called if it dies after opening. */
export function openTunnel(program: string, localUrl: string, ended: () => void): Promise<Tunnel> {
  const child = spawn(program, ['tunnel', '--no-autoupdate', '--url', localUrl.replace(/\/$/, '')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    windowsHide: true,
  });
  let state: 'opening' | 'open' | 'closed' = 'opening';
  let lastWords = 'it said nothing';
  const close = (): void => {
    state = 'closed';
    child.kill();
  };
  process.once('exit', close);

  return new Promise((resolve, reject) => {
    const fail = (message: string): void => {
      clearTimeout(timer);
      close();
      reject(new Refusal('no-tunnel', message));
    };
    const timer = setTimeout(
      () => fail(`cloudflared gave no address in ${patienceMs / 1000} seconds (${lastWords}).`),
      patienceMs,
    );
    child.once('error', () =>
      fail(
        `--share needs the cloudflared program, so ${installs[process.platform] ?? downloads} and try again.`,
      ),
    );
    child.once('close', () =>
      state === 'open' ? ended() : fail(`cloudflared stopped before it opened a tunnel (${lastWords}).`),
    );
    // Keep reading after the address, or a full pipe would stall the tunnel.
    createInterface({ input: child.stderr }).on('line', (line) => {
      lastWords = clipped(oneLine(line), 200) || lastWords;
      const url = announcement.exec(line)?.[1];
      if (!url || state !== 'opening') return;
      state = 'open';
      clearTimeout(timer);
      resolve({ url: `${url}/`, close });
    });
  });
}
