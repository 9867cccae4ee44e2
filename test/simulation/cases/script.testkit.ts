import { rollNotation } from '@cantina/server/dice.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';

/** A game's cases, by what each shows. */
export type Cases = Record<string, (table: Script) => void>;

function idOf(name: string, value: any): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const parts = Object.values(value);
  if (!value.members && value.id && (value.name ?? value.block?.name) === name) return value.id;
  return parts.map((part) => idOf(name, part)).findLast(Boolean);
}

/**
 * Plays a case. `@Name` in an intent stands for that thing's id. The faces given to an action repeat for as
 * long as it rolls, so a case outlives a rule that rolls one die more.
 */
export class Script {
  readonly paper: PaperTable<any>;
  readonly seats: Record<string, string>;
  private faces: number[] = [];

  /** `people` are the names that Ana and Ben sit down with. */
  constructor(rules: Ruleset, people: readonly [string, string] = ['Ana', 'Ben']) {
    const random = (sides: number) => {
      this.faces = [...this.faces.slice(1), this.faces[0]!];
      return Math.min(sides, this.faces.at(-1)!);
    };
    this.paper = new PaperTable(rules, { seed: 1, notation: rollNotation, random });
    this.seats = { MC: this.paper.mc, Ana: this.paper.join(people[0]), Ben: this.paper.join(people[1]) };
  }

  get game() {
    return this.paper.state.game;
  }

  id(name: string): string {
    const id = idOf(name, this.game);
    if (!id) throw new Error(`Nothing is called ${name}.`);
    return id;
  }

  as(who: string, intent: Intent, faces = [3, 2]): void {
    this.faces = faces;
    const text = JSON.stringify(intent).replace(/@([\w ]+)/g, (_, name) => this.id(name));
    this.paper.act(this.seats[who]!, JSON.parse(text));
  }

  mc(intent: Intent, faces?: number[]): void {
    this.as('MC', intent, faces);
  }

  /** Takes the first offer of this type, with any changes. */
  offered(who: string, type: string, changes: object = {}, faces?: number[]): void {
    this.as(who, { ...this.find(who, type, (intent) => intent.type === type), ...changes }, faces);
  }

  /** Gives the first answer whose option starts so. */
  pick(who: string, start: string, faces?: number[], words: object = {}): void {
    const answer = this.find(who, start, ({ type, option }) => type === 'answer' && option.startsWith(start));
    this.as(who, { ...answer, ...words }, faces);
  }

  private find(who: string, what: string, wanted: (intent: any) => boolean): Intent {
    const intents = this.paper.offers(this.seats[who]!).flatMap(({ intent }) => intent ?? []);
    const found = intents.find(wanted);
    if (found) return found;
    const others = new Set(intents.map(({ type, option }) => (type === 'answer' ? option : type)));
    throw new Error(`${who} is not offered “${what}”, but only ${[...others].join(', ')}.`);
  }
}
