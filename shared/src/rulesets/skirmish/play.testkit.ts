import { expect } from 'vitest';
import { onlooker } from '../../engine/audience.ts';
import type { Entry } from '../../engine/entry.ts';
import type { Offer } from '../../engine/offer.ts';
import { Refusal } from '../../engine/refusal.ts';
import { terrainKinds } from '../../map/map.ts';
import { rectangle } from '../../map/outline.ts';
import { readEntry } from '../../protocol/read-entry.ts';
import { PaperTable } from '../../simulation/paper-table.ts';
import type { Step } from '../../table/fold.ts';
import { feedItem } from '../../table/narrate.ts';
import type { EventOf, GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { named } from './roster.ts';
import { skirmish } from './ruleset.ts';
import type { Build, Figure } from './schemas.ts';
import type { Side } from './terms.ts';

export const at = (x: number, y = 10) => ({ x, y });

function maker(side: Side) {
  return (name: string, x: number, more: Partial<Build> & { y?: number } = {}) => {
    const { id: _, ...listed } = Object.values(named).find((each) => each.name === name) ?? { id: '' };
    const { y, ...rest } = more;
    const build = { name, rep: 4, armour: 'sb', guns: ['laser-carbine'], ...listed, side, ...rest };
    return { type: 'make-figure', build, at: at(x, y) };
  };
}

/** A named figure as the lists have it, or else Rep 4 with soft armour and a carbine. */
export const [imperial, rebel] = [maker('imperial'), maker('rebel')];

export function terrain(kind: keyof typeof terrainKinds, box: [number, number, number, number], more = {}) {
  return { type: 'draw-terrain', ...terrainKinds[kind], outline: rectangle(...box), ...more };
}

/** A battle with scripted dice, where names stand in for ids. Imperials face east, and Rebels west. */
export class Field {
  readonly paper: PaperTable<Game>;
  readonly seats: Record<Side, string>;
  private script: number[] = [];
  private step: Step<Game> | undefined;

  constructor(...setUp: object[]) {
    const random = () =>
      this.script.shift() ?? expect.unreachable('The rules rolled a die that the test did not script.');
    this.paper = new PaperTable<Game>(skirmish, { seed: 1, notation: () => expect.unreachable(), random });
    this.seats = { imperial: this.paper.join('Ivy'), rebel: this.paper.join('Rex') };
    for (const [side, seat] of Object.entries(this.seats)) this.act({ type: 'take-side', side }, [], seat);
    this.act({ type: 'set-board', width: 90, depth: 60 });
    this.act({ type: 'set-battle', scenario: 'own' });
    // These two keep a side from being routed, and the turn from ending, while a test looks.
    const spare = { rep: 2, guns: [], y: 58 };
    for (const intent of [...setUp, imperial('Spare', 2, spare), rebel('Reserve', 88, spare)])
      this.act(intent);
    for (const { name, side, at } of Object.values({ ...this.game.figures, ...this.game.hidden }))
      this.act({ type: 'face', figure: name, toward: { ...at, x: side === 'imperial' ? 99 : -9 } });
  }

  get game(): Game {
    return this.paper.state.game;
  }

  start(first: Side = 'imperial', dice: number[] = []): this {
    this.act({ type: 'ready' }, [...(first === 'imperial' ? [2, 1] : [1, 2]), ...dice]);
    return this;
  }

  get(name: string): Figure {
    return Object.values({ ...this.game.figures, ...this.game.hidden }).find((each) => each.name === name)!;
  }

  act(intent: object, dice: readonly number[] = [], seat = this.paper.mc): Entry {
    const { figures, hidden, objects } = this.game;
    const things = Object.values({ ...figures, ...hidden, ...objects });
    const withIds = JSON.stringify(intent, (key, value) =>
      key === 'name' ? value : (things.find(({ name }) => name === value)?.id ?? value),
    );
    this.script = [...dice];
    this.step = this.paper.act(seat, JSON.parse(withIds));
    const { entry } = this.step;
    expect(this.script, 'dice that the rules never rolled').toEqual([]);
    expect(readEntry(skirmish, entry)).toEqual(entry);
    expect(skirmish.violations(this.paper.state)).toEqual([]);
    return entry;
  }

  shoot(figure: string, targets: string[], dice: number[]): this {
    this.act({ type: 'shoot', figure, volleys: [{ gun: 0, targets }] }, dice);
    return this;
  }

  do(type: string, figure: string, more: object = {}, dice: number[] = []): this {
    this.act({ type, figure, ...more }, dice);
    return this;
  }

  answer(option: string, dice: number[] = []): this {
    this.act({ type: 'answer', prompt: this.game.prompt?.id, option }, dice);
    return this;
  }

  /** Everyone waits until this figure's next go. Each new turn, its own side rolls 2 and the other 1. */
  until(name: string): this {
    for (let first = true; first || !this.get(name).go; first = false) {
      const { battle, figures } = this.game;
      const active = Object.values(figures).filter(({ go }) => go);
      const last = battle.sidesToCome.length + battle.groupsToCome.length === 0;
      const dice = this.get(name).side === 'imperial' ? [2, 1] : [1, 2];
      this.act({ type: 'done', figures: active.map(({ id }) => id) }, last ? dice : []);
    }
    return this;
  }

  /** The sentence that an action is refused with. It fails the test if the action works or leaves a trace. */
  refusal(intent: object, seat?: string): string {
    const { state } = this.paper;
    try {
      this.act(intent, [], seat);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(this.paper.state).toBe(state);
      return error.message;
    }
    return expect.unreachable('That was allowed.');
  }

  /** What a side's commander is offered, by the start of its label. */
  offer(side: Side, label: string): Offer {
    const found = this.paper.offers(this.seats[side]).find((each) => each.label.startsWith(label));
    return found ?? expect.unreachable(`Nothing is offered as “${label}”.`);
  }

  /** The newest entry as everyone reads it. */
  get told(): string[] {
    return feedItem(skirmish, this.step!, onlooker)?.lines.map(({ text }) => text) ?? [];
  }

  /** The newest entry's events of one type. */
  latest<T extends GameEvent['type']>(type: T): EventOf<T>[] {
    return this.paper.timeline.entries
      .at(-1)!
      .events.filter((event): event is EventOf<T> => event.type === type);
  }

  get misses() {
    return this.latest('shot-rolled').map(({ miss }) => miss);
  }

  get tests() {
    return this.latest('test-rolled');
  }
}

export const given = (...setUp: object[]) => new Field(...setUp).start();
