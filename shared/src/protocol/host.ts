import type { Addresses } from './messages.ts';

export interface TunnelStatus {
  /** `down` is being brought back. `missing` means that cloudflared is not installed. */
  readonly state: 'closed' | 'missing' | 'opening' | 'open' | 'down';
  /** Only while it is open. */
  readonly url?: string;
  /** What cloudflared last said, while it is down. */
  readonly cause?: string;
  readonly howToInstall?: string;
  readonly download?: { readonly version: string; readonly url: string };
}

export interface Adapter {
  readonly name: string;
  readonly address: string;
  /** A virtual machine's or a VPN's, which no phone in the house can reach. */
  readonly virtual: boolean;
}

export interface BackupStatus {
  readonly folder: string;
  readonly madeAt: number | null;
  /** Why the last try failed. */
  readonly problem: string | null;
}

export interface HostStatus extends Addresses {
  readonly hostOnly: boolean;
  /** Null where the server has an address of its own. */
  readonly tunnel: TunnelStatus | null;
  readonly adapters: readonly Adapter[];
  /** Null on PostgreSQL. */
  readonly backups: BackupStatus | null;
}
