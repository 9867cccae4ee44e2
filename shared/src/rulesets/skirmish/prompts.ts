import type { Id } from '../../engine/records.ts';
import { percent } from '../../engine/words.ts';
import { option, type Option } from '../../play/option.ts';
import { promptsFrom, taking, type Asking, type Choice, type Kinds } from '../../play/prompts.ts';
import { roster } from './characters.ts';
import { commandersOf, nameOf, type Game, type GameTransaction } from './game.ts';
import type { IntentOf } from './intents.ts';
import { pushFigure } from './rules/force.ts';
import { receiveFire } from './rules/reacting.ts';
import { sendBack } from './rules/shooting.ts';
import type { Figure, Prompt, Step } from './schemas.ts';
import { aimsOf, gunsFor, oddsOf, returnTargets } from './shot.ts';
import { armourName, resultIds, type Side } from './terms.ts';

type Answer = Choice<GameTransaction, unknown, Step[]>;
type Put = Asking<GameTransaction, unknown, Step[]>;
type Open = Prompt['step'] & { readonly id: Id };

/** Whose choice it is. */
export function chooser(game: Game, { step }: Prompt): Side | 'referee' {
  return step.kind === 'damage' ? 'referee' : (game.figures[step.figure]?.side ?? 'referee');
}

function skip(label: string, icon: string): Answer {
  return { id: 'skip', label, icon, take: () => [] };
}

/** The first option is the one that most people want. */
function asked(game: Game, figure: Figure, question: string, options: Answer[]): Put {
  const character = commandersOf(game, figure.side)[0]?.id ?? figure.id;
  return { words: [question, `${figure.name} is deciding`], options, shown: { character } };
}

const kinds: Kinds<Game, Figure, Open, Put> = {
  'received-fire'({ game }, { id: _, ...step }, figure) {
    const foe = game.figures[step.foe];
    const options: Option[] = [
      foe && gunsFor(game, figure, foe).length > 0
        ? { id: 'fire', label: 'Fire back', icon: 'fight' }
        : { id: 'nothing', label: 'Stand firm', icon: 'armour' },
      option('duck-back', 'Duck back', 'To cover within 6″, or else lie flat', 'cover'),
      { id: 'roll', label: 'Let the dice decide', icon: 'dice' },
      { ...option('run-away', 'Run away', `${figure.name} leaves the battle.`, 'agility'), drastic: true },
    ];
    return asked(
      game,
      figure,
      `${nameOf(game, step.foe)} just missed ${figure.name}. What now?`,
      taking(options, (tx, { id }) =>
        receiveFire(
          tx,
          step,
          resultIds.find((result) => result === id),
        ),
      ),
    );
  },

  'send-back': ({ game }, { id: _, ...step }, figure) =>
    asked(game, figure, `${figure.name} blocked the shot. Send it back?`, [
      ...returnTargets(game, figure, step.foe).map((target): Answer => ({
        id: target.id,
        label: `At ${target.name}`,
        detail: `${percent(oddsOf(aimsOf(game, figure, [target], { returned: true })).hit)} to hit`,
        icon: 'lightsaber',
        drastic: target.side === figure.side,
        take: (tx) => sendBack(tx, step, target),
      })),
      skip('Let it go', 'peace'),
    ]),

  resist({ game }, { foe }, figure) {
    const jedi = game.figures[foe];
    const options: Option[] = [
      option('resist', 'Resist', 'Both Jedi test, and the pusher must win', 'force'),
      { id: 'yield', label: 'Do not resist', icon: 'peace' },
    ];
    return asked(
      game,
      figure,
      `${nameOf(game, foe)} is pushing ${figure.name}. Resist?`,
      taking(options, (tx, { id }) => (jedi ? pushFigure(tx, jedi, figure, id === 'resist') : [])),
    );
  },

  damage: (_view, { id: _, ...step }, { name, armour }) => ({
    answerer: null,
    words: [
      `What is the Impact of the ${step.weapon} on ${name}’s ${armourName(armour)}?`,
      'The referee is deciding',
    ],
    options: [3, 0, 1, 2, 4, 5, 6].map((impact) => ({
      id: String(impact),
      label: `Impact ${impact}`,
      icon: 'destroy',
      take: () => [{ ...step, impact }],
    })),
    wayOut: { id: 'ne', label: 'No effect', icon: 'armour', take: () => [{ ...step, impact: 'ne' }] },
  }),
};

const prompts = promptsFrom({
  roster,
  kinds,
  about: ({ figure }: Open) => figure,
  openIn: ({ prompt }: Game) => (prompt ? [{ ...prompt.step, id: prompt.id }] : []),
  blocking: true,
  orphaned: {
    answerer: null,
    words: ['The figure that had a choice has left the table.', 'The referee is deciding'],
    options: [skip('Carry on', 'next')],
  },
});

export const { waiting, answerOffers } = prompts;

export function answer(tx: GameTransaction, intent: IntentOf<'answer'>): Step[] {
  const rest = tx.state.game.prompt?.rest ?? [];
  return [...prompts.answer(tx, intent), ...rest];
}
