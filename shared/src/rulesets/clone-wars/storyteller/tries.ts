import { pick } from '../../../engine/chance.ts';
import type { Id } from '../../../engine/records.ts';
import { isProblem } from '../../../engine/refusal.ts';
import { filled, keyOf } from '../../../story/storyteller/speech.ts';
import { the } from '../../../storybook/phrases.ts';
import type { Approach, SceneStep, Try } from '../../../table/adventure.ts';
import type { AskOption } from '../../../table/storyteller/schemas.ts';
import { anyWay, plan, type Wish } from '../attempt.ts';
import { foes, friendsOf, shipOf, type Hero } from '../game.ts';
import type { MoveId } from '../terms.ts';
import type { Sitting } from './sitting.ts';
import { againstFoes, anywhere, lastResorts } from './stock-tries.ts';

/** The move that each approach is, and the results that it is after. */
const moves: Record<Approach, { move: MoveId; icon: string; results: string[] }> = {
  fight: { move: 'fight', icon: 'fight', results: ['destroy', 'press'] },
  stunt: { move: 'stunt', icon: 'stunt', results: ['seize', 'sneak'] },
  sneak: { move: 'stunt', icon: 'sneak', results: ['sneak'] },
  fix: { move: 'fix', icon: 'fix', results: ['shut-down'] },
  talk: { move: 'negotiate', icon: 'negotiate', results: ['allies', 'enemies'] },
  sense: { move: 'read', icon: 'read', results: ['insight'] },
};

/** The key of something that looks after the party, and does not move the scene on. */
export const care = 'care';

interface Offered {
  readonly key: string;
  readonly option: AskOption;
  readonly fights?: boolean;
}

/** Two scenes may have a button with the same words, so what follows is part of its name. */
export function nameOf({ say, works = '' }: Try): string {
  return `${say}|${works}`;
}

export function tryWithKey({ step }: Sitting, key: string | undefined): Try | undefined {
  return [...(step?.tries ?? []), ...againstFoes, ...anywhere].find((each) => keyOf(nameOf(each)) === key);
}

function intentFor({ view }: Sitting, hero: Hero, move: MoveId, target?: Id): AskOption['intent'] {
  const wishes: Wish[] = [
    { move, target },
    { ...anyWay(view, hero, move), target },
  ];
  const wish = wishes.find((each) => !isProblem(plan(view, hero, each)));
  if (!wish) return undefined;
  return {
    type: 'move',
    hero: hero.id,
    move,
    ...(target && { target }),
    ...(wish.piloting === false && { piloting: false }),
  };
}

function offered(sitting: Sitting, step: SceneStep, hero: Hero, thing: Try): Offered[] {
  const fights = thing.how === 'fight';
  const aim = sitting.called(thing.at ?? step.against) ?? (fights ? foes(sitting.view.game)[0] : undefined);
  const shown = { label: filled(thing.say, sitting.slots(hero, aim?.id)), ...(aim && { whom: aim.id }) };
  const key = keyOf(nameOf(thing));
  if (!thing.how) return [{ key, option: { ...shown, icon: 'just-works', detail: 'It just works' } }];
  const { move, icon, results } = moves[thing.how];
  const intent = fights && !aim ? undefined : intentFor(sitting, hero, move, aim?.id);
  return intent ? [{ key, fights, option: { ...shown, icon, intent, results } }] : [];
}

function caring(sitting: Sitting, hero: Hero): Offered[] {
  const { view } = sitting;
  const ship = shipOf(view.game, hero);
  const upset = friendsOf(view, hero).find(({ conditions }) => conditions.includes('tempted'));
  const all: (false | undefined | [label: string, icon: string, move: MoveId, result: string, whom?: Id])[] =
    [
      ship && ship.conditions.length > 0 && [`Mend ${the(ship.name)}`, 'fix', 'fix', 'repair'],
      upset && [`Help ${upset.name} feel better`, 'counsel', 'negotiate', 'counsel', upset.id],
      hero.conditions.includes('unarmed') && ['Look for a weapon', 'weapon', 'stunt', 'weapon'],
    ];
  return all.flatMap((each) => {
    if (!each) return [];
    const [label, icon, move, result, whom] = each;
    const intent = intentFor(sitting, hero, move, whom);
    return intent
      ? { key: care, option: { label, icon, intent, results: [result], ...(whom && { whom }) } }
      : [];
  });
}

/** Two or three: the step's own while they last. One of them moves the scene on without a fight. */
export function thingsToTry(sitting: Sitting, step: SceneStep, hero: Hero): Offered[] {
  const { speech, situation } = sitting;
  const open = (tries: readonly Try[]): Offered[] =>
    tries
      .filter((each) => speech.holds(each) && speech.isFresh(nameOf(each)))
      .flatMap((each) => offered(sitting, step, hero, each));
  const things = open(step.tries).slice(0, 3);
  if (things.every(({ fights }) => fights)) things.length = Math.min(things.length, 1);

  const stock = open(step.against ? againstFoes : anywhere);
  const plain = lastResorts.flatMap((each) => offered(sitting, step, hero, each));
  const helps = caring(sitting, hero).slice(0, 1);
  const wanted = step.tries.length > 0 || helps.length > 0 ? 2 : 3;
  while (things.length < wanted) {
    const needsPeace = things.every(({ fights }) => fights);
    const fits = ({ fights, option }: Offered): boolean =>
      !(fights && needsPeace) && !things.some((other) => other.option.icon === option.icon);
    const another = pick(situation.random, stock.filter(fits)) ?? pick(situation.random, plain.filter(fits));
    if (!another) break;
    things.push(another);
  }
  return [...things, ...helps].slice(0, 3);
}
