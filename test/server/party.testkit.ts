import { join } from 'node:path';
import Database from 'better-sqlite3';
import { api } from './cantina.testkit.ts';

export interface Person {
  readonly seat: string;
  readonly key: string;
}

/** One pixel. */
export const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

type Reply = Awaited<ReturnType<typeof api>>;

/** Such as `200` or `403 locked`. */
export function outcome({ status, body }: Reply): string {
  return body?.error ? `${status} ${body.error.code}` : String(status);
}

async function accepted(reply: Promise<Reply>): Promise<any> {
  const { status, body } = await reply;
  if (status >= 300) throw new Error(`${status} ${JSON.stringify(body)}`);
  return body;
}

/** Runs one statement on a data folder, behind Cantina's back. */
export function sql(data: string, source: string, ...values: unknown[]): any[] {
  const db = new Database(join(data, 'cantina.db'));
  try {
    const statement = db.prepare(source);
    return statement.reader ? statement.all(...values) : [statement.run(...values)];
  } finally {
    db.close();
  }
}

let intents = 0;

/** One table, played over HTTP. Only `call`, `send` and `arrive` hand a refusal back; the rest throw it. */
export class Party {
  constructor(
    readonly url: string,
    readonly table: string,
    readonly invite: string,
    readonly mc: Person,
  ) {}

  static async of(url: string, { table, invite, key }: Record<string, string>): Promise<Party> {
    const { seat } = await accepted(api(url, 'GET', `/api/tables/${table}`, { key }));
    return new Party(url, table!, invite!, { seat, key: key! });
  }

  static async open(url: string, more: object = {}, hostKey?: string): Promise<Party> {
    const body = { ruleset: 'clone-wars', name: 'Saturday heroes', ...more };
    return Party.of(url, await accepted(api(url, 'POST', '/api/tables', { body, hostKey })));
  }

  call({ key }: { key?: string }, method: string, path: string, body?: unknown): Promise<Reply> {
    return api(this.url, method, `/api/tables/${this.table}${path}`, { key, body });
  }

  get(who: { key: string }, path: string): Promise<any> {
    return accepted(this.call(who, 'GET', path));
  }

  post(who: { key: string }, path: string, body?: unknown): Promise<any> {
    return accepted(this.call(who, 'POST', path, body));
  }

  send(who: Person, intent: unknown, id = `http-${++intents}`): Promise<Reply> {
    return this.call(who, 'POST', '/intents', { id, intent });
  }

  async act(who: Person, intent: unknown): Promise<void> {
    await accepted(this.send(who, intent));
  }

  arrive(how: 'seats' | 'claims', body: object): Promise<Reply> {
    return api(this.url, 'POST', `/api/invites/${this.invite}/${how}`, { body });
  }

  join(name: string, role?: string): Promise<Person> {
    return accepted(this.arrive('seats', { name, role }));
  }

  /** The first intent that this person is offered in a group. */
  async offered(who: Person, group: string): Promise<any> {
    const { offers } = await this.get(who, '/view');
    return offers.find((offer: any) => offer.group === group && offer.intent)?.intent;
  }

  /** Takes a ready hero, and gives its id. */
  async hero(who: Person): Promise<string> {
    await this.act(who, await this.offered(who, 'new-hero'));
    const { combatants, heroes = combatants } = (await this.get(who, '/view')).view.game;
    return Object.keys(heroes).findLast((id) => heroes[id].seat === who.seat)!;
  }

  async entries(who: { key: string } = this.mc): Promise<any[]> {
    return (await this.get(who, '/entries')).entries;
  }
}
