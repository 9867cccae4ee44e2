import type { Id } from '../../engine/records.ts';
import { percent } from '../../engine/words.ts';
import { inchesText } from '../../map/point.ts';
import { option, type Stated } from '../../play/option.ts';
import { promptsFrom, taking, type Asking, type Choice, type Kinds } from '../../play/prompts.ts';
import { roster } from './characters.ts';
import * as foretell from './forecasts.ts';
import { commandersOf, nameFor, nameOf, type Game, type GameTransaction } from './game.ts';
import type { IntentOf } from './intents.ts';
import { hitting } from './offers/attacks.ts';
import { underFire } from './offers/under-fire.ts';
import { chanceToPush, slideOf } from './push.ts';
import { pushFigure } from './rules/force.ts';
import { receiveFire } from './rules/reacting.ts';
import { sendBack } from './rules/shooting.ts';
import type { Figure, Prompt, Step } from './schemas.ts';
import { aimsOf, oddsOf, returnTargets } from './shot.ts';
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
  'received-fire'(view, { id: _, ...step }, figure) {
    const { game } = view;
    return asked(
      game,
      figure,
      `${nameOf(game, step.foe)} just missed ${figure.name}. What now?`,
      taking(underFire(view, step, figure), (tx, { id }) =>
        receiveFire(
          tx,
          step,
          resultIds.find((result) => result === id),
        ),
      ),
    );
  },

  'send-back'({ game }, { id: _, ...step }, figure) {
    const shots = returnTargets(game, figure, step.foe).map((target): Answer => {
      const aims = aimsOf(game, figure, [target], { returned: true });
      const friend = target.side === figure.side;
      return {
        id: target.id,
        label: `At ${nameFor(figure, target)}`,
        detail: `${friend ? 'A friend! ' : ''}${hitting(aims)}.`,
        forecast: foretell.shots(figure, aims),
        icon: friend ? 'warning' : 'lightsaber',
        drastic: friend,
        odds: oddsOf(aims),
        take: (tx) => sendBack(tx, step, target),
      };
    });
    shots.sort((a, b) => (b.odds?.through ?? 0) - (a.odds?.through ?? 0));
    return asked(game, figure, `${figure.name} blocked the shot. Send it back?`, [
      ...shots.filter(({ drastic }) => !drastic),
      skip('Let it go', 'peace'),
      ...shots.filter(({ drastic }) => drastic),
    ]);
  },

  resist({ game }, { foe }, figure) {
    const jedi = game.figures[foe];
    const risk = (resisted: boolean): Stated | string => {
      if (!jedi) return 'The pusher has gone.';
      const slide = slideOf(game, jedi, figure);
      const drop = slide.depth > 0 ? `, toward a drop of ${inchesText(slide.depth)}` : '';
      const way = slide.struck ? ` In the way: ${nameFor(figure, slide.struck)}.` : '';
      const chance = percent(chanceToPush(game, jedi, figure, resisted));
      return { detail: `${chance} to be thrown back${drop}.${way}`, forecast: foretell.slide(slide) };
    };
    const options = [
      option('resist', 'Resist', risk(true), 'force'),
      option('yield', 'Do not resist', risk(false), 'peace'),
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
