import type { Id } from '../../engine/records.ts';
import { listed, percent } from '../../engine/words.ts';
import { distance, inchesText } from '../../map/point.ts';
import { option, type Option } from '../../play/option.ts';
import { promptsFrom, taking, type Asking, type Choice, type Kinds } from '../../play/prompts.ts';
import type { State } from '../../table/state.ts';
import { roster } from './characters.ts';
import { canReact, commandersOf, has, nameFor, nameOf, type Game, type GameTransaction } from './game.ts';
import type { IntentOf } from './intents.ts';
import { hitting } from './offers/attacks.ts';
import { chanceToPush, slideOf } from './push.ts';
import { pushFigure } from './rules/force.ts';
import { receiveFire } from './rules/reacting.ts';
import { sendBack } from './rules/shooting.ts';
import type { Figure, Prompt, Step, StepOf } from './schemas.ts';
import { aimsOf, diceAt, gunsFor, isOutgunned, oddsOf, returnTargets, whyNoShots } from './shot.ts';
import { armourName, resultIds, type Side } from './terms.ts';
import { outlookOf, shelterOf } from './under-fire.ts';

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

const standFirm: Option = { id: 'nothing', label: 'Stand firm', icon: 'armour' };

function ducking(game: Game, figure: Figure, foe: Figure): string {
  const spot = shelterOf(game, figure, foe);
  const moves = spot && `Moves ${inchesText(distance(figure.at, spot))} to cover.`;
  const where =
    spot === figure.at ? 'Keeps down behind cover.' : (moves ?? 'No cover is near, so lies flat.');
  const cost = has(figure, 'coward') ? ' Hunkers down until rallied.' : figure.go ? ' This go ends.' : '';
  return `${where}${cost}`;
}

function underFire(view: State<Game>, step: StepOf<'received-fire'>, figure: Figure, foe: Figure): Option[] {
  const { game } = view;
  const followers = step.followers
    .filter((id) => canReact(game, game.figures[id]))
    .map((id) => nameOf(game, id));
  const led = followers.length > 0 ? ` ${listed(followers)} will do the same.` : '';
  const [best] = gunsFor(game, figure, foe);
  const dice = best ? Array.from({ length: diceAt(game, figure, best.gun, foe) }, () => foe) : [];
  const chance = outlookOf(view, figure, 'received-fire', foe, {
    outgunned: isOutgunned(figure, foe, step.targets),
  });
  const risks = [
    ...(chance('hunker-down') > 0 ? [`${percent(chance('hunker-down'))} to hunker down. `] : []),
    `${percent(chance('run-away'))} to run from the battle.`,
  ];
  return [
    best
      ? option('fire', 'Fire back', `${hitting(aimsOf(game, figure, dice, {}))}.${led}`, 'fight')
      : { ...standFirm, detail: `Cannot fire back. ${whyNoShots(game, figure, foe) ?? ''}${led}` },
    option('duck-back', 'Duck back', `${ducking(game, figure, foe)}${led}`, 'cover'),
    option('roll', 'Let the dice decide', `${risks.join('')}${led}`, 'dice'),
    {
      ...option('run-away', 'Run away', `${figure.name} leaves the battle.${led}`, 'agility'),
      drastic: true,
    },
  ];
}

const kinds: Kinds<Game, Figure, Open, Put> = {
  'received-fire'(view, { id: _, ...step }, figure) {
    const { game } = view;
    const foe = game.figures[step.foe];
    const options = foe ? underFire(view, step, figure, foe) : [standFirm];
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

  'send-back'({ game }, { id: _, ...step }, figure) {
    const shots = returnTargets(game, figure, step.foe).map((target): Answer => {
      const aims = aimsOf(game, figure, [target], { returned: true });
      const friend = target.side === figure.side;
      return {
        id: target.id,
        label: `At ${nameFor(figure, target)}`,
        detail: `${friend ? 'A friend! ' : ''}${hitting(aims)}.`,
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
    const drop = jedi ? slideOf(game, jedi, figure).depth : 0;
    const risk = (resisted: boolean): string =>
      `${percent(jedi ? chanceToPush(game, jedi, figure, resisted) : 0)} to be thrown back${drop > 0 ? `, toward a drop of ${inchesText(drop)}` : ''}.`;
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
