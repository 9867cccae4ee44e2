import { Refusal } from '@cantina/shared/engine/refusal.ts';
import type { HostStatus } from '@cantina/shared/protocol/host.ts';
import { lobby } from '../connection/api.ts';
import { recall } from '../ui/storage.ts';

const everyMs = 1500;

/** How the server is reached and backed up. In any browser but the host's, `status` stays empty. */
class Host {
  status = $state.raw<HostStatus>();
  private watchers = 0;
  private changes = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  /** Keeps `status` fresh. Returns the way to stop. */
  watch(): () => void {
    if (this.watchers++ === 0 && recall('host', '')) {
      this.timer = setInterval(() => document.hidden || this.look(), everyMs);
      void this.look();
    }
    return () => --this.watchers === 0 && clearInterval(this.timer);
  }

  private async look(): Promise<void> {
    const { changes } = this;
    try {
      const status = await lobby.get<HostStatus>('/host');
      if (changes === this.changes) this.status = status;
    } catch (error) {
      // A host key lasts for one run of the server.
      if (!(error instanceof Refusal && error.code === 'host-only')) return;
      this.status = undefined;
      clearInterval(this.timer);
    }
  }

  async change(part: 'tunnel' | 'address' | 'backups', body?: object): Promise<void> {
    this.status = await lobby.post<HostStatus>(`/host/${part}`, body);
    this.changes++;
  }
}

export const host = new Host();
