import type { Line } from '../../../engine/line.ts';
import { need } from '../../../engine/records.ts';
import { counted, listed } from '../../../engine/words.ts';
import { narrateMap } from '../../../map/drawing.ts';
import { isMapEvent } from '../../../map/map.ts';
import { inchesText, lengthOf } from '../../../map/point.ts';
import { callLine } from '../../combat/calls.ts';
import { fallenLine } from '../../combat/dark-side.ts';
import { gmMoveLine } from '../../combat/gm-moves.ts';
import { victoryIn } from '../../../story/stage/victory.ts';
import { fightOver, orderLine } from '../../combat/order.ts';
import { cardName, isJoker } from '../cards.ts';
import type { EventOf, GameEvent, Unit } from '../events.ts';
import { nameOf, type View } from '../game.ts';
import { stageSetup } from '../stage.ts';
import { powers } from '../lists/powers.ts';
import { changeLine } from './changes.ts';
import { criticalWords, damageLine, hitLine, shieldLine, traitLine } from './dice.ts';

export function unitName({ members, sheet, name }: Unit): string {
  return members.length > 1 ? `${members.length} × ${sheet.kind}` : name;
}

function settingsLine({ settings: { light, map, ...rest } }: EventOf<'settings-changed'>): Line {
  const lights = {
    bright: 'The light is good.',
    dim: 'The light is dim.',
    dark: 'It is dark.',
    black: 'It is pitch black.',
  };
  const names: Readonly<Record<string, string>> = {
    taintPenalty: 'The Taint penalty',
    generatorCriticals: 'Generator criticals',
    extrasBennies: 'Bennies for Extras',
  };
  const told = [
    light && lights[light],
    map !== undefined && (map ? 'The map is out.' : 'The map is put away, and the GM states the ranges.'),
    ...Object.entries(rest).map(([setting, on]) => `${names[setting]}: ${on ? 'on' : 'off'}.`),
  ];
  return { text: told.filter(Boolean).join(' ') || 'The GM checks the settings.', icon: 'settings' };
}

