import { knows, type Viewer } from '../engine/audience.ts';
import { closed, type Offer } from '../engine/offer.ts';
import { need, type Id } from '../engine/records.ts';
import { refuse, refuseIf } from '../engine/refusal.ts';
import type { Transaction, Waiting } from '../table/ruleset.ts';
import { viewerOf, type State } from '../table/state.ts';
import { close, type Asked, type Closing } from './asking.ts';
import { chosen, type Option } from './option.ts';
import { holdsSeat, type Roster } from './roster.ts';

/** For the one who answers, and for everyone else. */
export type Words = [question: string, status: string];

/** An option's words and its effect stand side by side, so that the one can be read against the other. */
export interface Choice<Tx, Answer, Result = void> extends Option {
  /** Runs once the prompt is closed. */
  take(tx: Tx, answer: Answer): Result;
  /** For an effect that needs the prompt still open, and closes it itself. */
  readonly keepsOpen?: boolean;
  /** Stand-ins for what it `asks`, so that a bot can send its offer as it is. */
  readonly sample?: Readonly<Record<string, string>>;
}

/** One open prompt, as it is put to the table now. */
export interface Asking<Tx, Answer, Result = void> {
  /** The character whose player answers, if not the one that it is about. Null is the MC. */
  readonly answerer?: Id | null;
  readonly words: Words;
  readonly options: readonly Choice<Tx, Answer, Result>[];
  /** Spends nothing and is always there, so that the table can carry on without someone. It comes last. */
  readonly wayOut?: Choice<Tx, Answer, Result>;
  readonly shown?: Partial<Waiting>;
}

interface Kind<Game, Character, Prompt, Asks> {
  ask(view: State<Game>, prompt: Prompt, about: Character): Asks;
}

/** One row for each kind of prompt that a game has. */
export type Kinds<Game, Character, Prompt extends { readonly kind: string }, Asks> = {
  readonly [Name in Prompt['kind']]: Kind<Game, Character, Prompt & { readonly kind: Name }, Asks>['ask'];
};

interface Setup<Game, Character, Prompt extends { readonly kind: string }, Asks> {
  readonly roster: Roster<Game, Character>;
  readonly kinds: Kinds<Game, Character, Prompt, Asks>;
  openIn(game: Game): readonly Prompt[];
  /** The character that a prompt is about. */
  about(prompt: Prompt): Id;
  /** Play stops for these prompts, so one about someone who is sitting out goes to the MC and cannot wait. */
  readonly blocking?: boolean;
  /** For a game in which a prompt can outlast its character: what the MC is asked instead. */
  readonly orphaned?: Asks;
}

export interface Prompts<Game, Prompt, Tx, Answer, Result> {
  waiting(view: State<Game>): Waiting[];
  optionsOf(view: State<Game>, prompt: Prompt): Choice<Tx, Answer, Result>[];
  /** The character whose player answers. Null is the MC. */
  answererOf(view: State<Game>, prompt: Prompt): Id | null;
  /** For one prompt, or else for all that are open. */
  answerOffers(view: State<Game>, viewer: Viewer, prompt?: Prompt): Offer[];
  /** An intent names its prompt, so a doubled or late tap finds it gone. */
  findPrompt(tx: Tx, id: Id): Prompt;
  answer(tx: Tx, answer: Answer): Result;
}

/** Runs a game's table of prompts: who is asked, what they are offered, and what an answer does. */
export function promptsFrom<
  Game,
  Character,
  Prompt extends Asked & { readonly kind: string },
  Tx extends Pick<Transaction<Game>, 'state' | 'actor' | 'dice'> & Closing,
  Answer extends { readonly prompt: Id; readonly option: string },
  Result,
