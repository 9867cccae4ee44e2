import { randomUUID } from 'node:crypto';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { api, startCantina, type Cantina } from '../server/cantina.testkit.ts';
import { Person, type screens } from './person.testkit.ts';

const turnDown = `if (origin.startsWith('http') && !localStorage['cantina.preferences'])
  localStorage['cantina.preferences'] = '{"volume":0}'`;

/** A server and the people who visit it. */
export class Venue {
  readonly people: Person[] = [];
  host = 'cantina.lan';
  /** Synthesising the MC's ambience costs more CPU than the rest of their page, so a test asks for it. */
  sound = false;

  constructor(
    private readonly browser: Browser,
    public server: Cantina,
  ) {}

  get url(): string {
    return `http://${this.host}:${this.server.port}/`;
  }

  async visit(screen: keyof typeof screens, hash = '', options?: BrowserContextOptions): Promise<Person> {
    const person = await Person.at(this.browser, screen, options);
    this.people.push(person);
    if (!this.sound) await person.page.context().addInitScript(turnDown);
    await person.page.goto(new URL(hash, this.url).href);
    return person;
  }

  async restart(): Promise<void> {
    const { data, port } = this.server;
    this.server = await startCantina({ data, port, rig: {} });
  }

  /** For a test that needs a server with no tables on it. */
  async replaceServer(): Promise<void> {
    await this.server.stop();
    this.server = await startCantina({ rig: {} });
  }

  /** Sets a table up over HTTP, for tests whose subject comes later. */
  async table(name = 'Saturday heroes', ruleset = 'clone-wars'): Promise<Table> {
    const { body } = await api(this.server.url, 'POST', '/api/tables', { body: { ruleset, name } });
    return new Table(this, body.table, body.key, body.invite);
  }

  async empty(): Promise<void> {
    for (const { page } of this.people) await page.context().close();
  }

  async close(): Promise<void> {
    await this.empty();
    await this.server.stop();
  }
}

export class Table {
  constructor(
    private readonly venue: Venue,
    readonly id: string,
    readonly key: string,
    readonly invite: string,
  ) {}

  async call(method: string, path: string, body?: unknown, key = this.key) {
    const reply = await api(this.venue.server.url, method, `/api/tables/${this.id}${path}`, { key, body });
    if (reply.status >= 400) throw new Error(`${path} was refused: ${reply.bytes}`);
    return reply.body;
  }

  async act(intent: object, key = this.key): Promise<void> {
    await this.call('POST', '/intents', { id: randomUUID(), intent }, key);
  }

  look(key = this.key): Promise<{ view: any; offers: any[] }> {
    return this.call('GET', '/view', undefined, key);
  }

  async seat(name: string, role = 'player'): Promise<{ seat: string; key: string }> {
    return (
      await api(this.venue.server.url, 'POST', `/api/invites/${this.invite}/seats`, { body: { name, role } })
    ).body;
  }

  /** A player with the first ready hero that is free. */
  async player(name: string, build: object = {}): Promise<{ seat: string; key: string; hero: string }> {
    const { seat, key } = await this.seat(name);
    await this.act(
      { ...(await this.look(key)).offers.find(({ group }) => group === 'new-hero').intent, ...build },
      key,
    );
    return { seat, key, hero: Object.keys((await this.look(key)).view.game.heroes).at(-1)! };
  }

  /** Answers a seat's first open choice whose label starts so. */
  async pick(label: string, key = this.key): Promise<void> {
    const { offers } = await this.look(key);
    await this.act(
      offers.find((offer) => offer.group === 'answer' && offer.label.startsWith(label)).intent,
      key,
    );
  }

  async open(screen: keyof typeof screens, key = this.key, options?: BrowserContextOptions): Promise<Person> {
    const person = await this.venue.visit(screen, `#/seat/${this.id}/${key}`, options);
    await person.isConnected();
    return person;
  }
}
