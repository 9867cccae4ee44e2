import { rollNotation } from '@cantina/server/dice.ts';
import { onlooker } from '@cantina/shared/engine/audience.ts';
import { pick } from '@cantina/shared/engine/chance.ts';
import type { Random } from '@cantina/shared/engine/dice.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { linesInEffect } from '@cantina/shared/engine/line.ts';
import { isOpen, type OpenOffer } from '@cantina/shared/engine/offer.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { feedPageSize } from '@cantina/shared/protocol/messages.ts';
import { storytellers } from '@cantina/shared/rulesets/registry-storytellers.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { allowedPart, hasOops, nextPlay } from '@cantina/shared/simulation/told-play.ts';
import { decide } from '@cantina/shared/table/decide.ts';
import { toldOpening } from '@cantina/shared/table/seating.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';

export const styles = ['well', 'badly', 'at random', 'never fighting'] as const;
export type Style = (typeof styles)[number];

/** A storyteller's table in memory, whose players know nothing but their offers. */
export class ToldTable {
  readonly paper: PaperTable<any>;
  readonly seats: string[];
  away: string[] = [];
  /** What the storyteller meant to do, and the rules refused. */
  readonly refused: Intent[] = [];
  private readonly random: Random;

  constructor(seed: number, players: number, game = 'clone-wars', dice?: Random) {
    this.paper = new PaperTable(rulesetFor(game), {
      seed,
      notation: rollNotation,
      ...(dice && { random: dice }),
    });
    this.random = seededRandom(seed + 1_000_003);
    const owner = this.paper.newId();
    this.paper.record(this.paper.mc, toldOpening(owner, 'Player 1'));
    this.seats = [owner];
    while (this.seats.length < players) this.seats.push(this.paper.join(`Player ${this.seats.length + 1}`));
  }

  get story() {
    return this.paper.state.story;
  }

  get events(): any[] {
    return this.paper.timeline.entries.flatMap(({ events }) => events);
  }

  /** Lets the storyteller and the bots play until they wait for a person. */
  settle(stalled = false): void {
    const { paper, random, away } = this;
    for (let turns = 0; ; turns++) {
      if (turns > 500)
        throw new Error(`The storyteller never stops: ${JSON.stringify(paper.timeline.entries.at(-1))}`);
      const play = nextPlay(paper.rules, storytellers[paper.rules.id]!, {
        view: paper.state,
        random,
        away,
        stalled: stalled && turns === 0,
        feed: hasOops(paper.state) ? paper.timeline.feed().slice(-feedPageSize) : [],
        cards: () => paper.book(paper.mc),
      });
      if (!play) return;
      const context = {
        actor: play.seat,
        random,
        notation: rollNotation,
        newId: () => paper.newId(),
        memory: () => paper.memory(),
      };
      const intent = allowedPart(play, (tried) => (decide(paper.rules, paper.state, tried, context), tried));
      const kept: any[] = intent?.type === 'together' ? (intent.intents as Intent[]) : [intent];
      this.refused.push(...play.intents.filter((each) => !kept.includes(each)));
      if (!intent) throw new Error(`The storyteller is stuck on ${JSON.stringify(play.intents)}`);
      paper.act(play.seat, intent);
    }
  }

  offers(seat: string, ...groups: string[]): OpenOffer[] {
    return this.paper
      .offers(seat)
      .filter(isOpen)
      .filter(({ group }) => groups.includes(group));
  }

  act(seat: string, intent: Intent): void {
    this.paper.act(seat, intent);
    this.settle();
  }

  /** Taps the story's button whose words start so. */
  tap(seat: string, label: string): void {
    const offered = this.offers(seat, 'story', 'vote', 'answer');
    const offer = offered.find((each) => each.label.startsWith(label));
    if (!offer) throw new Error(`“${label}” is not among: ${offered.map((each) => each.label).join(', ')}`);
    this.act(seat, offer.intent);
  }

  /** Everyone takes a ready hero, and the table turns to an adventure. */
  begin(title?: string): this {
    for (const seat of this.seats)
      this.paper.act(seat, pick(this.random, this.offers(seat, 'new-hero'))!.intent);
    this.settle();
    if (title) {
      if (this.story.ask?.kind !== 'pick') this.tap(this.seats[0]!, 'Pick another');
      this.tap(this.seats[0]!, title);
    }
    return this;
  }

