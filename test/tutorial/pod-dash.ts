// The game that docs/add-a-ruleset.md builds. It goes through the shared suite, and does not ship.
import { knows } from '@cantina/shared/engine/audience.ts';
import { answerFields, count, event, id, intent, name, text } from '@cantina/shared/engine/fields.ts';
import type { Line } from '@cantina/shared/engine/line.ts';
import type { Offer } from '@cantina/shared/engine/offer.ts';
import { amend, drop, need, put, type ById } from '@cantina/shared/engine/records.ts';
import { refuseIf } from '@cantina/shared/engine/refusal.ts';
import { act, type Actions } from '@cantina/shared/play/actions.ts';
import { open } from '@cantina/shared/play/asking.ts';
import { makeOffer } from '@cantina/shared/play/offer.ts';
import { promptsFrom, type Asking, type Kinds } from '@cantina/shared/play/prompts.ts';
import { rosterOf, seatFor } from '@cantina/shared/play/roster.ts';
import { unions } from '@cantina/shared/play/unions.ts';
import type { Ruleset, Transaction } from '@cantina/shared/table/ruleset.ts';
import { z } from 'zod';

const lap = 20;
const pilot = z.strictObject({ id, seat: id, name: text, at: count, laps: count });
const prompt = z.strictObject({ id, kind: z.literal('boost'), pilot: id });

const intents = z.discriminatedUnion('type', [
  intent('create-hero', { name, seat: id.optional() }),
  intent('fly', { pilot: id }),
  intent('answer', answerFields),
  intent('hide-sandstorm', {
    at: z
      .int()
      .min(1)
      .max(lap - 1),
  }),
]);

const events = z.discriminatedUnion('type', [
  event('pilot-joined', { pilot }),
  event('flew', { pilot: id, face: count, at: count, laps: count }),
  event('spun-out', { pilot: id, at: count }),
  event('sandstorm-set', { at: count.nullable() }),
  event('prompt-opened', { prompt }),
  event('prompt-closed', { prompt: id }),
]);

type Pilot = z.infer<typeof pilot>;
type Prompt = z.infer<typeof prompt>;
type GameIntent = z.infer<typeof intents>;
type GameEvent = z.infer<typeof events>;
type Tx = Transaction<Game, GameEvent>;

interface Game {
  readonly pilots: ById<Pilot>;
  readonly prompts: ById<Prompt>;
  readonly sandstorm: number | null;
}

function evolve(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'pilot-joined':
      return { ...game, pilots: put(game.pilots, event.pilot) };
    case 'flew':
      return { ...game, pilots: amend(game.pilots, event.pilot, { at: event.at, laps: event.laps }) };
    case 'spun-out':
      return { ...game, pilots: amend(game.pilots, event.pilot, { at: event.at }) };
    case 'sandstorm-set':
      return { ...game, sandstorm: event.at };
    case 'prompt-opened':
      return { ...game, prompts: put(game.prompts, event.prompt) };
    case 'prompt-closed':
      return { ...game, prompts: drop(game.prompts, event.prompt) };
  }
}

function fly(tx: Tx, one: Pilot, spinsOn: number): void {
  const [face = 1] = tx.dice.roll(1, 6);
  const [at, laps] = [(one.at + face) % lap, one.laps + Math.floor((one.at + face) / lap)];
  tx.emit({ type: 'flew', pilot: one.id, face, at, laps });
  if (face <= spinsOn || at === tx.state.game.sandstorm) tx.emit({ type: 'spun-out', pilot: one.id, at: 0 });
  else if (face >= 5) open(tx, { id: tx.newId(), kind: 'boost', pilot: one.id });
}

function whyNotFly({ prompts }: Game, one: Pilot): string | undefined {
  const isAsked = Object.values(prompts).some((each) => each.pilot === one.id);
  return isAsked ? `${one.name} has a choice to make first.` : undefined;
}

const roster = rosterOf<Game, Pilot>({
  noun: 'pilot',
  field: 'pilot',
  all: (game) => game.pilots,
  nameOf: (one) => one.name,
  seatsOf: (one) => [one.seat],
});

