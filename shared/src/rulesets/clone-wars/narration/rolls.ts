import type { Beat, Effort, Weapon } from '../../../engine/beat.ts';
import type { Line } from '../../../engine/line.ts';
import { need } from '../../../engine/records.ts';
import { sentence } from '../../../engine/words.ts';
import { mcLine } from '../../../play/narration.ts';
import { temptedLine } from '../../../play/temptation.ts';
import { isTold, teller } from '../../../table/state.ts';
import { callLine, justWorksLine, triedLine, type MoveLabel } from '../../pbta/narration.ts';
import type { EventOf } from '../events.ts';
import { natureOf, type Game, type View } from '../game.ts';
import { isMcMove, mcMoves } from '../mc-moves.ts';
import { describeReward } from '../rewards.ts';
import type { Prompt } from '../schemas.ts';
import { conditions, moves, type MoveId } from '../terms.ts';
import { rolled } from './heroes.ts';

const nameOf = (game: Game, hero: string): string => need(game.heroes, hero).name;

const efforts: Record<MoveId, Effort> = {
  fight: 'fight',
  stunt: 'stunt',
  fix: 'fix',
  negotiate: 'talk',
  read: 'sense',
};

const resultBeats: Readonly<Record<string, 'open' | 'sneak' | 'speak' | 'help'>> = {
  'open-door': 'open',
  sneak: 'sneak',
  allies: 'speak',
  enemies: 'speak',
  farewell: 'speak',
  aid: 'help',
  calm: 'help',
  counsel: 'help',
  heal: 'help',
};

function labelOf(game: Game, who: string, move: MoveId, target: string | null = null): MoveLabel {
  return {
    who,
    name: nameOf(game, who),
    move: moves[move].name,
    icon: move,
    whom: target ?? undefined,
    how: efforts[move],
  };
}

function weaponOf(game: Game, who: string, target: string | null): Weapon {
  const hero = need(game.heroes, who);
  if (game.threats[target ?? '']?.flying) return 'bolt';
  if (hero.conditions.includes('unarmed')) return natureOf(hero) === 'jedi' ? 'force' : 'blow';
  return natureOf(hero) === 'jedi' ? 'blade' : 'bolt';
}

export function rollLine(event: EventOf<'move-rolled'>, game: Game): Line {
  const { move, target } = event.roll.attempt;
  return triedLine(labelOf(game, event.hero, move, target), event, event.roll.band);
}

export function grantLine({ hero, roll, how }: EventOf<'move-granted'>, game: Game): Line {
  const { move, target } = roll.attempt;
  const name = nameOf(game, hero);
  return how === 'dark-side'
    ? {
        text: `${name}’s miss turns into a full success.`,
        icon: move,
        tone: 'dark',
        who: hero,
        granted: true,
      }
    : justWorksLine(labelOf(game, hero, move, target));
}

export function resultLine(
  { hero, result, told, text }: EventOf<'result-chosen'>,
  { game, story }: View,
): Line | null {
  if (!told && !text) return null;
  // The storyteller is about to say what came of something that it offered, in words that fit.
  if (
    !text &&
    ['seize', 'shut-down', 'allies', 'enemies'].includes(result) &&
    Object.keys(story.ask?.answers ?? {}).length > 0 &&
    story.ask?.who === hero
  )
    return null;
  const label = `${nameOf(game, hero)}${told && ` ${told}`}`;
  const weight = text || result === 'counsel' ? 6 : 4;
  return {
    text: sentence(text ? `${label}: ${text}` : label),
    icon: result,
    tone: 'good',
    who: hero,
    weight,
    beat: { kind: resultBeats[result] ?? 'gain', who: hero },
  };
}

export function costLine({ hero, cost, text, imposed }: EventOf<'cost-paid'>, game: Game): Line | null {
  // Every other Cost is told by the event that follows it.
  if (cost !== 'other' || imposed) return null;
  const line = `${nameOf(game, hero)} pays a Cost that the table agreed${text && `: ${text}`}`;
  return { text: sentence(line), icon: 'cost', tone: 'bad', weight: 3, beat: { kind: 'lose', who: hero } };
}

export function hitLine(event: EventOf<'threat-hit'>, game: Game): Line {
  const { hero, threat, name, source, faces, destroyed, left } = event;
  const alone = destroyed === 1 && left === 0 && faces.length === 0;
  const victims = alone ? name : destroyed === 1 ? `one of the ${name}` : `${destroyed} ${name}`;
  const rest = threat === null || alone ? '' : left > 0 ? ` ${left} left.` : ' None are left!';
  const moderate = threat !== null && game.threats[threat]?.rank === 'moderate';
  return {
    text: `${nameOf(game, hero)} destroys ${victims}${source && ` with ${source}`}${rolled(faces)}.${rest}`,
    icon: 'destroy',
    tone: 'good',
    who: hero,
    weight: moderate ? 6 : Math.min(7, 3 + Math.floor(destroyed / 3)),
    tally: { label: 'Enemies beaten', count: destroyed },
    beat: {
      kind: 'strike',
      who: hero,
      whom: threat ?? undefined,
      weapon: weaponOf(game, hero, threat),
      count: destroyed,
    },
  };
}

export function markLine({ hero, threat, condition }: EventOf<'threat-marked'>, game: Game): Line {
  const text = `${nameOf(game, hero)} lands a blow on ${need(game.threats, threat).name}: ${conditions[condition].name}!`;
  const beat: Beat = { kind: 'strike', who: hero, whom: threat, weapon: weaponOf(game, hero, threat) };
  return { text, icon: condition, tone: 'good', who: hero, weight: 7, beat };
}

export function mcMoveLine(
  { move, name, hard, heroes, text }: EventOf<'mc-moved'>,
  { game, table }: View,
): Line {
  const names = heroes.map((hero) => nameOf(game, hero));
  const icon = isMcMove(move) ? mcMoves[move].icon : 'mc';
  const line = mcLine({ name, hard, text }, names, icon, teller(table));
  return isTold(table) && !hard ? { ...line, said: true } : line;
}

export function promptLine(prompt: Prompt, game: Game): Line | null {
  const name = nameOf(game, prompt.hero);
  if (prompt.kind === 'call') return callLine(labelOf(game, prompt.hero, prompt.move));
  if (prompt.kind !== 'temptation') return null;
  return temptedLine(prompt.hero, name, prompt, describeReward(game, prompt.reward));
}