  private choice(seat: string, style: Style): OpenOffer | undefined {
    const answers = this.offers(seat, 'answer').filter(({ drastic }) => !drastic);
    const tempted = answers.find(({ label }) => label === (style === 'badly' ? 'Give in' : 'Resist'));
    if (answers.length > 0) return (style !== 'at random' && tempted) || pick(this.random, answers);
    const { ask, vote } = this.story;
    if (vote && !(seat in vote.ballots)) return pick(this.random, this.offers(seat, 'vote'));
    const story = this.offers(seat, 'story');
    if (ask?.kind !== 'go' || story.length === 0) return ask?.kind === 'listen' ? story[0] : undefined;
    const chance = ({ odds }: OpenOffer) => 1 - (odds?.miss ?? 0);
    if (style === 'well') return story.toSorted((a, b) => chance(b) - chance(a))[0];
    if (style === 'badly') return story.toSorted((a, b) => chance(a) - chance(b))[0];
    if (style === 'never fighting')
      return pick(
        this.random,
        story.filter(({ icon }) => icon !== 'fight'),
      );
    // One go in four is an idea of their own.
    return pick(this.random, this.random(4) === 1 ? this.offers(seat, 'move') : story);
  }

  /** One tap by the first player who has something to do. */
  step(style: Style = 'at random'): void {
    const { ask, vote } = this.story;
    const { heroes, prompts } = this.paper.state.game;
    const asked = [ask?.who, ...Object.values<any>(prompts).map(({ hero }) => hero)].map(
      (hero) => heroes[hero]?.seat,
    );
    const awaited = this.seats.filter(
      (seat) => asked.includes(seat) || vote || (!ask?.who && !(seat in (ask?.answers ?? {}))),
    );
    for (const seat of awaited.filter((each) => !this.away.includes(each))) {
      const offer = this.choice(seat, style);
      if (offer) return this.act(seat, offer.intent);
    }
    throw new Error(
      `Nobody has anything to do: ${JSON.stringify([this.story.ask, this.paper.state.game.prompts])}`,
    );
  }

  until(isThere: () => unknown, style?: Style): this {
    for (let taps = 0; !isThere(); taps++) {
      if (taps > 2000) throw new Error('The game does not get there.');
      this.step(style);
    }
    return this;
  }

  toTheEnd(style?: Style): this {
    return this.until(() => this.story.ending, style);
  }

  /** After an ending, everyone grows and the table picks this. */
  playNext(title: string): this {
    this.until(() => this.story.ask?.kind === 'pick').tap(this.seats[0]!, title);
    return this;
  }

  /** As a child would hear it. */
  transcript(): string[] {
    return linesInEffect(
      new Timeline(this.paper.rules, redact(this.paper.timeline.entries, onlooker)).feed(),
    ).map(({ text }) => text);
  }
}

/** What is wrong with the adventure that a table has just played, from its log alone. */
export function faultsOf(table: ToldTable, from = 0): string[] {
  const { paper } = table;
  const events: any[] = paper.timeline.entries.slice(from).flatMap((entry) => entry.events);
  const faults = [
    ...paper.rules.violations(paper.state),
    ...table.refused.map((each) => `refused: ${JSON.stringify(each)}`),
  ];

  const goes = events
    .filter(({ type, ask }) => type === 'story.asked' && ask.kind === 'go')
    .map(({ ask }) => ask);
  const party = Object.values<any>(paper.state.game.heroes).filter(({ retired }) => !retired).length;
  for (let at = 0; at + party <= goes.length; at++)
    if (new Set(goes.slice(at, at + party).map(({ who }) => who)).size < party)
      faults.push('a hero waited more than a round');
  for (const { options } of goes) {
    if (options.length < 2 || options.length > 3) faults.push(`${options.length} things to try`);
    if (options.every(({ icon }: any) => icon === 'fight')) faults.push('nothing but fighting');
  }

  const said = events.flatMap(({ type, text, scene, prompt }) =>
    type === 'story.told' || type === 'mc-moved' ? text : (scene?.text ?? prompt?.text) || [],
  );
  faults.push(...said.filter((line, at) => said.indexOf(line) !== at).map((line) => `said twice: ${line}`));
  const shown = [
    ...said,
    ...goes.flatMap(({ question, options }) => [question, ...options.map(({ label }: any) => label)]),
  ];
  faults.push(...shown.filter((line) => /[{}]|undefined/.test(line)).map((line) => `unfilled: ${line}`));
  return faults;
}