>(
  setup: Setup<Game, Character, Prompt, Asking<Tx, Answer, Result>>,
): Prompts<Game, Prompt, Tx, Answer, Result> {
  const { roster, kinds, openIn, blocking, orphaned } = setup;
  type Put = Asking<Tx, Answer, Result> & { readonly about: Id; readonly answerer: Id | null };

  function put(view: State<Game>, prompt: Prompt): Put {
    const name: Prompt['kind'] = prompt.kind;
    const kind: Kind<Game, Character, Prompt, Asking<Tx, Answer, Result>> = { ask: kinds[name] };
    const about = setup.about(prompt);
    const all = roster.all(view.game);
    const { answerer = about, ...asking } =
      orphaned && !(about in all) ? orphaned : kind.ask(view, prompt, need(all, about));
    return { ...asking, about, answerer, options: asking.options.concat(asking.wayOut ?? []) };
  }

  function seatsOf(game: Game, id: Id | null): readonly Id[] {
    const one = id === null ? undefined : roster.all(game)[id];
    return one ? roster.seatsOf(one, game) : [];
  }

  function whyNotTheirs(game: Game, viewer: Viewer, asked: Put, { by }: Option): string | undefined {
    const who = by === 'mc' ? null : by === 'asker' ? asked.about : asked.answerer;
    const seats = seatsOf(game, who);
    if (holdsSeat(viewer, seats)) return undefined;
    if (who === null || seats.length === 0)
      return viewer.role === 'mc' ? undefined : 'That is for the MC to say.';
    const one = need(roster.all(game), who);
    const name = roster.nameOf(one);
    if (viewer.role !== 'mc') return roster.notYours?.(one) ?? `That choice belongs to ${name}.`;
    return by === 'player' ? `Only ${name}’s own player can choose that.` : undefined;
  }

  function waitingFor(view: State<Game>, prompt: Prompt): Waiting[] {
    const { about, answerer, words, shown } = put(view, prompt);
    const away = view.table.sittingOut;
    const isThere = answerer !== null && seatsOf(view.game, answerer).length > 0 && !away.includes(answerer);
    if (!isThere && !blocking && away.includes(about)) return [];
    const [question, status] = words;
    const [character, on] = isThere ? [answerer, 'player' as const] : [about, 'mc' as const];
    return [{ prompt: prompt.id, character, on, question, status, ...shown }];
  }

  function offersFor(view: State<Game>, viewer: Viewer, prompt: Prompt): Offer[] {
    const asked = put(view, prompt);
    return asked.options
      .filter((each) => !whyNotTheirs(view.game, viewer, asked, each))
      .map((each) => {
        const { id, label, detail, forecast, icon, asks, drastic, suggested, odds, modifiers, sample, why } =
          each;
        const offer: Offer = {
          group: 'answer',
          ...{ label, detail, forecast, icon, asks, drastic, suggested, odds, modifiers },
          character: asked.answerer ?? asked.about,
          prompt: prompt.id,
          intent: { type: 'answer', prompt: prompt.id, option: id, ...sample },
        };
        return why ? closed(offer, why) : offer;
      });
  }

  function findPrompt(tx: Tx, id: Id): Prompt {
    const prompt = openIn(tx.state.game).find((each) => each.id === id);
    // A whisper to someone else is simply not there.
    return prompt && (!prompt.whisperedTo || knows(viewerOf(tx.actor), [prompt.whisperedTo]))
      ? prompt
      : refuse('stale-prompt', 'That choice has been made already.');
  }

  return {
    waiting: (view) => openIn(view.game).flatMap((prompt) => waitingFor(view, prompt)),
    optionsOf: (view, prompt) => [...put(view, prompt).options],
    answererOf: (view, prompt) => put(view, prompt).answerer,
    answerOffers: (view, viewer, prompt) =>
      (prompt ? [prompt] : openIn(view.game)).flatMap((each) => offersFor(view, viewer, each)),
    findPrompt,
    answer(tx, answer) {
      const prompt = findPrompt(tx, answer.prompt);
      const asked = put(tx.state, prompt);
      const whyNot = (each: Option): string | undefined =>
        whyNotTheirs(tx.state.game, viewerOf(tx.actor), asked, each);
      const [first] = asked.options;
      if (first && asked.options.every(whyNot)) refuseIf('not-allowed', whyNot(first));
      const choice = chosen(asked.options, answer.option);
      refuseIf('not-allowed', whyNot(choice));
      tx.dice.owner = asked.about;
      if (!choice.keepsOpen) close(tx, prompt);
      return choice.take(tx, answer);
    },
  };
}

/** Gives each of a list's options the same kind of effect. */
export function taking<Each extends Option, Tx, Answer, Result>(
  options: readonly Each[],
  take: (tx: Tx, option: Each, answer: Answer) => Result,
): (Each & Choice<Tx, Answer, Result>)[] {
  return options.map((each) => ({ ...each, take: (tx: Tx, answer: Answer) => take(tx, each, answer) }));
}
