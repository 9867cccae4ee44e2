import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { Adapter, HostStatus } from '@cantina/shared/protocol/host.ts';
import type { Addresses } from '@cantina/shared/protocol/messages.ts';
import { usesPostgres, type Location } from '../log/open.ts';
import { makeFolder } from '../log/sqlite/folder.ts';
import type { LogStore } from '../log/store.ts';
import { adaptersIn, boundTo, homeAddress, urlOf } from './addresses.ts';
import { Backups } from './backups.ts';
import { fetchedIn, fetchRelease, howToInstall, pinnedRelease, type Release } from './cloudflared.ts';
import { Tunnel } from './tunnel.ts';

export interface HostingOptions extends Location {
  readonly host?: string | undefined;
  readonly hostOnly?: boolean | undefined;
  readonly publicUrl?: string | undefined;
  readonly homeAddress?: string | undefined;
  readonly cloudflared?: string | undefined;
  readonly tunnelToken?: string | undefined;
  readonly redisUrl?: string | undefined;
}

/** What tests replace. */
export interface StandIns {
  readonly release?: Release;
  readonly tunnelPatienceMs?: number;
  readonly adapters?: readonly Adapter[];
}

/** What only the host looks after: how the server is reached, and its backups. */
export class Hosting {
  /** Known once the server is listening. */
  port = 0;
  readonly tunnel: Tunnel;
  readonly backups: Backups | undefined;
  private readonly pickFile: string;
  private picked: string | undefined;
  private fetching: Promise<void> | undefined;

  constructor(
    private readonly options: HostingOptions,
    store: LogStore,
    private readonly standIns: StandIns,
  ) {
    const { data, publicUrl, tunnelToken, cloudflared = 'cloudflared' } = options;
    this.pickFile = join(data, 'home-address.txt');
    this.picked =
      options.homeAddress ?? (existsSync(this.pickFile) ? readFileSync(this.pickFile, 'utf8') : undefined);
    const named = tunnelToken && publicUrl ? { token: tunnelToken, url: publicUrl } : undefined;
    const program = (): string =>
      !existsSync(cloudflared) && existsSync(fetchedIn(data)) ? fetchedIn(data) : cloudflared;
    this.tunnel = new Tunnel(program, () => this.localUrl, named, standIns.tunnelPatienceMs);
    this.backups = usesPostgres(options) ? undefined : new Backups(store, data, options.backups);
  }

  get localUrl(): string {
    return urlOf(boundTo(this.options.host) ?? 'localhost', this.port);
  }

  /** Other processes can reach a container's or a VPN's address, though no phone can. */
  get peerUrl(): string {
    const [any] = this.adapters;
    return this.addresses.networkUrl ?? (any ? urlOf(any.address, this.port) : this.localUrl);
  }

  get hostOnly(): boolean {
    return this.options.hostOnly === true || this.tunnel.isWanted;
  }

  /** Read afresh each time, since a laptop moves from one network to another. */
  private get adapters(): readonly Adapter[] {
    return this.standIns.adapters ?? (boundTo(this.options.host) ? [] : adaptersIn());
  }

  /** With a proxy of the host's own, or several processes, one process's tunnel makes no sense. */
  private get mayTunnel(): boolean {
    const { publicUrl, tunnelToken, redisUrl } = this.options;
    return !redisUrl && (!publicUrl || Boolean(tunnelToken));
  }

  private get release(): Release | undefined {
    return this.standIns.release ?? pinnedRelease();
  }

  get addresses(): Addresses {
    const { host, publicUrl, tunnelToken } = this.options;
    const bound = boundTo(host)?.replace(/^(localhost|127\..*|::1)$/, '');
    const home = bound || homeAddress(this.adapters, this.picked);
    return {
      publicUrl: this.tunnel.status.url ?? ((!tunnelToken && publicUrl) || null),
      networkUrl: home ? urlOf(home, this.port) : null,
    };
  }

  get status(): HostStatus {
    const { release, tunnel } = this;
    const getting = {
      howToInstall,
      ...(release && { download: { version: release.version, url: release.url } }),
    };
    return {
      ...this.addresses,
      hostOnly: this.hostOnly,
      tunnel: this.mayTunnel ? { ...tunnel.status, ...(tunnel.status.state === 'missing' && getting) } : null,
      adapters: this.adapters,
      backups: this.backups?.status ?? null,
    };
  }

  /** `consent` is the host's, to fetch cloudflared first. */
  async openTunnel(consent: boolean): Promise<void> {
    if (!this.mayTunnel) refuse('no-tunnel', 'This server has an address of its own, so it opens no tunnel.');
    if (consent && this.tunnel.status.state === 'missing') {
      const release =
        this.release ?? refuse('no-tunnel', `There is no download for this computer, so ${howToInstall}.`);
      makeFolder(this.options.data);
      await (this.fetching ??= fetchRelease(release, this.options.data).finally(
        () => (this.fetching = undefined),
      ));
    }
    this.tunnel.open();
  }

  /** The adapter's name is what is kept, as its address may change. */
  pick(address: string): void {
    const { name } =
      this.adapters.find((each) => each.address === address) ??
      refuse('not-found', 'This computer has no such address now.');
    makeFolder(this.options.data);
    writeFileSync(this.pickFile, name);
    this.picked = address;
  }

  async close(): Promise<void> {
    this.tunnel.removeAllListeners();
    this.tunnel.close();
    await this.backups?.close();
  }
}
