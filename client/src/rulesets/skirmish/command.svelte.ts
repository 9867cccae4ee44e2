import type { Offer } from '@cantina/shared/engine/offer.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { distance, inchesText, lengthOf, type Point } from '@cantina/shared/map/point.ts';
import { route } from '@cantina/shared/map/route.ts';
import { inPlay, phaseOf, strideOf, type Game } from '@cantina/shared/rulesets/skirmish/game.ts';
import type { SentIntent } from '@cantina/shared/rulesets/skirmish/intents.ts';
import { whyNoFlight, whyNoLeap, whyNoSetUp, whyNoWalk } from '@cantina/shared/rulesets/skirmish/legal.ts';
import { flameOffer, throwOffer } from '@cantina/shared/rulesets/skirmish/offers/attacks.ts';
import type { Figure } from '@cantina/shared/rulesets/skirmish/schemas.ts';
import type { GameContext } from '../../table/context.svelte.ts';
import { Allegiance } from './allegiance.ts';
import { useGame } from './context.ts';

/** What the next tap on the ground means, if not a move. */
export type Mode = 'fly' | 'leap' | 'throw' | 'flame' | 'face';

/** An action aimed at a place, before it is sent. */
export interface Plan {
  readonly intent: SentIntent;
  readonly label: string;
  readonly path: readonly Point[];
  readonly why: string | undefined;
  /** For an attack, which says whom it would catch and is never made by a drag alone. */
  readonly offer?: Offer;
}

/** What one person has picked on the map or in the list. Every pane of their screen shares it. */
export class Command extends Allegiance<GameContext<Game, SentIntent>> {
  selected = $state<Id>();
  target = $state<Id>();
  mode = $state<Mode>();
  spot = $state.raw<Point>();
  together = $state(false);
  /** The referee is moving figures by hand, outside the rules. */
  byHand = $state(false);
  listing = $state(false);
  /** The figure whose sheet is open. */
  sheet = $state<Id>();

  get figure(): Figure | undefined {
    return this.find(this.selected);
  }

  find(id: Id | undefined): Figure | undefined {
    return this.game.figures[id ?? ''] ?? this.game.hidden[id ?? ''];
  }

  /** Whether a drag puts it down with no measuring. */
  places({ id }: Figure): boolean {
    return phaseOf(this.game) !== 'fighting' || this.byHand || id in this.game.hidden;
  }

  mayMove(figure: Figure): boolean {
    return this.commands(figure.side) && (inPlay(figure) || this.byHand);
  }

  select(id: Id | undefined): void {
    this.selected = id;
    this.target = this.mode = this.spot = undefined;
  }

  /** A tap on a figure or on the ground. */
  tap(at: Point, id?: Id): void {
    const { figure } = this;
    const other = this.find(id);
    const own = figure !== undefined && this.commands(figure.side);
    if (own && this.mode) this.spot = other?.at ?? at;
    else if (
      own &&
      figure.go &&
      inPlay(other) &&
      other.side !== figure.side &&
      other.id in this.game.figures &&
      !this.byHand
    ) {
      [this.target, this.spot] = [other.id, undefined];
    } else if (!other && own && (figure.go || this.places(figure)))
      [this.target, this.spot] = [undefined, at];
    else this.select(id);
  }

  plan(figure: Figure, to: Point): Plan {
    const { game, mode } = this;
    const { id, at } = figure;
    const far = inchesText(distance(at, to));
    const straight = (label: string, intent: SentIntent, why?: string): Plan => ({
      label,
      intent,
      why,
      path: [at, to],
    });
    if (mode === 'fly')
      return straight(`Fly ${far}`, { type: mode, figure: id, to }, whyNoFlight(game, figure, to));
    if (mode === 'leap')
      return straight(`Leap ${far}`, { type: mode, figure: id, to }, whyNoLeap(game, figure, to));
    if (mode === 'throw') {
      const offer = throwOffer(game, figure, to, `Throw ${far}`);
      return { ...straight(offer.label, { type: mode, figure: id, at: to }, offer.why), offer };
    }
    if (mode === 'flame') {
      const offer = flameOffer(game, figure, to, 'Flame this way');
      return { ...straight(offer.label, { type: mode, figure: id, toward: to }, offer.why), offer };
    }
    if (mode === 'face') return straight('Face this way', { type: mode, figure: id, toward: to });
    if (this.places(figure)) {
      const why = this.context.isMc ? undefined : whyNoSetUp(game, figure, to);
      return straight('Stand here', { type: 'place', figure: id, at: to }, why);
    }
    // With no way round in reach, the straight line is sent, and its refusal names what is wrong.
    const path = route(game, at, to, strideOf(figure)) ?? [at, to];
    const intent: SentIntent = { type: 'move', figure: id, path: path.slice(1), together: this.together };
    return { label: `Move ${inchesText(lengthOf(path))}`, intent, path, why: whyNoWalk(game, figure, path) };
  }

  /** A figure was dragged, and let go. */
  async drop(figure: Figure, to: Point): Promise<void> {
    const { offer, intent } = this.plan(figure, to);
    if (offer) this.spot = to;
    else await this.send(intent);
  }

  async send(intent: SentIntent): Promise<boolean> {
    const done = await this.context.send(intent);
    this.spot = undefined;
    if (done) this.mode = undefined;
    return done;
  }
}

const all = new WeakMap<GameContext<Game, SentIntent>, Command>();

export function useCommand(): Command {
  const context = useGame();
  const command = all.get(context) ?? new Command(context);
  all.set(context, command);
  return command;
}
