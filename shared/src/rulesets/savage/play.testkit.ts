import type { Entry } from '../../engine/entry.ts';
import type { ById, Id } from '../../engine/records.ts';
import { Refusal } from '../../engine/refusal.ts';
import { fail, ScriptedTable } from '../../play/scripted.testkit.ts';
import { deck } from './cards.ts';
import { contentOf } from './content.ts';
import type { EventOf, GameEvent } from './events.ts';
import type { Figure, Game } from './game.ts';
import type { Sent } from './intents.ts';
import { savage } from './ruleset.ts';
import { block } from './packs/schemas.ts';
import type { PowerId } from './lists/powers.ts';
import { valuesOf } from './planning/values.ts';
import type { Prompt } from './steps.ts';
import { sheetFrom } from './packs/sheets.ts';

type Written = Partial<NonNullable<Sent<'add-foes'>['block']>>;

/** A table where a figure's name stands for its id, and every die is scripted. */
export class Play extends ScriptedTable<Game, GameEvent> {
  constructor() {
    super(savage);
  }

  get game(): Game {
    return this.state.game;
  }

  /** A hero with any sheet at all, and no bennies unless the test gives some, so that rolls do not stop. */
  hero(name: string, traits = '', more: Written = {}, status: object = {}): this {
    this.join(name);
    const written = block.parse({
      name: 'Human',
      wild: true,
      traits: traits.split(', ').filter(Boolean),
      ...more,
    });
    const sheet = sheetFrom(contentOf(this.state.table), written);
    const [id, seat] = [this.paper.newId(), this.seat(name)];
    const unit = {
      id,
      name,
      members: [{ id, name }],
      sheet,
      seat,
      side: 'heroes',
      bennies: 0,
      points: 10,
      distance: 0,
    };
    this.paper.record(seat, [{ type: 'unit-added', unit } as GameEvent]);
    this.mc({ type: 'chat', text: 'Welcome.' });
    return this.set(name, status);
  }

  foe(name: string, traits = '', more: Written = {}, intent: Partial<Sent<'add-foes'>> = {}): this {
    this.mc({
      type: 'add-foes',
      block: { name, traits: traits.split(', ').filter(Boolean), ...more },
      ...intent,
    });
    return more.wild ? this.set(name, { bennies: 0 }) : this;
  }

  add(foe: string, intent: Partial<Sent<'add-foes'>> = {}): this {
    this.mc({ type: 'add-foes', foe, ...intent });
    return this;
  }

  set(name: string, status: object): this {
    if (Object.keys(status).length > 0) this.mc({ type: 'correct', figure: this.id(name), ...status });
    return this;
  }

  at(places: Record<string, [number, number]>): this {
    if (!this.game.settings.map) this.mc({ type: 'set-rules', map: true });
    for (const [name, [x, y]] of Object.entries(places)) this.do(name, 'place', { at: { x, y } }, [], 'MC');
    return this;
  }

  /** As the figure's player, or as the GM for one that has none. */
  do(name: string, type: string, more: object = {}, dice: number[] = [], who = this.who(name)): Entry {
    return this.as(who, { type, figure: this.id(name), ...more }, dice);
  }

  attack(name: string, target: string, dice: number[], more: object = {}): Entry {
    return this.do(name, 'attack', { target, ...more }, dice);
  }

  cast(name: string, power: string, dice: number[], more: object = {}): Entry {
    return this.do(name, 'cast', { power, ...more }, dice);
  }

  /** Exactly this much damage: a d12 that shows 1, and the rest added. `after` are the dice that follow. */
  hurt(name: string, damage: number, after: number[] = [], more: object = {}): Entry {
    return this.do(name, 'damage', { damage: `1d12+${damage - 1}`, ...more }, [1, ...after], 'MC');
  }

  choose(name: string, option: string, dice: number[] = []): Entry {
    return this.as(this.who(name), this.answer(name, option), dice);
  }

  /** The faces that draw these cards, from a fresh deck or from what is left. */
  draws(cards: number[], fresh = false): number[] {
    const left = deck.filter((card) => fresh || !this.game.dealt.includes(card));
    return cards.map((card) => {
      const place = left.indexOf(card);
      left.splice(place, 1);
      return place + 1;
    });
  }

  /** Cards go to the units in the order that they came. */
  fight(...cards: number[]): this {
    this.mc({ type: 'start-fight' }, this.draws(cards, true));
    return this;
  }

  get turn(): string | undefined {
    return savage.whoseTurn?.(this.game)?.name;
  }

  is(name: string): Figure {
    return this.game.figures[this.id(name)] ?? fail(`${name} has gone.`);
  }

  values(name: string) {
    return valuesOf(this.game, this.is(name));
  }

  get roll(): EventOf<'trait-rolled'> {
    return this.latest('trait-rolled')[0] ?? fail('Nobody rolled a trait.');
  }

  /** The first roll's modifiers, by source. */
  get modifiers(): Record<string, number> {
    return Object.fromEntries(this.roll.test.modifiers.map(({ source, value }) => [source, value]));
  }

  /** The sentence that an action is refused with. A refusal must cost nothing. */
  why(action: () => unknown): string {
    let message = '';
    this.refusal(() => {
      try {
        action();
      } catch (error) {
        if (error instanceof Refusal) message = error.message;
        throw error;
      }
    });
    return message;
  }

  prompt(name: string): Prompt {
    return (
      Object.values(this.game.prompts).find(({ who }) => who === this.id(name)) ??
      fail(`${name} has no prompt.`)
    );
  }

  protected named(): ById<{ id: Id; name: string }> {
    return this.game.figures;
  }

  private who(name: string): string {
    return this.is(name).seat && !this.is(name).fallen ? name : 'MC';
  }
}

export const force = (...powers: PowerId[]): Written => ({ edges: ['arcane-background-the-force'], powers });
export const jedi: Written = { edges: ['jedi', 'lightsaber-defense'], weapons: ['lightsaber'] };
export const joker = 53;
