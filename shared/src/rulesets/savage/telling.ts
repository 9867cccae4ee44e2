import { need, type Id } from '../../engine/records.ts';
import { fightSoFar, tellFall, tellFightEnd } from '../../storybook/common.ts';
import { inThePast, one } from '../../storybook/phrases.ts';
import type { Circumstances, Downfall, Telling, Told, Wording } from '../../storybook/telling.ts';
import { effortOf } from '../combat/effort.ts';
import { felling, fightBegins, foesDefeated, tellCall, tellCheck, tellGmMove } from '../combat/telling.ts';
import type { EventOf, GameEvent } from './events.ts';
import { nameOf, playerOf, type Figure, type Game } from './game.ts';
import { powers } from './lists/powers.ts';
import { stageSetup } from './stage.ts';
import { traitName, type Fate } from './terms.ts';

type Setting = Circumstances<Game, GameEvent>;

function called(game: Game, id: Id): string {
  return game.figures[id]?.seat ? nameOf(game, id) : one(nameOf(game, id));
}

function tellRoll(event: EventOf<'trait-rolled'>, game: Game): Told | undefined {
  const { figure, trait, doing, grades, resisting, reroll } = event;
  if (playerOf(need(game.figures, figure)) === null) return undefined;
  const counts = { 'Rolls made by heroes': 1 };
  const attack = effortOf(trait) === 'fight';
  // Soaking, shaking off and resisting are the small change of a fight.
  if (resisting || reroll === 'no-better' || (doing !== '' && !attack)) return { counts, worth: 0 };
  const passed = grades.some(Boolean);
  const told = {
    who: figure,
    subject: called(game, figure),
    attempt: reroll ? 'again' : 'first',
    counts,
  } as const;
  if (!attack) return { ...told, ...tellCheck(traitName(trait), passed) };
  return { ...told, words: passed ? undefined : 'attacked and missed', setback: !passed, worth: 1 };
}

function tellFate(figure: Figure, fate: Fate, { view: { game }, earlier }: Setting): Told | undefined {
  const { id, sheet, seat, fate: old } = figure;
  const hero = seat !== null;
  const befell = (words: Wording, worth: number): Told => ({
    who: id,
    subject: called(game, id),
    words,
    worth,
    sort: fate,
    setback: fate !== 'up',
  });
  if (fate === 'up')
    return befell(
      old === 'fled' ? 'came back' : 'got back up',
      old === 'dead' && hero ? 10 : sheet.wild ? 7 : 5,
    );
  if (fate === 'fled') return befell(['ran away', 'turned tail and fled'], sheet.wild ? 7 : 4);
  if (fate === 'dead' && hero) return befell('died', 10);
  if (old !== 'up') return undefined;
  const worth = sheet.wild || sheet.vehicle ? 8 : 5;
  const blow = earlier.findLast((each) => each.type === 'damage-rolled' && each.target === id);
  if (blow?.type !== 'damage-rolled' || blow.by === null || blow.by === id)
    return befell(fate === 'wrecked' ? 'was wrecked' : 'went down', worth);
  const words = fate === 'wrecked' ? 'wrecked {}' : felling(blow.name);
  return {
    who: blow.by,
    whom: id,
    subject: called(game, blow.by),
    object: figure.name,
    words,
    sort: 'felled',
    fells: true,
    worth,
  };
}

