import { limits } from '@cantina/shared/engine/limits.ts';
import type { AdventureScene, SceneStep, Try } from '@cantina/shared/table/adventure.ts';
import { bound, type Bound } from '../../forms/bound.ts';
import * as ask from '../../forms/fields.ts';

const line = { most: limits.line };
const short = { most: 2 * limits.name };

function words(
  label: string,
  { value, set }: Bound<string | undefined, string>,
  typing: { most: number } = line,
): ask.Field {
  return ask.text(label, bound(value ?? '', set), typing);
}

const ways = [
  [undefined, 'No roll: it just works'],
  ['fight', 'Fighting'],
  ['stunt', 'Something daring'],
  ['sneak', 'Sneaking'],
  ['fix', 'Fixing or building'],
  ['talk', 'Talking'],
  ['sense', 'Looking closely'],
] as const;

/** A field that a menu may clear has to be there for the form to set it. */
type TryRow = Omit<Try, 'how'> & { readonly how: Try['how'] };
type StepRow = Omit<SceneStep, 'against'> & { readonly against: SceneStep['against'] };

function tryFields(tries: Bound<TryRow[]>): ask.Fields {
  return ask.list(
    { noun: 'Thing to try', add: 'Add a thing to try', most: limits.stepTries },
    tries,
    { say: '', how: 'stunt' },
    (row) => [
      ask.text('The button says', row('say'), { ...short, placeholder: 'Swing across on a vine' }),
      ask.menu('What is rolled?', row('how'), ways),
      words('If it works', row('works')),
      row('how').value && [words('And the snag, on a 7 to 9', row('but')), words('On a miss', row('miss'))],
      words('Remember it as, if it matters later', row('sets'), short),
    ],
  );
}

/** The part of a scene's form that the storyteller goes by. */
export function storytellerFields(
  scene: AdventureScene,
  onchange: (change: Partial<AdventureScene>) => void,
): ask.Field {
  const foes = scene.cues.flatMap(({ intent: { type, name, rank, foe } }) =>
    (type === 'add-threat' ? rank !== 'npc' : foe === true) ? [[String(name), String(name)] as const] : [],
  );
  const steps = bound<StepRow[]>(
    (scene.steps ?? []).map((step) => ({ ...step, against: step.against })),
    (steps) => onchange({ steps }),
  );
  return ask.group('fold', 'For the storyteller', [
    ask.menu(
      'Is it played, or only read?',
      bound(scene.ending, (ending: AdventureScene['ending']) => onchange({ ending })),
      [
        [undefined, 'Played'],
        ['won', 'Only read: a happy ending'],
        ['lost', 'Only read: the heroes have lost'],
      ],
    ),
    !scene.ending && [
      ask.note(
        'A problem is over after two things have worked. The storyteller fills in whatever you leave out. Write {hero} for whoever tried it.',
      ),
      ask.list(
        { noun: 'Problem', add: 'Add a problem', most: limits.steps },
        steps,
        { against: undefined, tries: [{ say: '', how: 'stunt' }] },
        (row) => [
          words('What is the problem?', row('ask')),
          foes.length > 0 && ask.menu('Who is it about?', row('against'), [[undefined, 'Nobody'], ...foes]),
          tryFields(
            bound<TryRow[]>(
              row('tries').value.map((each) => ({ ...each, how: each.how })),
              row('tries').set,
            ),
          ),
          words('When it is over', row('done')),
        ],
      ),
      scene.cues.some(({ kind }) => kind === 'clock') &&
        words(
          'If the countdown runs out',
          bound(scene.late, (late: string) => onchange({ late })),
        ),
    ],
  ]);
}

function withoutBlanks<Row extends object>(row: Row): Row {
  const kept = { ...row };
  for (const [key, value] of Object.entries(row))
    if (value === undefined || (typeof value === 'string' && !value.trim()))
      Reflect.deleteProperty(kept, key);
  return kept;
}

/** Without what was left empty. A thing to try that has only its outcome is kept. */
export function tidiedSteps(steps: readonly SceneStep[] = []): SceneStep[] | undefined {
  const kept = steps
    .map((step) => ({
      ...withoutBlanks(step),
      tries: step.tries
        .filter(({ say, works = '', miss = '' }) => (say + works + miss).trim())
        .map((each) => withoutBlanks({ ...each, say: each.say.trim() || 'Try something' })),
    }))
    .filter(({ ask, done, tries }) => ask ?? done ?? tries.length > 0);
  return kept.length > 0 ? kept : undefined;
}
