import type { Beat } from '@cantina/shared/engine/beat.ts';
import { subjectOf, type Shot } from '@cantina/shared/story/stage/shots.ts';
import { actorIn, type Actor } from '@cantina/shared/story/stage/still.ts';

const exits: Partial<Record<Beat['kind'], string>> = {
  flee: 'flee',
  leave: 'leave',
  undo: 'vanish',
};
const reactions: Partial<Record<Beat['kind'], string>> = {
  hurt: 'flinch',
  lose: 'droop',
  darken: 'shiver',
  tempt: 'shiver',
  gain: 'hop',
  help: 'hop',
  befriend: 'hop',
  speak: 'nod',
  sneak: 'sneak',
};

const wholeStage: readonly Beat['kind'][] = [
  'entrance',
  'give-in',
  'resist',
  'treasure',
  'part-with',
  'hand',
  'open',
  'jump',
  'victory',
  'battle',
];

/** Whether a beat needs the room that the scene's title and countdowns take. */
export function takesStage(beat: Beat | undefined): boolean {
  return beat !== undefined && wholeStage.includes(beat.kind);
}

/** The class in poses.css for the figures who come or go in a shot. */
export function passageOf({ line: { beat } }: Shot, coming: boolean): string {
  if (coming) return beat?.kind === 'undo' ? 'return' : 'enter';
  return (beat && exits[beat.kind]) ?? 'topple';
}

/** The class in poses.css for what an actor who stays does in a shot. */
export function poseOf({ line: { beat, tone }, from, to }: Shot, actor: Actor): string | undefined {
  if (!beat) return undefined;
  const [wasDown, down] = [actorIn(from, actor.id)?.state === 'down', actor.state === 'down'];
  if (wasDown !== down) return down ? 'drop' : 'rise';
  if (down) return undefined;
  if (beat.kind === 'victory' || beat.kind === 'finale') return actor.side === 'foe' ? undefined : 'hop';
  const doing = 'who' in beat && actorIn(to, beat.who) === actor;
  if (beat.kind === 'try' && doing)
    return tone === 'bad' ? 'stumble' : beat.how === 'stunt' ? 'leap' : 'ready';
  if (beat.kind === 'strike' && doing) return ['blade', 'blow'].includes(beat.weapon) ? 'lunge' : 'shoot';
  if (actorIn(to, subjectOf(beat)) !== actor) return undefined;
  if (beat.kind !== 'strike') return reactions[beat.kind];
  return beat.count ? undefined : beat.missed ? 'dodge' : 'flinch';
}
