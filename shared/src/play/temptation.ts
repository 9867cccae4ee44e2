import { knows, type Viewer } from '../engine/audience.ts';
import type { Line } from '../engine/line.ts';
import { keep, type ById, type Id } from '../engine/records.ts';
import type { Asked } from './asking.ts';
import { option, type Stated } from './option.ts';
import type { Asking } from './prompts.ts';

// The temptation that an MC makes, openly or in a whisper. Each game says what giving in brings, and what it costs.

export const temptationAnswers = ['gave-in', 'resisted', 'withdrawn'] as const;
export type TemptationAnswer = (typeof temptationAnswers)[number];

interface Tempting extends Asked {
  readonly text: string;
}

interface Terms<Tx> {
  readonly name: string;
  /** What is on offer, for those who watch. */
  readonly reward: string;
  /** All that giving in does. */
  readonly price: Stated & { readonly drastic?: boolean };
  /** The game's own way of saying that nothing follows. */
  readonly nothing: Stated;
  answered(tx: Tx, answer: TemptationAnswer): void;
}

/** Only the hero's own player gives in or resists. For the MC, the way past is to withdraw the offer. */
export function tempting<Tx, Answer>({ text, whisperedTo }: Tempting, terms: Terms<Tx>): Asking<Tx, Answer> {
  const { name, reward, price, nothing, answered } = terms;
  return {
    words: ['The Dark Side calls to you', `The Dark Side calls to ${name}`],
    options: [
      { ...option('resist', 'Resist', nothing), by: 'player', take: (tx) => answered(tx, 'resisted') },
      {
        ...option('give-in', 'Give in', price, 'tempted'),
        by: 'player',
        take: (tx) => answered(tx, 'gave-in'),
      },
    ],
    wayOut: {
      ...option('withdraw', 'Withdraw the offer', nothing, 'cancel'),
      by: 'mc',
      take: (tx) => answered(tx, 'withdrawn'),
    },
    shown: { temptation: { text, reward, whispered: Boolean(whisperedTo) } },
  };
}

/** The prompts that a viewer may know of. */
export function heardBy<Prompt extends Asked>(viewer: Viewer, prompts: ById<Prompt>): ById<Prompt> {
  return keep(prompts, ({ whisperedTo }) => !whisperedTo || knows(viewer, [whisperedTo]));
}

export function temptedLine(who: Id, name: string, { text, whisperedTo }: Tempting, offer: string): Line {
  return {
    text: `The Dark Side ${whisperedTo ? 'whispers' : 'calls'} to ${name}: “${text}”${offer && ` (${offer})`}`,
    icon: 'tempted',
    tone: 'dark',
    chapter: { kind: 'temptation', title: `${name} is tempted` },
    weight: 7,
    beat: { kind: 'tempt', who },
  };
}

export function answeredLine(
  who: Id,
  name: string,
  { answer, secret }: { readonly answer: TemptationAnswer; readonly secret?: readonly Id[] | undefined },
): Line {
  if (answer === 'withdrawn') return { text: `The Dark Side leaves ${name} alone.`, icon: 'tempted' };
  const resisted = answer === 'resisted';
  return {
    text: resisted ? `${name} resists the Dark Side!` : `${name} gives in to the Dark Side.`,
    icon: resisted ? 'resist' : 'tempted',
    tone: resisted ? 'good' : 'dark',
    who,
    weight: 8,
    beat: { kind: resisted ? 'resist' : 'give-in', who },
    ...(!secret && { tally: { label: resisted ? 'Resisted' : 'Gave in', count: 1 } }),
  };
}
