import type { Beat } from '../../../engine/beat.ts';
import type { Line } from '../../../engine/line.ts';
import { counted, listed } from '../../../engine/words.ts';
import type { EventOf } from '../events.ts';
import { nameOf, type Figure, type Game } from '../game.ts';
import { levelUpsAt } from '../building/levels.ts';
import { powers } from '../lists/powers.ts';
import type { Effect } from '../schemas.ts';
import { has } from '../building/sheet.ts';
import { traitName, type Fate } from '../terms.ts';

type Changed = EventOf<'figure-changed'>;

export function describeEffect(game: Game, { power, on, trait, amount }: Effect): string {
  const steps = `${traitName(trait ?? '')} ${power === 'boost-trait' ? 'up' : 'down'} ${counted(amount, 'step')}`;
  switch (power) {
    case 'armor':
      return `Armor: +${amount} armour`;
    case 'boost-trait':
      return steps;
    case 'lower-trait':
      return `${nameOf(game, on)}’s ${steps}`;
    case 'speed':
      return `Speed: double Pace${amount > 1 ? ', and free running' : ''}`;
    case 'telekinesis':
      return `Telekinesis: ${on ? `${nameOf(game, on)}, if under` : 'up to'} ${amount} lb`;
    default:
      return `Concealing ${on ? nameOf(game, on) : 'this place'}`;
  }
}

function fateBeat(who: string, old: Fate, fate: Fate): Beat | undefined {
  if (fate === 'up') return { kind: 'rise', who };
  if (old !== 'up') return undefined;
  return fate === 'fled' ? { kind: 'flee', who } : { kind: 'fall', who };
}

function fateLine({ id, name, sheet, seat, side, fate: old }: Figure, fate: Fate): Line {
  const tone = (fate === 'up') === (seat !== null) ? 'good' : 'bad';
  const out =
    old === 'bleeding'
      ? 'stops bleeding'
      : sheet.wild
        ? 'is incapacitated'
        : has(sheet, 'construct')
          ? 'is destroyed'
          : 'is out of the fight';
  const words = {
    up: 'is back up',
    out,
    bleeding: 'is bleeding',
    dead: 'dies',
    fled: 'flees',
    wrecked: 'is wrecked',
  };
  const tally = side === 'foes' && old === 'up' ? { tally: { label: 'Foes defeated', count: 1 } } : {};
  const weight = fate === 'dead' ? 9 : sheet.wild || sheet.vehicle ? 6 : 2;
  return {
    text: `${name} ${words[fate]}.`,
    icon: fate === 'up' ? 'heal' : 'unconscious',
    tone,
    who: id,
    weight,
    beat: fateBeat(id, old, fate),
    ...tally,
  };
}

const fieldNames: Readonly<Record<string, string>> = {
  points: 'power points',
  xp: 'XP',
  distance: 'range',
  linked: 'link',
  seat: 'player',
};

function corrections(to: Changed['to']): string {
  const shown = (value: unknown): string =>
    typeof value === 'boolean' ? (value ? ' on' : ' off') : typeof value === 'number' ? ` ${value}` : '';
  return listed(Object.entries(to).map(([field, value]) => `${fieldNames[field] ?? field}${shown(value)}`));
}

export function changeLine({ cause, to }: Changed, old: Figure, game: Game): Line | null {
  const now = { ...old, ...to };
  const say = (words: string, icon: string, more: Partial<Line> = {}): Line => ({
    text: `${old.name} ${words}.`,
    icon,
    who: old.id,
    ...more,
  });
  const cue = (kind: 'gain' | 'lose' | 'hurt' | 'darken'): Beat => ({ kind, who: old.id });
  switch (cause) {
    case 'acted':
    case 'refreshed':
      return null;
    case 'aimed':
      return say('takes aim', 'spot');
    case 'atoned':
      return say(`is down to Taint ${now.taint}`, 'peace', { tone: 'good', weight: 5, beat: cue('gain') });
    case 'awarded':
      return say(
        `has ${now.xp} XP${levelUpsAt(now.xp) > levelUpsAt(old.xp) ? ', and can level up' : ''}`,
        'edge',
        { tone: 'good' },
      );
    case 'benny':
      return say(`spends a benny, leaving ${now.bennies}`, 'benny', {
        tally: { label: 'Bennies spent', count: 1 },
      });
    case 'boarded':
      return say(
        now.aboard ? `boards ${nameOf(game, now.aboard)}` : `gets off ${nameOf(game, old.aboard)}`,
        'ship',
      );
    case 'corrected':
      return { text: `The GM corrects ${old.name}: ${corrections(to)}.`, icon: 'edit' };
    case 'covered':
      return say(now.cover === 'none' ? 'breaks cover' : `is in ${now.cover} cover`, 'armour');
    case 'defence':
      return say(
        now.defence > 0 ? `weaves a defence: shots at them are −${now.defence}` : 'drops their guard',
        'lightsaber',
      );
    case 'fate':
      return to.fate ? fateLine(old, to.fate) : null;
    case 'generator':
      return say('loses the shield generator', 'shields-down', { weight: 4 });
    case 'link':
      return say(now.linked ? 'whirs back to life' : 'loses its link, and stops dead', 'shut-down', {
        weight: 3,
      });
    case 'mended':
      return say(`is down to ${counted(now.wounds, 'wound')}`, 'heal', {
        tone: 'good',
        weight: 3,
        beat: cue('gain'),
      });
    case 'outfaced':
      return say(`has +2 on their next action against ${nameOf(game, now.edgeOver)}`, 'angry');
    case 'paid':
      return say(`spends ${counted(old.points - now.points, 'power point')}, leaving ${now.points}`, 'force');
    case 'power': {
      const begun = now.effects.find(({ id }) => !old.effects.some((each) => each.id === id));
      const ended = old.effects.filter(({ id }) => !now.effects.some((each) => each.id === id));
      if (!begun) return say(`lets go of ${listed(ended.map(({ power }) => powers[power].name))}`, 'force');
      return say(`draws on the Force. ${describeEffect(game, begun)}`, 'force', {
        tone: 'good',
        weight: 3,
        beat: cue('gain'),
      });
    }
    case 'rage':
      return say(now.raging ? 'flies into a rage' : 'calms down', now.raging ? 'angry' : 'calm', {
        weight: 4,
      });
    case 'reloaded':
      return say('reloads', 'fight');
    case 'shaken':
      return now.shaken
        ? say('is Shaken', 'shaken', { tone: 'mixed', beat: cue('lose') })
        : say(`is no longer Shaken${to.go ? ', but it took the turn' : ''}`, 'calm');
    case 'shield':
      return say('gets a shield hit back', 'fix');
    case 'tainted':
      return say(`is stained by the dark side: Taint ${now.taint}`, 'taint', {
        tone: 'dark',
        weight: 7,
        beat: cue('darken'),
      });
    case 'wheel':
      return say(now.rolling ? 'curls into a wheel' : 'unfolds', 'gear');
    case 'wounded':
      return say(`has ${counted(now.wounds, 'wound')}${to.shaken ? ', and is Shaken' : ''}`, 'injured', {
        tone: 'bad',
        weight: 4,
        beat: cue('hurt'),
      });
  }
}
