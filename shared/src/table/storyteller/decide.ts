import type { Event, Intent } from '../../engine/entry.ts';
import { limits } from '../../engine/limits.ts';
import { refuse, refuseIf } from '../../engine/refusal.ts';
import { view } from '../fold.ts';
import { mcOnly, requireChange, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import type { Ruleset } from '../ruleset.ts';
import { companionSeated } from '../seating.ts';
import { spotlight } from '../sessions.ts';
import { isTold, presentSeats, standstill, viewerOf } from '../state.ts';
import { whyNotChoose } from './offers.ts';
import type { StorytellerIntent } from './schemas.ts';

type Perform = (intent: Intent) => void;

export function requireStoryteller({ name, hasStoryteller }: Ruleset): void {
  if (!hasStoryteller)
    refuse('no-storyteller', `${name} has no storyteller, so it needs a person to be the MC.`);
}

function askTable(tx: TableTransaction, rules: Ruleset, intent: TableIntentOf<'ask-table'>): void {
  const { type: _, ...ask } = intent;
  if ((ask.kind === 'go') !== (ask.who !== undefined))
    refuse('malformed', 'A go needs a hero, and nothing else takes one.');
  for (const { label, intent: move } of ask.options) {
    if (move && (ask.kind !== 'go' || !rules.intentTypes.includes(move.type)))
      refuse('malformed', `“${label}” can only be a move of the game, on a hero’s go.`);
  }
  const character = ask.who ?? null;
  if (character !== tx.state.table.spotlight)
    spotlight(tx, { type: 'spotlight', character }, rules.cast(tx.state.game));
  tx.emit({ type: 'story.asked', ask: { id: tx.newId(), ...ask } });
}

function choose(
  tx: TableTransaction,
  rules: Ruleset,
  intent: TableIntentOf<'choose'>,
  perform: Perform,
): void {
  const { ask } = tx.state.story;
  refuseIf('standstill', standstill(tx.state.table));
  if (ask?.id !== intent.ask) refuse('stale-prompt', 'The story has gone on, so that tap was dropped.');
  const problem = whyNotChoose(tx.state, ask, tx.actor, rules.cast(tx.state.game));
  if (problem) refuse(problem.code, problem.message);
  const option =
    ask.options[intent.option] ?? refuse('bad-option', 'That is not one of the choices just now.');
  tx.emit({ type: 'story.chosen', seat: tx.actor.id, option: intent.option });
  if (!option.intent) return;
  perform(option.intent);

  const viewer = viewerOf(tx.actor);
  const answers = rules
    .offers(view(rules, tx.state, viewer), viewer)
    .flatMap(
      ({ group, character, intent: answer }) => (group === 'answer' && character === ask.who && answer) || [],
    );
  const [only, ...others] =
    (option.results ?? [])
      .map((result) => answers.filter(({ option: id }) => `${String(id)}:`.startsWith(`${result}:`)))
      .find(({ length }) => length > 0) ?? [];
  if (only && others.length === 0) perform(only);
}

function agree(tx: TableTransaction, yes: boolean): void {
  const { table } = tx.state;
  if (tx.actor.role !== 'player' || !isTold(table))
    refuse('not-allowed', 'Only the players of a storyteller’s table are asked to agree.');
  if (!presentSeats(table).some(({ id, signal }) => signal === 'oops' && id !== tx.actor.id))
    refuse('moved-on', 'Nobody is asking to take anything back.');
  tx.emit({ type: 'table.agreed', seat: tx.actor.id, yes });
}

/** The storyteller learns from the story how the hero whose go it is has rolled. */
export function noteDeeds(tx: TableTransaction, rules: Ruleset, events: readonly Event[]): void {
  const { table, story } = tx.state;
  if (!story.ask?.who || !isTold(table)) return;
  for (const event of events) {
    const deed = rules.goTakenBy(event) === story.ask.who ? rules.deedIn?.(event) : undefined;
    if (deed) tx.emit({ type: 'story.deed-done', ...deed });
  }
}

export function decideForStoryteller(
  tx: TableTransaction,
  rules: Ruleset,
  intent: StorytellerIntent,
  perform: Perform,
): void {
  const { table, story } = tx.state;
  switch (intent.type) {
    case 'storyteller':
      if (intent.on) requireStoryteller(rules);
      requireChange(intent.on !== isTold(table), `The storyteller is ${intent.on ? 'on' : 'off'} already.`);
      return tx.emit({ type: 'table.storyteller-set', on: intent.on });
    case 'add-companion': {
      const most = rules.companions ?? limits.companions;
      if (presentSeats(table).filter(({ bot, role }) => bot && role === 'player').length >= most)
        refuse('limit', `This table has all the bots that it can: ${most}.`);
      return tx.emit(companionSeated(table, tx.newId()));
    }
    case 'agree':
      return agree(tx, intent.yes);
    case 'tell':
      return tx.emit({ ...intent, type: 'story.told' });
    case 'ask-table':
      return askTable(tx, rules, intent);
    case 'withdraw-ask':
      requireChange(story.ask !== undefined, 'Nothing is being asked.');
      if (table.spotlight) tx.emit({ type: 'table.spotlit', character: null });
      return tx.emit({ type: 'story.ask-withdrawn' });
    case 'choose':
      return choose(tx, rules, intent, perform);
    case 'note-plot':
      return tx.emit({ ...intent, type: 'story.plot-noted', secret: mcOnly });
    case 'end-story': {
      const { type: _, ...ending } = intent;
      return tx.emit({ type: 'story.ended', ending });
    }
  }
}
