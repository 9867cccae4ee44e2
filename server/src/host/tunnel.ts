import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { clipped, oneLine } from '@cantina/shared/engine/words.ts';
import type { TunnelStatus } from '@cantina/shared/protocol/host.ts';

/** A named tunnel, which keeps its address. */
export interface Named {
  readonly token: string;
  readonly url: string;
}

/** cloudflared announces the address in a box on standard error. Its errors name the API's own host. */
const announcement = /\|\s+(https:\/\/(?!api\.)[a-z0-9-]+\.trycloudflare\.com)\s/;
const connected = /\bRegistered tunnel connection/;
const dropped =
  /Unregistered tunnel connection|Retrying connection|Serve tunnel error|Unable to establish|Lost connection|Connection terminated|Failed to dial/i;

/** Keeps cloudflared running for as long as a tunnel is wanted. It emits `change` with each new status. */
export class Tunnel extends EventEmitter<{ change: [TunnelStatus]; exit: [] }> {
  status: TunnelStatus = { state: 'closed' };
  private child: ChildProcess | undefined;
  private timer: NodeJS.Timeout | undefined;
  private failures = 0;

  constructor(
    private readonly program: () => string,
    private readonly localUrl: () => string,
    private readonly named: Named | undefined,
    /** A dead tunnel retries for ever, so after this long it is started afresh. */
    private readonly patienceMs = 60_000,
  ) {
    super();
  }

  get isWanted(): boolean {
    return !['closed', 'missing'].includes(this.status.state);
  }

  open(): void {
    if (this.isWanted) return;
    this.failures = 0;
    this.set({ state: 'opening' });
    this.start();
  }

  close(): void {
    this.stop();
    this.set({ state: 'closed' });
  }

  private set(status: TunnelStatus): void {
    const before = this.status;
    this.status = status;
    if (status.state !== before.state || status.url !== before.url) this.emit('change', status);
  }

  private readonly stop = (): void => {
    process.off('exit', this.stop);
    clearTimeout(this.timer);
    this.child?.kill();
    this.child = undefined;
  };

  private after(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms).unref();
  }

  private restart(cause: string): void {
    this.stop();
    this.set({ state: 'down', cause });
    this.after(Math.min(60_000, 500 * 2 ** this.failures++), () => this.start());
  }

  private start(): void {
    const { named } = this;
    // A quick tunnel would use only QUIC, which many homes block, and the user's own config.yml would override --url.
    const args = [
      'tunnel',
      '--no-autoupdate',
      '--config',
      '',
      '--protocol',
      'http2',
      ...(named ? ['run'] : []),
    ];
    const child = spawn(this.program(), [...args, '--url', this.localUrl().replace(/\/$/, '')], {
      stdio: ['ignore', 'ignore', 'pipe'],
      windowsHide: true,
      // Anyone on this computer can read a command line.
      env: { ...process.env, TUNNEL_TOKEN: named?.token },
    });
    this.child = child;
    process.once('exit', this.stop);
    const lines = new Set<string>();
    let [url, lastWords] = [named?.url, 'it said nothing'];
    const watch = (): void => this.after(this.patienceMs, () => this.restart(lastWords));
    watch();
    child.once('error', () => {
      if (this.child !== child) return;
      this.stop();
      this.set({ state: 'missing' });
    });
    child.once('close', () => {
      if (this.child !== child) return;
      this.restart(lastWords);
      this.emit('exit');
    });
    // Keep reading to the end, or a full pipe would stall the tunnel.
    createInterface({ input: child.stderr }).on('line', (text) => {
      if (this.child !== child) return;
      lastWords = clipped(oneLine(named ? text.replaceAll(named.token, '…') : text), 200) || lastWords;
      url ??= announcement.exec(text)?.[1]?.concat('/');
      const line = /connIndex=(\d+)/.exec(text)?.[1] ?? '0';
      if (connected.test(text)) lines.add(line);
      if (dropped.test(text)) lines.delete(line);
      if (lines.size > 0 && url) {
        clearTimeout(this.timer);
        this.failures = 0;
        this.set({ state: 'open', url });
      } else if (dropped.test(text)) {
        if (this.status.state === 'open') watch();
        this.set({ state: 'down', cause: lastWords });
      }
    });
  }
}
