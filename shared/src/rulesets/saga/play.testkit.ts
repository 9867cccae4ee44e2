import type { Entry } from '../../engine/entry.ts';
import type { ById, Id } from '../../engine/records.ts';
import { fail, ScriptedTable } from '../../play/scripted.testkit.ts';
import type { GameEvent } from './events.ts';
import { bandOf, everyone, nameOf, type Combatant, type Game } from './game.ts';
import { blank } from './ready.ts';
import { evenDie } from './rules/harm.ts';
import { saga } from './ruleset.ts';
import type { Prompt, TypedBlock } from './schemas.ts';
import type { Band } from './terms.ts';

/** Everyone carries these, in this order, unless a test says otherwise. */
export const [blade, pistol, rifle, heavy] = [0, 1, 2, 3];

const usual: TypedBlock = {
  ...blank,
  hp: 40,
  reflex: 16,
  fortitude: 14,
  attacks: [
    { name: 'Blade', kind: 'melee', bonus: 7, damage: '2d6' },
    { name: 'Pistol', kind: 'pistol', bonus: 7, damage: '3d6' },
    { name: 'Rifle', kind: 'rifle', bonus: 7, damage: '3d8' },
    { name: 'Cannon', kind: 'heavy', bonus: 7, damage: '3d10' },
  ],
};

interface Entrant {
  readonly player: boolean;
  readonly block: TypedBlock;
}

export function hero(name: string, stats: Partial<TypedBlock> = {}): Entrant {
  return { player: true, block: { ...usual, name, hero: true, ...stats } };
}

export function foe(name: string, stats: Partial<TypedBlock> = {}): Entrant {
  return { player: false, block: { ...usual, name, ...stats } };
}

/** Scripts damage dice by the faces that they will show. */
export function d(sides: number, ...faces: number[]): number[] {
  return faces.map((face) => (face * evenDie) / sides);
}

export class Fight extends ScriptedTable<Game, GameEvent> {
  constructor(entrants: readonly Entrant[]) {
    super(saga);
    for (const { player, block } of entrants) {
      if (player) this.join(block.name);
      if (player) this.as(block.name, { type: 'create-hero', block });
      else this.mc({ type: 'add-combatants', block });
    }
  }

  protected named(): ById<{ id: Id; name: string }> {
    return Object.fromEntries(
      everyone(this.state.game).map(({ id, block }) => [id, { id, name: block.name }]),
    );
  }

  the(name: string): Combatant {
    return this.state.game.combatants[this.id(name)] ?? fail(`${name} has gone.`);
  }

  prompt(name: string): Prompt {
    return (
      Object.values(this.state.game.prompts).findLast(({ who }) => who === this.id(name)) ??
      fail(`${name} has no prompt.`)
    );
  }

  /** Sent by their own player, or by the GM for a foe. */
  does(name: string, type: string, fields: object = {}, dice: number[] = []): Entry {
    return this.as(this.the(name).seat ? name : 'MC', { type, who: this.id(name), ...fields }, dice);
  }

  answers(name: string, option: string, dice: number[] = []): Entry {
    return this.as(this.the(name).seat ? name : 'MC', this.answer(name, option), dice);
  }

  /** The sentence that an action is refused with. The refusal must leave no trace. */
  cannot(name: string, type: string, fields: object = {}): string {
    let message = '';
    this.refusal(() => {
      try {
        this.does(name, type, fields);
      } catch (error) {
        message = (error as Error).message;
        throw error;
      }
    });
    return message;
  }

  set(name: string, values: object, dice: number[] = []): this {
    this.mc({ type: 'correct', who: this.id(name), ...values }, dice);
    return this;
  }

  place(a: string, b: string, band: Band): this {
    this.mc({ type: 'set-bands', from: [this.id(a)], to: [this.id(b)], band });
    return this;
  }

  /** Ends turns until it is theirs again. */
  until(name: string): this {
    do this.does(this.up, 'end-turn');
    while (this.up !== name);
    return this;
  }

  band(a: string, b: string): Band | undefined {
    return bandOf(this.state.game, this.id(a), this.id(b));
  }

  get up(): string {
    return nameOf(this.state.game, this.state.game.order?.current ?? '');
  }

  get order(): string[] {
    return this.state.game.order?.slots.map(({ who }) => nameOf(this.state.game, who)) ?? [];
  }

  get left(): string[] {
    return Object.entries(this.state.game.actions).flatMap(([action, count]) => (count > 0 ? action : []));
  }

  get asked(): string[] {
    return Object.values(this.state.game.prompts).map(({ who }) => nameOf(this.state.game, who));
  }

  /** The newest attack's modifiers after the weapon's own, by source. */
  get modifiers(): Record<string, number> {
    const [{ modifiers }] = this.latest('attack-rolled') as [Extract<GameEvent, { type: 'attack-rolled' }>];
    return Object.fromEntries(modifiers.slice(1).map(({ source, value }) => [source, value]));
  }
}

/** A fight at this band, in which they act in the order given. */
export function fight(band: Band, ...entrants: Entrant[]): Fight {
  const table = new Fight(entrants);
  table.mc(
    { type: 'start-fight', band },
    entrants.map((_, index) => 20 - index),
  );
  return table;
}
