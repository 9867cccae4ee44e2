import type { Entry } from '../../engine/entry.ts';
import { totalOf } from '../../engine/modifier.ts';
import { isProblem, refuse } from '../../engine/refusal.ts';
import { signed } from '../../engine/words.ts';
import { facesFor, fail, ScriptedTable } from '../../play/scripted.testkit.ts';
import { plan, type Plan, type Wish } from './attempt.ts';
import type { EventOf, GameEvent } from './events.ts';
import { holdOf, promptsOf, type Game, type Hero } from './game.ts';
import { optionsOf } from './prompts.ts';
import { theChild } from './ruleset.ts';
import type { Npc, Prompt } from './schemas.ts';

type Aim = Omit<Wish, 'move'>;

export class Play extends ScriptedTable<Game, GameEvent> {
  constructor() {
    super(theChild);
  }

  protected named() {
    const { heroes, npcs, hidden } = this.state.game;
    return { ...npcs, ...hidden, ...heroes };
  }

  /** `dice` is the two faces, or the total that they should come to with the modifiers. */
  roll(hero: string, move: string, dice: number[] | number, aim: Aim = {}): EventOf<'move-rolled'> {
    const faces =
      typeof dice === 'number' ? facesFor(dice - totalOf(this.plan(hero, move, aim).modifiers)) : dice;
    this.as(hero, { type: 'move', hero, move, ...aim }, faces);
    return this.latest('move-rolled')[0] ?? fail('Nothing was rolled.');
  }

  /** The MC answers the newest prompt about a hero. */
  mcPicks(hero: string, option: string, words: object = {}): Entry {
    return this.mc({ ...this.answer(hero, option), ...words });
  }

  spend(hero: string, move: string, on: string, option: string): Entry {
    return this.as(hero, { type: 'spend-hold', hero, move, on, option });
  }

  hurt(hero: string, harm: number): Entry {
    return this.hardMove('hurt', [hero], { harm });
  }

  /** The player claims it, and the MC confirms. */
  claim(hero: string, claim: object): void {
    this.as(hero, { type: 'claim', hero, claim });
    this.mcPicks(hero, 'confirm');
  }

  /** Gives five marks, and spends them. */
  advance(hero: string, option: string): void {
    this.correct(hero, { experience: 5 });
    this.pick(hero, option);
  }

  hero(name: string): Hero {
    return this.state.game.heroes[this.id(name)] ?? fail(`${name} is not a hero.`);
  }

  npc(name: string): Npc {
    return this.state.game.npcs[this.id(name)] ?? fail(`${name} is not on the table.`);
  }

  hold(hero: string, move: string, on: string): number {
    return holdOf(this.hero(hero), move, this.id(on));
  }

  hx(hero: string, other: string): number {
    return this.hero(hero).hx[this.id(other)] ?? 0;
  }

  prompts(hero: string): Prompt['kind'][] {
    return promptsOf(this.state.game, this.id(hero)).map(({ kind }) => kind);
  }

  prompt(hero: string): Prompt {
    return promptsOf(this.state.game, this.id(hero)).at(-1) ?? fail(`${hero} has nothing to answer.`);
  }

  options(hero: string): string[] {
    return optionsOf(this.state, this.prompt(hero)).map(({ id }) => this.spelt(id));
  }

  /** What the table waits for, as in `['MC: Who is in charge here?']`. */
  waiting(): string[] {
    return theChild
      .waiting(this.state)
      .map(({ on, character, question }) => `${on === 'mc' ? 'MC' : this.spelt(character)}: ${question}`);
  }

  plan(hero: string, move: string, aim: Aim = {}): Plan {
    const outcome = plan(this.state, this.hero(hero), {
      ...aim,
      move,
      target: aim.target && this.id(aim.target),
    });
    return isProblem(outcome) ? refuse(outcome.code, outcome.message) : outcome;
  }

  /** What a roll would add, as in `['+2 Charm', '−1 Owes Guard']`. */
  modifiers(hero: string, move: string, aim: Aim = {}): string[] {
    return this.plan(hero, move, aim).modifiers.map(({ value, source }) => `${signed(value)} ${source}`);
  }

  /** The newest entry, as the MC reads it. */
  told(): string[] {
    return (
      this.seenBy('MC')
        .feed.at(-1)
        ?.lines.map(({ text }) => text) ?? []
    );
  }
}

export type Setup = (game: Play) => void;

export function given(...setups: Setup[]): Play {
  const game = new Play();
  for (const setup of setups) setup(game);
  return game;
}

function hero(name: string, build: object): Setup {
  return (game) => {
    game.join(name);
    game.as(name, { type: 'create-hero', name, highlights: ['hard', 'sharp'], ...build });
  };
}

/** Cool +1, Hard −2, Charm +2, Sharp 0, Weird +1, with Hard and Sharp highlighted. Quiet moves make up the three. */
export function child(name: string, moves: string[] = [], build: object = {}): Setup {
  const three = [...new Set([...moves, 'rebel', 'eye-on-the-door', 'canny-scamp'])].slice(0, 3);
  return hero(name, { playbook: 'child', moves: three, ...build });
}

/** Cool +2, Hard +1, Charm 0, Sharp +1, Weird −1, with Hard and Sharp highlighted. */
export function survivor(name: string, moves = ['patch-up', 'scrounger'], build: object = {}): Setup {
  return hero(name, { playbook: 'survivor', moves, ...build });
}

export function npc(name: string, more: object = {}): Setup {
  return (game) => game.mc({ type: 'add-npc', name, ...more });
}

export function settings(changes: object): Setup {
  return (game) => game.mc({ type: 'settings', ...changes });
}
