import { setMaxListeners } from 'node:events';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import type { Database } from '../log/postgres/database.ts';
import type { PostgresStore } from '../log/postgres/store.ts';
import { logger, report } from '../report.ts';
import { newId, newKey } from '../table/keys.ts';

const beatsPerLease = 4;

export interface Member {
  /** Colyseus's id for the process, which is in the address of each of its sockets. */
  readonly name: string;
  /** Where the other processes reach it. */
  readonly address: string;
  /** Hashed. */
  readonly hostKey: string;
}

export interface Peer extends Member {
  /** Known only to those who can read the database, so it proves that a request was passed on by one of us. */
  readonly token: string;
  readonly gone: AbortController;
}

/** The refusal that a caller gets only if the request cannot be passed on to the owner. */
export class Elsewhere extends Refusal {
  constructor(readonly owner?: string) {
    super('busy', 'The table is moving to another server. Try again in a moment.');
  }
}

export interface ClusterEvents {
  /** The others gave this process up for dead, so it owns no table now. */
  deposed(): void;
  buried(name: string): void;
}

/** The processes that share a database, and which of them owns each table. All times are the database's. */
export class Cluster {
  /** Apart from the store's, so that a beat never waits behind a queue of commits. */
  private readonly db: Database;
  private peers = new Map<string, Peer>();
  private self: Member | undefined;
  private timer: NodeJS.Timeout | undefined;
  private beating: Promise<void> = Promise.resolve();
  private lastBeat = 0;
  /** When this process's unbroken run of beats began. */
  private steadySince = 0;

  constructor(
    private readonly store: PostgresStore,
    private readonly events: ClusterEvents,
    /** A process that has not been heard from for this long loses its tables. */
    private readonly leaseMs = 4000,
  ) {
    this.db = store.db.apart(leaseMs / 2);
  }

  get token(): string | null {
    return this.store.owner;
  }

  get address(): string | undefined {
    return this.self?.address;
  }

  get isSteady(): boolean {
    return this.self !== undefined && performance.now() - this.lastBeat < this.leaseMs;
  }

  async join(self: Member): Promise<void> {
    this.self = self;
    await this.enrol(self);
    this.lastBeat = this.steadySince = performance.now();
    await this.beat(self);
    this.beatLater(self);
  }

  /** Its tables are free for the others at once. */
  async leave(): Promise<void> {
    this.self = undefined;
    clearTimeout(this.timer);
    await this.beating;
    await this.db.query('DELETE FROM cantina.processes WHERE token = $1', this.token).catch(() => undefined);
    await this.db.close();
  }

  private async enrol({ name, address, hostKey }: Member): Promise<void> {
    const token = newKey();
    await this.db.query(
      'INSERT INTO cantina.processes VALUES ($1, $2, $3, $4)',
      token,
      name,
      address,
      hostKey,
    );
    this.store.owner = token;
  }

  private beatLater(self: Member): void {
    this.timer = setTimeout(() => {
      this.beating = this.beat(self)
        .catch((error: unknown) => this.isSteady || report('The cluster could not be reached', error))
        .then(() => this.self && this.beatLater(self));
    }, this.leaseMs / beatsPerLease);
  }

  private async beat(self: Member): Promise<void> {
    const renew = 'UPDATE cantina.processes SET beat = now() WHERE token = $1 RETURNING 1';
    if ((await this.db.query(renew, this.token)).length === 0) {
      logger.warn('This process was given up for dead, so it has let its tables go');
      this.events.deposed();
      await this.enrol(self);
    }
    const now = performance.now();
    if (now - this.lastBeat > this.leaseMs / 2) this.steadySince = now;
    this.lastBeat = now;
    // After the database has been away, everyone looks dead. They get time to show otherwise.
    if (now - this.steadySince >= this.leaseMs / 2) {
      const dead = await this.db.query<{ name: string }>(
        "DELETE FROM cantina.processes WHERE beat < now() - $1 * interval '1 millisecond' RETURNING name",
        this.leaseMs,
      );
      dead.forEach(({ name }) => this.events.buried(name));
    }
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    const rows = await this.db.query<Omit<Peer, 'gone'>>(
      'SELECT token, name, address, host_key AS "hostKey" FROM cantina.processes',
    );
    const before = this.peers;
    const welcome = (row: Omit<Peer, 'gone'>): Peer => {
      const gone = new AbortController();
      setMaxListeners(0, gone.signal);
      return { ...row, gone };
    };
    this.peers = new Map(rows.map((row) => [row.token, before.get(row.token) ?? welcome(row)]));
    for (const [token, { gone }] of before) if (!this.peers.has(token)) gone.abort();
  }

  /** Looks among the processes last heard of, and asks the database only for one that may be new. */
  async find(wanted: (peer: Peer) => boolean): Promise<Peer | undefined> {
    const known = (): Peer | undefined => [...this.peers.values()].find(wanted);
    if (known()) return known();
    // On the store's connections, so that strangers' requests cannot hold up the beat.
    const rows = await this.store.db.query<{ token: string }>('SELECT token FROM cantina.processes');
    if (rows.some(({ token }) => !this.peers.has(token))) await this.refresh();
    return known();
  }

  /** Makes this process the table's owner, and gives the way to let go. Throws `Elsewhere` if a living one has it. */
  async take(table: Id): Promise<() => void> {
    const { db } = this.store;
    const [found] = await db.query<{ owner: string | null; token: string | null }>(
      'SELECT owner, token FROM cantina.tables LEFT JOIN cantina.processes ON token = owner WHERE id = $1 AND draft = 0',
      table,
    );
    if (!found) refuse('no-table', 'That table is not on this server. It may have been deleted.');
    if (found.token !== null && found.token !== this.token) throw new Elsewhere(found.token);
    const lease = newId();
    // The new epoch shuts out the last owner, should it wake up.
    const taken = await db.query(
      `UPDATE cantina.tables SET owner = $3, lease = $4, epoch = epoch + 1
       WHERE id = $1 AND owner IS NOT DISTINCT FROM $2 AND $3 IN (SELECT token FROM cantina.processes) RETURNING 1`,
      table,
      found.owner,
      this.token,
      lease,
    );
    if (taken.length === 0) throw new Elsewhere();
    // The lease keeps a late release from undoing a newer take. If it fails, the table just stays ours.
    const release = 'UPDATE cantina.tables SET owner = NULL WHERE id = $1 AND lease = $2';
    return () => void db.query(release, table, lease).catch(() => undefined);
  }
}