function tellChange(
  { figure: id, cause, to }: EventOf<'figure-changed'>,
  setting: Setting,
): Told | undefined {
  const { game } = setting.view;
  const figure = need(game.figures, id);
  const told = { who: id, subject: called(game, id), sort: cause };
  switch (cause) {
    case 'fate':
    case 'corrected':
      return to.fate && to.fate !== figure.fate ? tellFate(figure, to.fate, setting) : undefined;
    case 'benny':
      return { counts: { 'Bennies spent': 1 }, worth: 0 };
    case 'wounded': {
      const by = setting.earlier.findLast((each) => each.type === 'hit-landed' && each.target === id);
      if (by?.type !== 'hit-landed' || by.by === null)
        return { ...told, words: 'got hurt', setback: true, worth: 3 };
      const words = ['wounded {}', 'landed a real blow on {}'];
      return {
        ...told,
        who: by.by,
        whom: id,
        subject: called(game, by.by),
        object: figure.name,
        words,
        attempt: 'again',
        worth: 4.5,
      };
    }
    case 'mended':
      return { ...told, words: 'was patched up', worth: 3 };
    case 'power': {
      const begun = to.effects?.find((effect) => !figure.effects.some((each) => each.id === effect.id));
      return begun && { ...told, words: `called on the Force for ${powers[begun.power].name}`, worth: 4 };
    }
    case 'rage':
      return to.raging ? { ...told, words: 'flew into a rage', worth: 5 } : undefined;
    case 'link':
      return to.linked === false ? { ...told, words: 'stopped dead', worth: 4 } : undefined;
    case 'tainted':
      return { ...told, words: 'was stained by the dark side', setback: true, worth: 7 };
    case 'atoned':
      return { ...told, words: 'took a step back towards the light', worth: 6 };
    default:
      return undefined;
  }
}

function tell(event: GameEvent, setting: Setting): Told | undefined {
  const {
    view: { game },
    types,
  } = setting;
  const by = (who: Id): Pick<Told, 'who' | 'subject'> => ({ who, subject: called(game, who) });
  switch (event.type) {
    case 'trait-rolled':
      return tellRoll(event, game);
    case 'figure-changed':
      return tellChange(event, setting);
    case 'gm-bennies-set': {
      // The same event deals the GM a fresh hand, or corrects it.
      const set = types.includes('bennies-dealt') || types.every((type) => type === event.type);
      return !set && event.bennies === game.gmBennies - 1
        ? { counts: { 'Bennies spent': 1 }, worth: 0 }
        : undefined;
    }
    case 'shot-rebounded':
      return {
        ...by(event.figure),
        whom: event.shooter,
        words: `sent a shot straight back at ${called(game, event.shooter)}`,
        worth: 7,
      };
    case 'shield-struck':
      if (event.hits === 0 || event.left > 0) return undefined;
      return { whom: event.target, words: `The shield of ${called(game, event.target)} gave way.`, worth: 4 };
    case 'power-worked': {
      const aim = event.target === null ? '' : ` on ${called(game, event.target)}`;
      const words =
        event.power === 'affect-mind'
          ? inThePast(event.told)
          : `used the Force${aim} for ${powers[event.power].name}`;
      return { ...by(event.figure), whom: event.target ?? undefined, words, worth: 5 };
    }
    case 'hero-fell':
      return tellFall(event.figure, called(game, event.figure));
    case 'hero-retired':
      return need(game.figures, event.figure).fate === 'dead'
        ? undefined
        : { ...by(event.figure), words: 'left the story', worth: 4 };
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

function downfallOf({ fate, side }: Figure): Downfall | null {
  if (fate === 'up') return null;
  const label = fate === 'fled' ? 'Foes who ran away' : foesDefeated;
  return {
    fate: fate === 'fled' || fate === 'wrecked' ? fate : 'beaten',
    label: side === 'foes' ? label : undefined,
  };
}

export const telling: Telling<Game, GameEvent> = {
  stage: stageSetup,
  tell,
  fateOf(game, id) {
    const { fate, fallen, retired } = need(game.figures, id);
    if (fate === 'dead') return fallen ? 'Fell to the dark side, and died.' : 'Died.';
    if (fallen) return 'Fell to the dark side.';
    if (retired) return 'Left the story.';
    return fate === 'up' ? undefined : fate === 'fled' ? 'Ran from the fight.' : 'Was still down at the end.';
  },
  downfalls: ({ figures }) =>
    Object.fromEntries(Object.values(figures).map((each) => [each.id, downfallOf(each)])),
  unfinished: (view) => (view.game.order ? fightSoFar(stageSetup.roles(view)) : undefined),
};
