import { need, type Id } from '../../engine/records.ts';
import { fightSoFar, tellFall, tellFightEnd } from '../../storybook/common.ts';
import { one, quoted, theMc } from '../../storybook/phrases.ts';
import type { Circumstances, Downfall, Telling, Told } from '../../storybook/telling.ts';
import { felling, fightBegins, foesDefeated, tellCall, tellCheck, tellGmMove } from '../combat/telling.ts';
import type { EventOf, GameEvent } from './events.ts';
import { isUp, nameOf, type Combatant, type Game } from './game.ts';
import { stageSetup } from './stage.ts';

type Setting = Circumstances<Game, GameEvent>;

function isHero(game: Game, id: Id): boolean {
  return Boolean(game.combatants[id]?.seat);
}

function called(game: Game, id: Id): string {
  return isHero(game, id) ? nameOf(game, id) : one(nameOf(game, id));
}

function tellAttack({ who, target, outcome }: EventOf<'attack-rolled'>, game: Game): Told {
  const words = {
    miss: ['went for {} and missed', 'just missed {}'],
    hit: ['landed a hit on {}', 'got through the guard of {}'],
    critical: ['struck {} with a perfect hit', 'could not have hit {} any better'],
  }[outcome];
  const hero = isHero(game, who);
  return {
    who,
    whom: target,
    subject: called(game, who),
    object: nameOf(game, target),
    words,
    attempt: 'first',
    setback: outcome === 'miss',
    sort: outcome,
    counts: { 'Rolls made by heroes': Number(hero) },
    worth: { miss: 1, hit: hero ? 3.5 : 3, critical: 6 }[outcome],
  };
}

function tellDown(
  { who, by, fate }: EventOf<'fell'>,
  { view: { game }, earlier }: Setting,
): Told | undefined {
  const { block, fate: old, seat } = need(game.combatants, who);
  const befell = { who, subject: called(game, who), setback: true };
  const dies = fate === 'dead' && seat !== null;
  if (old !== 'up') return dies ? { ...befell, words: 'died', worth: 10 } : undefined;
  const worth = dies ? 10 : block.hero ? 8 : 5;
  if (by === null) return { ...befell, words: dies ? 'died' : 'went down', worth };
  const attack = earlier.findLast((each) => each.type === 'attack-rolled');
  const words = dies ? 'struck down {}, who died' : felling(attack?.who === by ? attack.weapon : '');
  return { who: by, whom: who, subject: called(game, by), object: block.name, words, fells: true, worth };
}

function tell(event: GameEvent, setting: Setting): Told | undefined {
  const { game } = setting.view;
  const by = (who: Id): Pick<Told, 'who' | 'subject'> => ({ who, subject: called(game, who) });
  switch (event.type) {
    case 'attack-rolled':
      return tellAttack(event, game);
    case 'fell':
      return tellDown(event, setting);
    case 'combatant-corrected': {
      const { fate = 'up', seat } = game.combatants[event.who] ?? {};
      const now = event.values.fate ?? fate;
      if (now === fate || (now !== 'up' && fate !== 'up' && !seat)) return undefined;
      const words =
        now === 'up'
          ? 'got back up'
          : now === 'dead' && seat
            ? 'died'
            : fate === 'dead'
              ? 'was alive after all'
              : 'went down';
      return {
        ...by(event.who),
        words,
        setback: now !== 'up',
        worth: seat && [now, fate].includes('dead') ? 10 : 5,
      };
    }
    case 'check-rolled': {
      if (!isHero(game, event.who)) return undefined;
      const { against, skill } = event;
      const told = against
        ? tellCheck(skill, against.passed)
        : { words: `made good use of ${skill}`, worth: 2 };
      return { ...by(event.who), ...told, attempt: 'first', counts: { 'Rolls made by heroes': 1 } };
    }
    case 'force-point-spent': {
      const counts = { 'Force Points spent': 1 };
      if (event.on === 'life')
        return { ...by(event.who), words: 'clung to life, with the help of the Force', counts, worth: 8 };
      const quote = quoted(isHero(game, event.who) ? nameOf(game, event.who) : theMc, event.text);
      return quote
        ? { ...by(event.who), words: 'called on the Force', quote, counts, worth: 8 }
        : { counts, worth: 0 };
    }
    case 'second-wind-caught':
      return { ...by(event.who), words: 'found the strength to go on', worth: 4 };
    case 'flank-made': {
      const {
        flankers: [who = '', other = ''],
        target,
      } = event.flank;
      return {
        who,
        whom: target,
        words: `${called(game, who)} and ${called(game, other)} caught ${called(game, target)} between them.`,
        worth: 3.5,
      };
    }
    case 'dark-side-changed': {
      if (event.cause === 'gave-in') return undefined;
      const evil = event.cause === 'evil';
      const words = evil ? 'took a step towards the dark side' : 'made amends';
      return {
        ...by(event.who),
        words,
        setback: evil,
        quote: quoted(evil ? theMc : nameOf(game, event.who), event.text),
        worth: 7,
      };
    }
    case 'hero-fell':
      return tellFall(event.who, nameOf(game, event.who));
    case 'hero-returned':
      return {
        who: event.who,
        subject: nameOf(game, event.who),
        words: 'turned back from the dark side!',
        worth: 10,
      };
    case 'roll-called':
      return tellCall(event.text);
    case 'mc-moved':
      return tellGmMove(event, (id) => called(game, id));
    case 'fight-started':
      return fightBegins;
    case 'fight-ended':
      return tellFightEnd(stageSetup, setting);
    default:
      return undefined;
  }
}

function downfallOf(each: Combatant): Downfall | null {
  return isUp(each) ? null : { fate: 'beaten', label: each.side === 'foes' ? foesDefeated : undefined };
}

export const telling: Telling<Game, GameEvent> = {
  stage: stageSetup,
  tell,
  fateOf({ combatants, departed }, id) {
    const hero = combatants[id] ?? need(departed, id);
    const fallen = hero.seat === null && Boolean(hero.fallenFrom);
    if (hero.fate === 'dead') return fallen ? 'Fell to the dark side, and died.' : 'Died.';
    if (fallen) return 'Fell to the dark side.';
    if (!(id in combatants)) return 'Left the story.';
    return isUp(hero) ? undefined : 'Was still down at the end.';
  },
  downfalls: ({ combatants }) =>
    Object.fromEntries(Object.values(combatants).map((each) => [each.id, downfallOf(each)])),
  unfinished: (view) => (view.game.order ? fightSoFar(stageSetup.roles(view)) : undefined),
};
