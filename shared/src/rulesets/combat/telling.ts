import type { Effort } from '../../engine/beat.ts';
import type { Id } from '../../engine/records.ts';
import { tellMcMove } from '../../storybook/common.ts';
import { quoted, theMc } from '../../storybook/phrases.ts';
import type { Told } from '../../storybook/telling.ts';
import { effortOf } from './effort.ts';
import type { GmMoved } from './events.ts';
import { gmMoves, isGmMove } from './gm-moves.ts';

// What Savage and Saga tell in the same way.

export const foesDefeated = 'Foes defeated';

const efforts: Record<Exclude<Effort, 'fight'>, readonly [worked: string, failed: string]> = {
  stunt: ['pulled off something daring', 'tried something daring that went wrong'],
  fix: ['found a clever fix', 'tried a clever fix that did not work'],
  talk: ['found just the right words', 'could not find the right words'],
  sense: ['saw what was really going on', 'could make nothing of it'],
};

/** A hero's roll of a skill, outside an attack. */
export function tellCheck(
  skill: string,
  passed: boolean,
): Pick<Told, 'words' | 'setback' | 'sort' | 'worth'> {
  const effort = effortOf(skill);
  const [worked, failed] =
    effort && effort !== 'fight'
      ? efforts[effort]
      : [`passed a test of ${skill}`, `failed a test of ${skill}`];
  return {
    words: passed ? worked : failed,
    setback: !passed,
    sort: `check ${effort}`,
    worth: passed ? 4 : 2,
  };
}

export function tellCall(text: string): Told | undefined {
  return text ? { quote: quoted(theMc, text), worth: 5 } : undefined;
}

export function tellGmMove(event: GmMoved, nameOf: (who: Id) => string): Told {
  return tellMcMove(event, nameOf, isGmMove(event.move) ? gmMoves[event.move] : undefined);
}

/** How someone was brought down, by the name of the weapon. */
export function felling(weapon: string): string[] {
  if (/sab(er|re)|blade|sword/i.test(weapon))
    return ['cut down {}', 'felled {} with one sweep of the blade', 'struck down {}'];
  if (/grenade|detonator|missile|rocket|torpedo/i.test(weapon))
    return ['caught {} in the blast', 'sent {} flying'];
  if (/blaster|rifle|pistol|cannon|bowcaster|carbine/i.test(weapon))
    return [
      'brought down {} with a well-aimed shot',
      'blasted {} out of the fight',
      'took aim, and down went {}',
    ];
  return ['brought down {}', 'put {} out of the fight', 'got the better of {}'];
}

export const fightBegins: Told = {
  words: ['A fight broke out!', 'Then the fighting began again.'],
  worth: 4,
};