const kinds: Kinds<Game, Pilot, Prompt, Asking<Tx, Extract<GameIntent, { type: 'answer' }>>> = {
  boost: (_view, _prompt, one) => ({
    words: ['Hit the boosters?', `${one.name} may boost`],
    options: [
      { id: 'boost', label: 'Boost!', detail: 'A 1 or 2 spins you out', take: (tx) => fly(tx, one, 2) },
    ],
    wayOut: { id: 'coast', label: 'Coast', detail: 'Stay where you are', take: () => undefined },
  }),
};

const { waiting, answer, answerOffers } = promptsFrom({
  roster,
  kinds,
  about: (asked: Prompt) => asked.pilot,
  openIn: (game: Game) => Object.values(game.prompts),
});

const actions: Actions<Tx, Pilot, GameIntent> = {
  'create-hero': {
    who: 'player',
    run(tx, { name, seat }) {
      tx.emit({
        type: 'pilot-joined',
        pilot: { id: tx.newId(), seat: seatFor(tx, seat), name, at: 0, laps: 0 },
      });
    },
  },
  fly: {
    who: 'owner',
    run(tx, one) {
      refuseIf('cannot-move', whyNotFly(tx.state.game, one));
      fly(tx, one, 0);
    },
  },
  answer: { who: 'player', run: answer },
  'hide-sandstorm': { who: 'mc', run: (tx, { at }) => tx.emit({ type: 'sandstorm-set', at, secret: [] }) },
};

const offers: Ruleset<Game>['offers'] = (view, viewer): Offer[] => {
  const offer = makeOffer<GameIntent>;
  const answers = answerOffers(view, viewer);
  if (viewer.role === 'watcher' || !viewer.seat) return [];
  if (viewer.role === 'mc') {
    const at = (view.game.sandstorm ?? 0) % (lap - 1);
    return [...answers, offer('threat', 'Move the sandstorm on', { type: 'hide-sandstorm', at: at + 1 })];
  }
  const one = Object.values(view.game.pilots).find(({ seat }) => seat === viewer.seat);
  const { name } = need(view.table.seats, viewer.seat);
  if (!one) return [offer('new-hero', 'Join the race', { type: 'create-hero', name })];
  const extras = { icon: 'dice', character: one.id };
  return [
    ...answers,
    offer('move', 'Fly', { type: 'fly', pilot: one.id }, extras, whyNotFly(view.game, one)),
  ];
};

function narrate(event: GameEvent, { game }: { game: Game }): Line | null {
  switch (event.type) {
    case 'pilot-joined':
      return { text: `${event.pilot.name} joins the race.`, who: event.pilot.id, weight: 2 };
    case 'flew': {
      const { name, laps } = need(game.pilots, event.pilot);
      const { face } = event;
      const dice = {
        title: `${name} flies`,
        faces: [face],
        modifiers: [],
        total: face,
        luck: (face - 0.5) / 6,
      };
      return event.laps > laps
        ? { text: `${name} finishes lap ${event.laps}!`, who: event.pilot, dice, tone: 'good', weight: 5 }
        : { text: `${name} flies to marker ${event.at}.`, who: event.pilot, dice };
    }
    case 'spun-out':
      return { text: `${need(game.pilots, event.pilot).name} spins out!`, tone: 'bad', weight: 4 };
    case 'sandstorm-set':
      return { text: `A sandstorm waits at marker ${event.at}.` };
    default:
      return null;
  }
}

export const podDash: Ruleset<Game, GameEvent, GameIntent> = {
  id: 'pod-dash',
  name: 'Pod Dash',
  initial: { pilots: {}, prompts: {}, sandstorm: null },
  ...unions(intents, events),
  evolve,
  decide: (tx, sent) => act(actions, roster, tx, sent),
  view: ({ pilots, prompts, sandstorm }, viewer) => ({
    pilots,
    prompts,
    sandstorm: knows(viewer) ? sandstorm : null,
  }),
  offers,
  narrate,
  waiting,
  cast: ({ pilots }) =>
    Object.values(pilots).map(({ id, name, seat }) => ({ id, name, seat, kind: 'Pilot', retired: false })),
  looseEnds: () => [],
  goTakenBy: (event) => (event.type === 'flew' ? event.pilot : undefined),
  odds: () => ({ boost: 2 / 6 }),
  violations: ({ game }) =>
    Object.values(game.pilots).flatMap(({ name, at }) => (at < lap ? [] : `${name} is off the track`)),
};
