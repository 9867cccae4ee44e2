import type { Beat } from '../../../engine/beat.ts';
import type { GameEvent, Why } from '../events.ts';

const markBeats: Partial<Record<Why, 'rise' | 'gain' | 'lose' | 'hurt' | 'flee' | 'fall'>> = {
  stood: 'rise',
  rallied: 'gain',
  reloaded: 'gain',
  emptied: 'lose',
  hunkered: 'lose',
  'knocked-down': 'hurt',
  fled: 'flee',
  out: 'fall',
  dead: 'fall',
};

export function beatOf(event: GameEvent): Beat | undefined {
  switch (event.type) {
    case 'shot-rolled':
      return {
        kind: 'strike',
        who: event.figure,
        whom: event.target,
        weapon: 'bolt',
        missed: event.miss !== null,
      };
    case 'blast-laid':
      return { kind: 'strike', who: event.figure, whom: event.caught[0], weapon: 'blast' };
    case 'test-rolled':
      return event.figure === null ? undefined : { kind: 'try', who: event.figure };
    case 'block-rolled':
      return { kind: 'try', who: event.figure };
    case 'result-taken':
      return { kind: 'speak', who: event.figure };
    case 'damage-rolled':
      return event.harm === null ? { kind: 'gain', who: event.figure } : undefined;
    case 'figure-marked': {
      const kind = markBeats[event.why];
      return kind && { kind, who: event.figure };
    }
    case 'figures-added': {
      const [first] = event.figures;
      return first && event.how === 'revealed' ? { kind: 'enter', who: first.id } : undefined;
    }
    case 'turn-begun':
      return event.turn === 1 ? { kind: 'battle' } : undefined;
    case 'battle-ended':
      return event.winner ? { kind: 'victory' } : undefined;
    default:
      return undefined;
  }
}