export function narrate(event: GameEvent, view: View): Line | null {
  const { game } = view;
  if (isMapEvent(event)) return narrateMap(event, game);
  const name = (id: string | null): string => nameOf(game, id);
  switch (event.type) {
    case 'unit-added': {
      const { unit } = event;
      if (unit.seat)
        return {
          text: `${unit.name} the ${unit.sheet.kind} joins the story.`,
          icon: 'hero',
          who: unit.id,
          weight: 4,
          beat: { kind: 'enter', who: unit.id },
        };
      const text = `${unit.side === 'foes' ? 'Against' : 'With'} the heroes: ${unitName(unit)}.`;
      return {
        text,
        icon: 'enemies',
        tone: unit.side === 'foes' ? 'bad' : 'good',
        weight: unit.sheet.wild ? 5 : 3,
        beat: { kind: unit.sheet.wild && unit.side === 'foes' ? 'entrance' : 'enter', who: unit.id },
      };
    }
    case 'unit-hidden':
      return { text: `Lying in wait: ${unitName(event.unit)}.`, icon: 'hidden' };
    case 'unit-unhidden':
      return { text: `No longer in wait: ${unitName(need(game.hidden, event.unit))}.`, icon: 'hidden' };
    case 'figure-removed':
      return { text: `${name(event.figure)} is cleared away.`, icon: 'delete' };
    case 'figure-changed':
      return changeLine(event, need(game.figures, event.figure), game);
    case 'figure-moved':
      return event.path.length < 2
        ? null
        : { text: `${name(event.figure)} moves ${inchesText(lengthOf(event.path))}.`, icon: 'agility' };
    case 'sheet-changed':
      return { text: `${name(event.figure)}’s sheet is updated.`, icon: 'edit' };
    case 'hero-advanced':
      return {
        text: `${name(event.figure)} levels up: ${event.told}.`,
        icon: 'edge',
        tone: 'good',
        who: event.figure,
        weight: 5,
        beat: { kind: 'gain', who: event.figure },
      };
    case 'hero-fell':
      return fallenLine(event.figure, name(event.figure), 'GM', 'taint');
    case 'hero-retired':
      return {
        text: `${name(event.figure)} leaves the story.`,
        icon: 'retire',
        beat: { kind: 'leave', who: event.figure },
        who: event.figure,
        weight: 5,
      };
    case 'trait-rolled':
      return traitLine(event, game);
    case 'damage-rolled':
      return damageLine(event, game);
    case 'shield-struck':
      return shieldLine(event, game);
    case 'hit-landed':
      return hitLine(event, game);
    case 'reach-judged':
      return {
        text: event.reached
          ? `${name(event.figure)} gets to ${name(event.target)}, and can roll now.`
          : `${name(event.target)} is too far away for ${name(event.figure)}.`,
        icon: 'agility',
        who: event.figure,
      };
    case 'shot-rebounded':
      return {
        text: `${name(event.figure)} sends the shot back at ${name(event.shooter)}!`,
        icon: 'lightsaber',
        who: event.figure,
        weight: 6,
        beat: { kind: 'strike', who: event.figure, whom: event.shooter, weapon: 'bolt' },
      };
    case 'critical-rolled':
      return {
        text: `Critical hit on ${name(event.target)} (${event.faces.join(' + ')}): ${criticalWords[event.critical]}.`,
        icon: 'destroy',
        weight: 3,
      };
    case 'figure-ran':
      return { text: `${name(event.figure)} runs, for ${event.face}″ more.`, icon: 'agility' };
    case 'power-worked':
      return {
        text: `${name(event.figure)} ${event.told}.`,
        icon: powers[event.power].icon,
        tone: 'good',
        who: event.figure,
        weight: 4,
        beat: { kind: 'try', who: event.figure, whom: event.target ?? undefined, how: 'sense' },
      };
    case 'temptation-answered': {
      const who = event.figure;
      if (event.answer === 'withdrawn')
        return { text: `The dark side’s call to ${name(who)} fades.`, icon: 'moon' };
      return event.answer === 'gave-in'
        ? {
            text: `${name(who)} calls on the dark side, and the power works.`,
            icon: 'tempted',
            tone: 'dark',
            who,
            weight: 8,
            beat: { kind: 'give-in', who },
          }
        : {
            text: `${name(who)} lets the power fail, and resists the dark side.`,
            icon: 'resist',
            tone: 'good',
            who,
            weight: 7,
            beat: { kind: 'resist', who },
          };
    }
    case 'deck-shuffled':
      return { text: 'The deck is shuffled.', icon: 'shuffle' };
    case 'cards-dealt': {
      const hands = event.cards
        .toSorted((a, b) => b.card - a.card)
        .map(({ unit, card }) => `the ${cardName(card)} to ${name(unit)}`);
      return {
        text: `The GM deals ${listed(hands)}.`,
        icon: 'cards',
        ...(event.cards.some(({ card }) => isJoker(card)) && { tone: 'mixed' }),
      };
    }
    case 'gm-bennies-set':
      return { text: `The GM has ${counted(event.bennies, 'benny', 'bennies')}.`, icon: 'benny' };
    case 'bennies-dealt':
      return { text: 'Everyone has a fresh hand of bennies.', icon: 'benny' };
    case 'time-passed':
      return { text: `${counted(event.hours, 'hour passes', 'hours pass')}.`, icon: 'rest', weight: 2 };
    case 'settings-changed':
      return settingsLine(event);
    case 'prompt-opened': {
      const title = `The dark side calls to ${name(event.prompt.who)}`;
      const chapter = { kind: 'temptation', title } as const;
      return event.prompt.kind === 'temptation'
        ? {
            text: `${title}.`,
            icon: 'taint',
            tone: 'dark',
            chapter,
            weight: 6,
            beat: { kind: 'tempt', who: event.prompt.who },
          }
        : null;
    }
    case 'prompt-closed':
      return null;
    case 'roll-called':
    case 'roll-declined':
      return callLine(event, name);
    case 'mc-moved':
      return gmMoveLine(event, name);
    case 'fight-ended':
      return { ...fightOver, ...victoryIn(stageSetup.roles(view)) };
    default:
      return orderLine(event, game.order, name);
  }
}
