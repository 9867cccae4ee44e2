import type { Battle } from '../game.ts';
import { sides } from '../terms.ts';

export function endingText({ winner, how }: NonNullable<Battle['ending']>): string {
  if (!winner) return 'The battle is a draw.';
  const why = {
    rout: `No ${sides[sides[winner].foe].many} are left standing.`,
    goal: 'They did what they came for.',
    time: 'They held out to the last turn.',
    called: 'The referee has called it.',
  };
  return `The ${sides[winner].many} win! ${why[how]}`;
}
